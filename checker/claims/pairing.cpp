// `pairing`: check the pairs as Leaf does; or show a choice that beats them, or that no pairing exists.
#include "model/claims/pairing.hpp"

#include <fmt/core.h>

#include "checker/claims/claims.hpp"
#include "checker/drawing.hpp"
#include "checker/rules/rules.hpp"
#include "model/text.hpp"

namespace gamecert {
namespace {

/// Why these are not disjoint pairs of free cells; empty if they are.
std::string flaw(const Game& game, std::span<const Pair> pairs) {
  CellSet seen;
  for (const auto& [first, second] : pairs) {
    for (const Cell cell : {first, second}) {
      if (seen.contains(cell)) return game.board.name(cell) + " is paired twice";
      if (!game.free(game.start).contains(cell)) return game.board.name(cell) + " is paired, but is not free";
      seen.insert(cell);
    }
  }
  return "";
}

std::string flaw(const Game& game, const Paving& paving) {
  if (!disjoint(paving, sample_of(paving, game))) return "the repeated pairs overlap";
  const std::vector<std::vector<Point>> partners = paving.partners(game);
  for (const Cell stone : game.start.black | game.start.white) {
    if (!partners[index(stone)].empty()) return game.board.name(stone) + " is paired, but is not free";
  }
  return "";
}

std::string draw_pairs(const Game& game, const std::vector<Pair>& pairs) {
  std::map<Cell, std::string> labels;
  for (const Pair& pair : pairs) labels[pair.first] = labels[pair.second] = std::to_string(&pair - pairs.data() + 1);
  return draw(game, game.start, labels);
}

/// Checks that `kept` is one cell of each pair and fails the task, and plays out how the opponent brings that about.
Verdict beaten(const Task& task, std::span<const Pair> pairs, const CellSet& kept) {
  const Game& game = task.game;
  std::map<Cell, Cell> answer;
  for (const auto& [first, second] : pairs) {
    require(kept.contains(first) != kept.contains(second), "the set does not hold exactly one cell of each pair");
    answer[kept.contains(first) ? second : first] = kept.contains(first) ? first : second;
  }
  require(!task.done(kept), "the pairing succeeds with those cells");

  CellSet spare = kept;  // Grows to all the cells that the opponent can do without.
  for (const Cell cell : game.free(game.start) - kept) {
    if (!task.done(spare.with(cell))) spare.insert(cell);
  }
  const Player other = opponent(task.player);
  const auto stone = [](Player player) { return player == Player::black ? "X" : "O"; };
  std::vector<std::string> line;
  std::map<Cell, std::string> labels;
  for (const Cell cell : game.free(game.start) - spare) {
    const bool paired = answer.contains(cell);
    line.push_back(game.board.name(cell) +
                   (paired ? " (answered at " + game.board.name(answer[cell]) + ")" : " (in no pair)"));
    labels[cell] = stone(other) + std::to_string(line.size());
    if (paired) labels[answer[cell]] = stone(task.player) + std::to_string(line.size());
  }
  return {Status::refuted,
          fmt::format(
              "{} beats the pairing {}: {}", name(other), line.empty() ? "without a move" : "with " + join(line, ", "),
              task.blocks ? "the goal is reached" : fmt::format("{} can no longer reach the goal", name(task.player))),
          draw(game, game.start, labels)};
}

/// Pairs that lie in the window, whether or not the board goes on.
Verdict check_finite(Proof& proof, Step& end, const Task& task, const std::vector<Pair>& pairs) {
  const std::string why = flaw(task.game, pairs);
  if (end.proves()) {
    end.arguments.finish();
    require(why.empty(), why.c_str());
    check_pairs(proof, task, pairs);
    return {Status::proved, "", proof.stated().as<Pairing>().given ? "" : draw_pairs(task.game, pairs)};
  }
  if (!why.empty()) return {Status::refuted, why};
  const CellSet kept = end.arguments.set(task.game.board.size());
  end.arguments.finish();
  return beaten(task, pairs, kept);
}

Verdict check_periodic(Proof& proof, Step& end, const Task& task, const Paving& paving) {
  const std::string why = flaw(task.game, paving);
  require(why.empty() || !end.proves(), why.c_str());
  if (!why.empty()) return {Status::refuted, why};
  if (!task.blocks) {
    require(end.proves(), "the pairs outside the window might still win");
    return check_finite(proof, end, task, paving.pairs_in(task.game));
  }
  if (end.proves()) {
    end.arguments.finish();
    check_paving(proof, paving, task.player);
    const Game sample = sample_of(paving, task.game);
    return {Status::proved, "", proof.stated().as<Pairing>().given ? "" : draw_pairs(sample, paving.pairs_in(sample))};
  }
  // The opponent's winning set has translates far from every stone.
  const Game sample = sample_of(paving, task.game);
  return check_finite(proof, end, task_of(sample, task.player), paving.pairs_in(sample));
}

// A pairing that blocks the board also blocks a window.
Verdict check_none_exists(Proof& proof, const Step& end, const Task& task) {
  end.arguments.finish();
  const Game& game = task.game;
  require(task.blocks || !game.unbounded, "pairs outside the window might still win");
  proof.refute("pairings-1", game.board.size(),
               [&](auto witnesses) { return encode_pairings(task, game.free(game.start), witnesses); });
  return {Status::refuted,
          fmt::format("however the free cells are paired, {} can beat the pairing", name(opponent(task.player))),
          draw(game, game.start)};
}

}  // namespace

Verdict check_pairing(Proof& proof) {
  const auto& claim = proof.stated().as<Pairing>();
  const Game& game = proof.game();
  const Task task = task_of(game, claim.player);
  Step& end = proof.conclusion();
  if (claim.given && claim.lattice) return check_periodic(proof, end, task, {*claim.lattice, claim.orbits});
  if (claim.given) return check_finite(proof, end, task, claim.pairs_on(game.board, proof.stated().game.board));
  if (!end.proves()) return check_none_exists(proof, end, task);
  if (!claim.lattice && !(game.unbounded && task.blocks)) {
    return check_finite(proof, end, task, end.arguments.pairs(game.board.size()));
  }
  const Paving found = read_paving(end.arguments, game);
  require(!claim.lattice || claim.lattice->periods() == found.lattice.periods(), "the periods are not the claim's");
  return check_periodic(proof, end, task, found);
}

}  // namespace gamecert
