// A paving blocks winning sets with disjoint pairs of cells: each set holds a pair, in which the blocker answers.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/cell_set.hpp"

namespace gamecert::positional {

/// A paving for a blocker who is to move, and so may first take one cell.
struct Paving {
  std::optional<Cell> stone;
  std::vector<Pair> pairs;
};

/// The free cells of the sets that are to be blocked.
class OpenSets {
 public:
  void clear() {
    cells_.clear();
    starts_.assign(1, 0);
  }
  /// Adds a cell to the set that the next `finish` ends.
  void add(Cell cell) { cells_.push_back(cell); }
  void finish() { starts_.push_back(static_cast<int>(cells_.size())); }

  int size() const { return static_cast<int>(starts_.size()) - 1; }
  std::span<const Cell> operator[](int set) const {
    return std::span(cells_).subspan(starts_[set], starts_[set + 1] - starts_[set]);
  }

 private:
  std::vector<Cell> cells_;
  std::vector<int> starts_{0};
};

}  // namespace gamecert::positional
