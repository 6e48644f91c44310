// Conclusions about values, which the checker works out itself, and about play against a policy.
#include "model/claims/potential.hpp"

#include <fmt/core.h>

#include "checker/claims/claims.hpp"
#include "checker/drawing.hpp"
#include "checker/rules/cover.hpp"
#include "checker/rules/policy.hpp"
#include "checker/rules/rules.hpp"

namespace gamecert {

std::string wrong_figure(const Case& stated) {
  const auto& claim = stated.as<Potential>();
  const Game& game = stated.game;
  if (!claim.value.empty()) {
    const mpq_class value =
        claim.cell ? cell_values(game, game.start, claim.measure)[index(*claim.cell)] : potential_of(game, game.start);
    mpq_class claimed(claim.value, 10);
    claimed.canonicalize();
    if (value != claimed) return fmt::format("the figure is {}, not {}", value.get_str(), claim.value);
  }
  if (claim.sets) {
    WinningSets through = *game.goal.black->sets();
    std::erase_if(through.sets, [&](const CellSet& set) { return !set.contains(claim.cell.value()); });
    std::vector<long> counts = count_open_sets(through, game.start.white, game.start.black);
    while (!counts.empty() && counts.back() == 0) counts.pop_back();
    if (counts != claim.sets) return "the open sets number " + counts_text(counts);
  }
  if (!claim.best) return "";
  const std::optional<CellSet> best = best_cells(game, game.start, claim.measure);
  if (!best) return "infinitely many cells tie for the highest value";
  return best == claim.best ? "" : "the best cells are {" + game.board.names(*best) + "}";
}

Verdict check_potential(Proof& proof) {
  const Step& end = proof.conclusion();
  end.arguments.finish();
  std::string fault = wrong_figure(proof.stated());
  require(end.proves() == fault.empty(), "the figures say otherwise");
  return {fault.empty() ? Status::proved : Status::refuted, std::move(fault)};
}

// The follower's aim succeeds if it does under some way of breaking ties.
Verdict check_wins_against(Proof& proof) {
  const Game& game = proof.game();
  const Player follower = game.policy.value().follower;
  const Step& end = proof.conclusion();
  end.arguments.finish();
  const Aim holds{follower, Aim::Kind::hold};
  require(shown(game, end.premises, {end.proves() ? holds.opposite() : holds, 0, game.start}),
          "no premise covers the claim's position");
  if (end.proves()) return {Status::proved};
  return {Status::refuted, fmt::format("{} holds by the rule, under some way of breaking ties", name(follower)),
          draw(game, game.start)};
}

}  // namespace gamecert
