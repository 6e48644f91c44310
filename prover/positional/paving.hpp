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
    numbers_.clear();
  }
  /// Adds a cell to the set that the next `finish` ends.
  void add(Cell cell) { cells_.push_back(cell); }
  void finish(int number) {
    starts_.push_back(static_cast<int>(cells_.size()));
    numbers_.push_back(number);
  }

  int size() const { return static_cast<int>(starts_.size()) - 1; }
  /// The set's place among all the winning sets.
  int number(int set) const { return numbers_[set]; }
  std::span<const Cell> operator[](int set) const {
    return std::span(cells_).subspan(starts_[set], starts_[set + 1] - starts_[set]);
  }

 private:
  std::vector<Cell> cells_;
  std::vector<int> starts_{0};
  std::vector<int> numbers_;
};

}  // namespace gamecert::positional
