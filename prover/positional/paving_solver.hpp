// Looks for a paving by incremental SAT. One formula serves every position of a game: assumptions say which sets are
// live and which cells are taken, so what the solver learns in one position helps in the next.
#pragma once

#include <map>

#include "prover/positional/paving.hpp"
#include "prover/positional/set_index.hpp"
#include "prover/sat/solver.hpp"

namespace gamecert::positional {

class PavingSolver {
 public:
  PavingSolver(const SetIndex& sets, const Budget& budget) : sets_(sets), solver_(budget) {}

  /// Nothing if there is no paving, or none is found within that many conflicts. It may have more pairs than it needs.
  std::optional<Paving> find(const OpenSets& open, const CellSet& free, int conflicts);

 private:
  /// Stands for the blocker's move: he takes the cell that is paired with it.
  static constexpr Cell spare{-1};

  struct Uses {
    Literal taken{};
    std::vector<Literal> pairs;
  };

  Literal fresh() { return Literal{++variables_}; }
  Literal paired(Cell first, Cell second);
  /// Implies that the set holds a pair.
  Literal blocked(int set);

  const SetIndex& sets_;
  SatSolver solver_;
  int variables_ = 0;
  std::map<std::pair<Cell, Cell>, Literal> paired_;
  std::map<int, Literal> blocked_;
  std::map<Cell, Uses> uses_;
};

}  // namespace gamecert::positional
