#include "prover/positional/paving_solver.hpp"

namespace gamecert::positional {

Literal PavingSolver::paired(Cell first, Cell second) {
  const auto [place, is_new] = paired_.try_emplace({first, second});
  if (!is_new) return place->second;
  const Literal pair = place->second = fresh();
  for (Cell cell : {first, second}) {
    Uses& uses = uses_[cell];
    if (uses.pairs.empty()) uses.taken = fresh();
    solver_.add({-pair, -uses.taken});
    for (const Literal other : uses.pairs) solver_.add({-pair, -other});
    uses.pairs.push_back(pair);
  }
  return pair;
}

Literal PavingSolver::blocked(int set) {
  const auto [place, is_new] = blocked_.try_emplace(set);
  if (!is_new) return place->second;
  place->second = fresh();
  Clause clause{-place->second};
  const std::span<const Cell> cells = sets_.cells(set);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    clause.push_back(paired(spare, cells[i]));
    for (std::size_t j = 0; j < i; ++j) clause.push_back(paired(cells[j], cells[i]));
  }
  solver_.add(clause);
  return place->second;
}

std::optional<Paving> PavingSolver::find(const OpenSets& open, const CellSet& free, int conflicts) {
  std::vector<Literal> assumptions;
  assumptions.reserve(open.size());
  for (int i = 0; i < open.size(); ++i) assumptions.push_back(blocked(open.number(i)));
  for (const auto& [cell, uses] : uses_) {
    if (cell != spare && !free.contains(cell)) assumptions.push_back(uses.taken);
  }
  if (solver_.solve(assumptions, conflicts) != SatSolver::Result::satisfiable) return std::nullopt;
  Paving paving;
  for (const auto& [cells, pair] : paired_) {
    if (!solver_.holds(pair)) continue;
    if (cells.first == spare) {
      paving.stone = cells.second;
    } else {
      paving.pairs.push_back({cells.first, cells.second});
    }
  }
  return paving;
}

}  // namespace gamecert::positional
