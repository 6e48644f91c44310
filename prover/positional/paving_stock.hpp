// The pavings of recent walks, finished or not. A walk starts from the one that suits its position best, since the
// search keeps meeting positions that differ from an earlier one by a threat and its answer.
#pragma once

#include <utility>

#include "prover/positional/set_index.hpp"

namespace gamecert::positional {

/// A paving blocks winning sets with disjoint pairs of cells: each set holds a pair, in which the blocker answers. He
/// is to move, and so may first take a cell for each move that he has in a row.
struct Paving {
  std::vector<Cell> stones;
  std::vector<Pair> pairs;
};

class PavingStock {
 public:
  /// Once the stock is full, the oldest makes room.
  void add(const SetIndex& sets, const Paving& paving);

  /// Of the `depth` newest, the one that leaves fewest of the live sets within the horizon open, once the pairs with a
  /// cell that is not free are gone. Null if there is none. It lasts until the next `add`.
  const Paving* best_for(const Tally& tally, CellView free, int horizon, int depth);

  /// In the steps of a walk, since the last call.
  int take_work() { return std::exchange(work_, 0) / 32; }

 private:
  /// A stone counts as a cell that is paired with itself.
  struct Item {
    Paving paving;
    std::vector<Word> paired;   // The cells.
    std::vector<Cell> partner;  // By cell, if it is paired.
    std::vector<Word> bare;     // The sets that hold no pair,
    std::vector<Word> once;     // and those that hold just one.
  };

  /// May stop counting at `enough`.
  int open_sets(const Item& item, const SetIndex& sets, CellView free, int enough);

  std::vector<Item> items_;
  std::size_t newest_ = 0;
  std::vector<Word> live_;
  int work_ = 0;
};

}  // namespace gamecert::positional
