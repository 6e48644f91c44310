// One player's winning sets, by cell, and a tally of how many cells each still misses.
//
// Both are bitsets over the sets, so a stone updates 64 sets at a time, and the sets that miss k cells are at hand
// without a scan.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "model/goal.hpp"

namespace gamecert::positional {

using Word = std::uint64_t;

class SetIndex {
 public:
  /// Some of the 64 sets that share a word.
  struct Slice {
    int word;
    Word sets;
  };

  SetIndex(const WinningSets& listed, int cells);

  int size() const { return static_cast<int>(starts_.size()) - 1; }
  int words() const { return (size() + 63) / 64; }
  int largest() const { return largest_; }
  std::span<const Cell> cells(int set) const { return {&cells_[starts_[set]], &cells_[starts_[set + 1]]}; }
  std::span<const Slice> through(Cell cell) const { return through_[index(cell)]; }
  /// A bitset of all the sets.
  const std::vector<Word>& all() const { return all_; }

 private:
  friend class Tally;

  std::vector<Cell> cells_;
  std::vector<int> starts_{0};
  std::vector<std::vector<Slice>> through_;
  std::vector<Word> all_;
  std::vector<Word> by_size_;
  int largest_ = 0;
};

/// The live sets, which hold no opposing stone, by the number of cells that they miss.
class Tally {
 public:
  explicit Tally(const SetIndex& sets) : sets_(&sets), words_(sets.words()), levels_(sets.largest() + 1) { clear(); }

  const SetIndex& sets() const { return *sets_; }
  int largest() const { return levels_ - 1; }

  /// Back to the empty board.
  void clear() { missing_ = sets_->by_size_; }

  /// The owner of the sets gets the cell.
  void fill(Cell cell) {
    for (const auto [word, through] : sets_->through(cell)) {
      Word* level = &missing_[word * levels_];
      for (int k = 1; k < levels_; ++k) {
        const Word moved = level[k] & through;
        level[k] ^= moved;
        level[k - 1] |= moved;
      }
    }
  }

  /// His opponent gets it.
  void block(Cell cell) {
    for (const auto [word, through] : sets_->through(cell)) {
      for (int k = 0; k < levels_; ++k) missing_[word * levels_ + k] &= ~through;
    }
  }

  /// His opponent is sure to get one of the two.
  void block(Pair pair);

  Word level(int word, int missing) const { return missing_[word * levels_ + missing]; }

  /// The fewest cells that a live set misses; unlimited if there is none.
  int nearest() const;
  int count(int missing) const;
  /// The first of the sets that miss this many cells. There is one.
  int first(int missing) const;

  template <class Visit>
  void for_each(int missing, const Visit& visit) const {
    if (missing >= levels_) return;
    for (int word = 0; word < words_; ++word) {
      for (Word sets = level(word, missing); sets != 0; sets &= sets - 1) visit(64 * word + std::countr_zero(sets));
    }
  }

  /// The sum of 2^-k over the live sets that miss k <= `horizon` cells.
  double potential(int horizon) const;
  /// What `fill` would add to it.
  double gain(Cell cell, int horizon) const;

 private:
  const SetIndex* sets_;
  int words_;
  int levels_;
  std::vector<Word> missing_;  // By word, then by the number missing.
};

}  // namespace gamecert::positional
