// The side conditions of the Steal rule that the prover also asks about.
#pragma once

#include "model/claim.hpp"

namespace gamecert {

/// Turns that come in equal runs, counted from the next move or, in a reverse game, from the last.
struct Runs {
  Player favoured;  // The one who moves next or, in a reverse game, who does not move last.
  int length;
};

/// The runs of the `moves` turns from `ply` on, if they are equal. `moves` is positive.
std::optional<Runs> equal_runs(const Game& game, int ply, int moves);
/// Whether it is plain that the owner of `cells`, which are free, does not matter to some player's goal.
bool plainly_dead(const Game& game, const Position& position, const CellSet& cells);
/// Whether a proved case says that no filling of the position has no winner or, with `exclusive`, two.
bool rules_out_draws(const Case& cited, const Game& game, const Position& position, bool exclusive);

}  // namespace gamecert
