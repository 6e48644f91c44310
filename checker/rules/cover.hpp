// When a lemma or a fact settles a position. The side conditions on turns and time are checked here, where a lemma is
// used, since one lemma may serve at many plies.
#pragma once

#include <span>

#include "checker/results.hpp"

namespace gamecert {

/// Whether it suffices for the aim that the opponent never reaches her goal.
bool blocking_is_enough(const Game& game, Aim aim);
/// Whether the fact holds with no need of a premise.
bool settled(const Game& game, const Fact& fact);
/// Whether the fact follows from the premise.
bool covers(const Game& game, const Result& premise, const Fact& fact);
/// Whether it is settled, or follows from one of the premises.
bool shown(const Game& game, std::span<const Result* const> premises, const Fact& fact);
/// Those of the `moves` for which the fact, with one more opposing stone there, follows from the premise.
CellSet covered_moves(const Game& game, const Result& premise, const Fact& fact, const CellSet& moves);

}  // namespace gamecert
