// Steal: Yamasaki's Theorems 7 and 8. If the favoured player lost, he could play the mirror image of his opponent's
// strategy, and both would win.
#include "checker/rules/steal.hpp"

#include "checker/rules/rules.hpp"
#include "encoder/colourings.hpp"
#include "model/claims/no_draw.hpp"

namespace gamecert {
namespace {

// Whatever uses the cells can do without them: a set reaches the goal anyway, and a chain takes a detour.
bool useless(const Goal& goal, const CellSet& own, const CellSet& lost, const CellSet& cells) {
  if (const WinningSets* wins = goal.sets()) {
    return given(std::all_of(wins->sets.begin(), wins->sets.end(), [&](const CellSet& set) {
      return !set.meets(cells) || set.meets(lost) || goal.reached((set - cells) | own);
    }));
  }
  const Links& links = *goal.links();
  bool linked = true;
  for (const Cell cell : cells) {
    const CellSet rim = links.linked_to({cell}, cells) - cells - lost;
    for (const Cell node : rim) linked = linked && rim.subset_of(links.linked_to({node}, own | links.terminals));
  }
  return links.chainable() && given(linked);
}

bool same_goal(const Goal& a, const Goal& b) {
  if (a.sets() || b.sets()) return a.sets() && b.sets() && a.sets()->sets == b.sets()->sets;
  const auto parts = [](const Links& x) { return std::tie(x.neighbours, x.terminals, x.conductors, x.max_path); };
  return parts(*a.links()) == parts(*b.links());
}

/// Reads `USE CASE`, or the refutations that follow the step.
void check_no_draws(Proof& proof, Words& words, const Position& position, bool exclusive) {
  if (words.empty()) {
    Game game = proof.game();
    game.start = position;
    proof.refute("neither-1", encode_neither(game));
    if (exclusive) proof.refute("both-1", encode_both(game));
    return;
  }
  const Claim& claim = *proof.claim().uses[words.integer(1, static_cast<int>(proof.claim().uses.size())) - 1];
  const Case& cited = claim.cases[words.integer(1, static_cast<int>(claim.cases.size())) - 1];
  require(rules_out_draws(cited, proof.game(), position, exclusive), "the cited case does not rule out a draw here");
}

}  // namespace

std::optional<Runs> equal_runs(const Game& game, int ply, int moves) {
  const auto mover = [&](int i) { return game.turns.mover(ply + (game.monotone() ? i : moves - 1 - i)); };
  int length = 1;
  while (length < moves && mover(length) == mover(0)) ++length;
  for (int i = 0; i < moves; ++i) {
    if ((mover(i) == mover(0)) != (i / length % 2 == 0)) return std::nullopt;
  }
  return Runs{game.monotone() ? mover(0) : opponent(mover(0)), length};
}

bool plainly_dead(const Game& game, const Position& position, const CellSet& cells) {
  return useless(*game.goal.black, position.black, position.white, cells) ||
         useless(*game.goal.white, position.white, position.black, cells);
}

bool rules_out_draws(const Case& cited, const Game& game, const Position& position, bool exclusive) {
  const auto* claim = dynamic_cast<const NoDraw*>(cited.assertion.get());
  const Game& other = cited.game;
  return claim && given(claim->exclusive || !exclusive) && !other.unbounded &&
         other.board.size() == game.board.size() &&
         given(same_goal(*other.goal.black, *game.goal.black) && same_goal(*other.goal.white, *game.goal.white)) &&
         given(other.start.black.subset_of(position.black) && other.start.white.subset_of(position.white));
}

// A symmetry that swaps the colours exists only on a finite board where both players have goals.
Result rule::steal(Proof& proof, Step& step) {
  const Game& game = proof.game();
  const auto& mirror = step.premise<CheckedSymmetry>(0, 1);
  const Fact fact = read_fact(step.arguments, game);
  const CellSet opening = step.arguments.set(game.board.size());
  const CellSet killers = step.arguments.set(game.board.size());
  const CellSet free = game.free(fact.position);
  require(mirror.swaps, "the symmetry does not swap the colours");
  require(game.last_ply() == unlimited, "a stolen strategy keeps to no limit on moves");
  require(fact.ply > 0 || !game.first_moves, "a stolen strategy does not keep to 'first-moves'");
  require(game.outcome(fact.position, fact.ply) == Outcome::open, "the game is over");

  const std::optional<Runs> runs = equal_runs(game, fact.ply, free.size());
  require(runs.has_value(), "the turns do not come in equal runs");
  require(runs.value().favoured == fact.aim.player, "the turns favour the other player");

  const Player opener = game.monotone() ? opponent(fact.aim.player) : fact.aim.player;
  Position base = fact.position;
  base[opener] -= opening;
  require(opening.subset_of(fact.position[opener]), "the opening is not the opener's");
  require(mirror(base.black) == base.white && mirror(base.white) == base.black,
          "the symmetry does not exchange the stones");
  require(mirror(opening) == opening, "the symmetry does not keep the opening");
  require(opening.empty() || opening.size() == runs.value().length, "the opening is not one run of moves");
  require(killers.subset_of(free), "a killer is not free");
  require(killers.size() <= opening.size(), "there are more killers than cells in the opening");
  Position killed = base;
  killed[opener] |= killers;
  require(plainly_dead(game, killed, opening), "the killers do not leave the opening dead");

  // Theorem 7 in a normal game holds for races too, and needs no draws ruled out if he only wants to hold.
  const bool plain = game.monotone() && opening.empty();
  if (!plain || fact.aim.kind == Aim::Kind::win) check_no_draws(proof, step.arguments, base, !plain && !game.exclusive);
  return fact;
}

}  // namespace gamecert
