// Beck's values, in exact arithmetic, and the moves that a policy leaves to its follower.
#pragma once

#include <gmpxx.h>

#include "checker/results.hpp"

namespace gamecert {

/// Leaf's sum: 2^-k for each of Black's sets that has no White stone and k free cells.
mpq_class potential_of(const Game& game, const Position& position);
/// For each free cell, the part of that sum that goes through it; for the board's value, each term times its k.
std::vector<mpq_class> cell_values(const Game& game, const Position& position, Measure measure);
/// The free cells of highest value. Nothing if there are infinitely many.
std::optional<CellSet> best_cells(const Game& game, const Position& position, Measure measure);
/// Whether White, following Beck's rule from here, keeps Black from ever owning a set.
bool policy_blocks(const Game& game, const Position& position, int ply);

}  // namespace gamecert
