#include "prover/transplant.hpp"

#include <unistd.h>

#include "model/text.hpp"

namespace gamecert {
namespace {

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

/// The lines of the refutations that `text` starts with.
std::string_view take_refutations(std::string_view& text) {
  const std::string_view all = text;
  for (std::string_view rest = text; !rest.empty();) {
    Words header(take_line(rest));
    if (header.empty() || Words(header).word().starts_with('#')) continue;
    if (!header.accept("refute")) break;
    // It ends with the empty clause: the first line whose second word is 0.
    for (bool ended = false; !ended && !rest.empty();) {
      Words words(take_line(rest));
      ended = !words.empty() && !words.word().starts_with('#') && words.accept("0");
    }
    text = rest;
  }
  return all.substr(0, all.size() - text.size());
}

/// A step's rule and arguments. Every rule that derives a fact starts with its player, aim and ply.
std::string shifted(Words words, int plies) {
  std::string head(words.word());
  bool is_ply = false;
  for (int position = 1; !words.empty(); ++position) {
    const std::string word = is_ply ? std::to_string(words.integer(0, unlimited) + plies) : std::string(words.word());
    is_ply = position == 2 && (word == "win" || word == "hold");
    head += " " + word;
  }
  return head;
}

}  // namespace

std::string_view Reading::text_of(std::size_t part) const {
  const std::size_t end = part + 1 < cases.size() ? cases[part + 1].begin : text.size();
  return std::string_view(text).substr(cases[part].begin, end - cases[part].begin);
}

Reading read_certificate(const Claim& claim, const std::string& path) {
  Reading reading;
  if (access(path.c_str(), F_OK) != 0) return {"", {Status::unknown, "no certificate", "", true}, {}};
  std::vector<std::size_t> begins;
  try {
    Input input = Input::open(path);
    while (const std::optional<std::string_view> line = input.line()) {
      if (Words(*line).accept("case")) begins.push_back(reading.text.size());
      (reading.text += *line) += '\n';
    }
  } catch (const Rejection& flaw) {
    return {"", {Status::rejected, flaw.what()}, {}};
  }
  reading.verdict = check_text(claim, reading.text, [&](const Proof& proof, const Step& step, const Result* result) {
    if (result) return;
    Reading::Part part{begins.at(reading.cases.size()), static_cast<int>(&proof.stated() - claim.cases.data()), {}};
    for (const Result* premise : step.premises) part.premises.push_back(*premise);
    reading.cases.push_back(std::move(part));
  });
  return reading;
}

std::vector<Known> transplant(const Reading& reading, std::size_t part, int plies, Derivation& derivation) {
  std::string_view text = reading.text_of(part);
  take_line(text);
  std::vector<StepId> steps;
  std::vector<StepId> premises;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const std::size_t colon = std::min(line.find(':'), line.size());
    Words words(line.substr(0, colon));
    if (words.empty() || line[0] == '#' || words.accept("delete")) continue;
    premises.clear();
    for (Words ids(line.substr(std::min(colon + 1, line.size()))); !ids.empty();) {
      premises.push_back(steps.at(ids.integer(1, unlimited) - 1));
    }
    if (words.accept("proved") || words.accept("refuted")) break;
    words.word();
    steps.push_back(derivation.add(shifted(words, plies), premises, take_refutations(text)));
  }
  std::vector<Known> known;
  for (std::size_t i = 0; i < premises.size(); ++i) {
    known.push_back({reading.cases[part].premises.at(i), premises[i]});
    if (Fact* fact = std::get_if<Fact>(&known.back().result)) fact->ply += plies;
  }
  return known;
}

}  // namespace gamecert
