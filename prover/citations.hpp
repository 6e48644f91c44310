// The lemmas that a claim's `uses` give it: every place where a cited result fits into the game at hand.
#pragma once

#include <vector>

#include "checker/results.hpp"
#include "prover/game_solver.hpp"

namespace gamecert {

struct Citation {
  Lemma lemma;  // As the checker will derive it, in the nodes of the citing game.
  int use = 0;
  int cited_case = 0;
  std::vector<Cell> images;

  StepId write(Derivation& derivation) const { return derivation.cite(lemma.player, use, cited_case, images); }
};

/// Embeds the lemma of each cited case, for either player: by every motion of the grid, and by the names of the cells
/// under every symmetry. Leaves out those that the opponent's stones at the start spoil. Throws GaveUp.
std::vector<Citation> find_citations(const Workspace& workspace);

}  // namespace gamecert
