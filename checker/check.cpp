#include "checker/check.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include "checker/claims/claims.hpp"
#include "model/error.hpp"

namespace gamecert {
namespace {

/// Reads `gamecert 1 DIGEST`.
std::string read_header(Input& input) {
  Words words(input.line().value_or(""));
  require(words.accept("gamecert"), "a certificate starts with 'gamecert 1 DIGEST'");
  require(words.accept("1"), "this release reads only format 1");
  std::string digest(words.word());
  require(digest.size() == 16 && digest.find_first_not_of("0123456789abcdef") == std::string::npos,
          "the digest is not 16 hexadecimal digits");
  words.finish();
  return digest;
}

/// Reads `window LOW HIGH`, if the line goes on with it.
Game read_window(Words& words, const Game& game) {
  if (!game.unbounded || !words.accept("window")) return game;
  const int dimensions = game.board.dimensions();
  const Box box{words.point(dimensions, 2 * limits::coordinate), words.point(dimensions, 2 * limits::coordinate)};
  require(box.contains(game.board.box().low) && box.contains(game.board.box().high),
          "the window leaves out a cell of the claim");
  require(game.on_board(box.low) && game.on_board(box.high), "the window is not on the board");
  require(box.volume() <= limits::cells, "the window is over the limit on cells");
  return game.window(box);
}

/// `where` receives the step at which a rejection arose.
Verdict check_cases(const Claim& claim, Input& input, const Observer& observer, std::string& where) {
  const int cases = static_cast<int>(claim.cases.size());
  Verdict verdict;
  for (int done = 0; done < cases; ++done) {
    Words words = next_line(input);
    require(words.accept("case"), [&] { return fmt::format("expected 'case {}'", done + 1); });
    const int number = words.integer(1, cases);
    const Case& stated = claim.cases[number - 1];
    const Game game = read_window(words, stated.game);
    words.finish();
    Proof proof(claim, stated, game, input, observer);
    try {
      verdict = check_case(proof);
    } catch (...) {
      where = (cases > 1 ? fmt::format("case {}, ", number) : "") + proof.where() + ": ";
      throw;
    }
    if (verdict.status != Status::proved) {
      if (cases > 1)
        verdict.message = fmt::format("{}: {}", stated.label.empty() ? "case 1" : stated.label, verdict.message);
      break;
    }
    require(number == done + 1, "a proof must take every case, in order");
  }
  require(next_line(input).empty(), "the certificate goes on after its end");
  return verdict;
}

}  // namespace

Verdict check_certificate(const Claim& claim, Input& certificate, const Observer& observer) {
  std::string where;
  const auto rejected = [&](const std::exception& error) {
    return Verdict{Status::rejected,
                   fmt::format("certificate line {}: {}{}", certificate.line_number(), where, error.what())};
  };
  try {
    if (read_header(certificate) == claim.digest) return check_cases(claim, certificate, observer, where);
    return {Status::unknown, "the certificate is stale: the claim has changed since it was made", {}, true};
  } catch (const Rejection& error) {
    return rejected(error);
  } catch (const FileError& over_a_limit) {
    return rejected(over_a_limit);
  } catch (const std::length_error& over_a_limit) {
    return rejected(over_a_limit);
  }
}

Verdict check_text(const Claim& claim, std::string_view certificate, const Observer& observer) {
  Input input = Input::from_memory(certificate);
  return check_certificate(claim, input, observer);
}

Verdict check_stored(const Claim& claim, const Observer& observer) {
  const std::string path = certificate_path(claim.path);
  struct stat ignored {};
  if (stat(path.c_str(), &ignored) != 0 && errno == ENOENT) return {Status::unknown, "no certificate", {}, true};
  try {
    Input input = Input::open(path);
    return check_certificate(claim, input, observer);
  } catch (const Rejection& error) {
    return {Status::rejected, error.what()};
  }
}

}  // namespace gamecert
