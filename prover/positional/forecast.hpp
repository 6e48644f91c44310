// A second opinion of the blocker's moves, for the positions that take much work.
//
// The search's estimates come from short walks, and stray by a factor of ten or more. Near the root, that can sink
// hours into a poor move. A forecast tries each of his likeliest moves against each of the maker's likeliest answers,
// and measures with a long walk how far off a paving then is.
#pragma once

#include "prover/positional/paving_walk.hpp"
#include "prover/search/moves.hpp"

namespace gamecert::positional {

class Forecast {
 public:
  /// As in DefenceWeights.
  explicit Forecast(float per_shortfall) : per_shortfall_(per_shortfall) {}

  /// Gives each move its doubt, none to the best, for about a tenth of the `steps` that the position has cost. The
  /// `task` has the position's sets and free cells, and the horizon and stones of the blocker's next turn.
  void weigh(const PavingTask& task, float steps, Player blocker, Moves& moves);

  /// In the units of Judge::work, since the last call.
  int take_work() { return walk_.take_work(); }

 private:
  /// The logarithm of the work that the move is expected to take.
  float cost(const PavingTask& task, Cell move, int steps);

  float per_shortfall_;
  PavingWalk walk_;
};

}  // namespace gamecert::positional
