// gamecert-fit: fits a solver's weights, writes their table, and compares them with those that it was built with.
#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cstdio>
#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include "fit/comparison.hpp"
#include "fit/hex.hpp"
#include "fit/positional.hpp"
#include "runner/output_file.hpp"

namespace gamecert::fit {
namespace {

constexpr const char* usage = R"(Usage: gamecert-fit hex|positional FILE [SCALE [SEED]]
Writes the weights to FILE, as a replacement for prover/hex/fitted_weights.cpp or prover/positional/fitted_weights.cpp.
SCALE multiplies the games played. It and SEED are whole numbers from 1 to 1000, and 1 by default.
)";

struct Job {
  std::string solver;
  std::string file;
  int scale = 1;
  int seed = 1;

  // The two never share a seed, so that the comparison is on positions that the fit has not seen.
  Dice training_dice() const { return Dice(2ULL * seed); }
  Dice testing_dice() const { return Dice(2ULL * seed + 1); }

  std::string command() const { return fmt::format("make fit ONLY={} ARGS=\"{} {}\"", solver, scale, seed); }
  void write(std::span<const Field> weights) const { replace_file(file, source_text(solver, command(), weights)); }
};

void run_hex(const Job& job) {
  Dice training = job.training_dice();
  const hex::Weights weights =
      fit_hex(std::array{90 * job.scale, 330 * job.scale, 500 * job.scale, 330 * job.scale}, 0.18, training);
  replace_file(job.file, hex_source_text(job.command(), weights));

  constexpr Efforts efforts{0.03, 0.4};
  Dice testing = job.testing_dice();
  const std::vector<Puzzle> unseen = hex_puzzles(96 * job.scale, efforts, testing);
  fmt::print("{}", tabulate(compare(unseen, contestant(hex::fitted_weights), contestant(weights), 4 * efforts.most)));
}

void run_positional(const Job& job) {
  using positional::Style;
  Dice training = job.training_dice();
  positional::Weights weights = positional::fitted_weights;
  for (const Style style : {Style::attack, Style::defence}) {
    constexpr Efforts efforts{0.005, 0.05};
    const std::vector<Puzzle> puzzles = positional_puzzles(style, 240 * job.scale, efforts, training);
    fmt::print(stderr, "positional: fitting a style on {} puzzles\n", puzzles.size());
    fit_style(style, puzzles, 1000 * job.scale, 2 * efforts.most, training, weights);
  }
  job.write(fields(weights));

  constexpr Efforts harder{0.01, 0.1};
  Dice testing = job.testing_dice();
  const std::vector<Puzzle> unseen = positional_puzzles(std::nullopt, 80 * job.scale, harder, testing);
  fmt::print("{}",
             tabulate(compare(unseen, contestant(positional::fitted_weights), contestant(weights), 4 * harder.most)));
}

bool read_number(std::string_view text, int& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() && number >= 1 && number <= 1000;
}

std::optional<Job> read_job(const std::vector<std::string>& words) {
  if (words.size() < 2 || words.size() > 4 || (words[0] != "hex" && words[0] != "positional")) return std::nullopt;
  Job job{words[0], words[1]};
  if (words.size() > 2 && !read_number(words[2], job.scale)) return std::nullopt;
  if (words.size() > 3 && !read_number(words[3], job.seed)) return std::nullopt;
  return job;
}

}  // namespace
}  // namespace gamecert::fit

int main(int argc, char** argv) try {
  using namespace gamecert::fit;
  const std::optional<Job> job = read_job({argv + 1, argv + argc});
  if (!job) {
    std::fputs(usage, stderr);
    return 2;
  }
  job->solver == "hex" ? run_hex(*job) : run_positional(*job);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "gamecert-fit: %s\n", error.what());
  return 2;
}
