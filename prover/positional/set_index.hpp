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

/// Calls `visit` with the number of each bit, where the first bit of the word has the number 64 `word`.
template <class Visit>
void for_each_bit(int word, Word bits, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1) visit(64 * word + std::countr_zero(bits));
}

/// A bitboard of any width, for code that is compiled once. It does not outlive the bitboard.
class CellView {
 public:
  explicit CellView(const Word* words) : words_(words) {}
  Word word(int i) const { return words_[i]; }
  bool contains(Cell cell) const { return (words_[index(cell) >> 6] >> (index(cell) & 63) & 1) != 0; }

 private:
  const Word* words_;
};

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
  int board_size() const { return static_cast<int>(through_.size()); }
  std::span<const Cell> cells(int set) const { return {&cells_[starts_[set]], &cells_[starts_[set + 1]]}; }
  std::span<const Slice> through(Cell cell) const { return through_[index(cell)]; }
  /// On a board of at most 64 cells, each set as a bitboard. Otherwise none.
  std::span<const Word> masks() const { return masks_; }
  /// A bitset of all the sets.
  const std::vector<Word>& all() const { return all_; }

  /// Calls `visit(word, sets)` for the sets that hold both cells.
  template <class Visit>
  void through(Pair pair, const Visit& visit) const {
    const std::span<const Slice> others = through(pair.second);
    auto other = others.begin();
    for (const auto [word, sets] : through(pair.first)) {
      while (other != others.end() && other->word < word) ++other;
      if (other != others.end() && other->word == word) visit(word, sets & other->sets);
    }
  }

 private:
  friend class Tally;

  std::vector<Cell> cells_;
  std::vector<int> starts_{0};
  std::vector<std::vector<Slice>> through_;
  std::vector<Word> masks_;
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
    for (const auto [word, through] : sets_->through(cell)) block(word, through);
  }
  void block(int word, Word sets) {
    for (int k = 0; k < levels_; ++k) missing_[word * levels_ + k] &= ~sets;
  }

  Word level(int word, int missing) const { return missing_[word * levels_ + missing]; }
  /// The live sets of a word that miss at most this many cells.
  Word within(int word, int missing) const {
    Word sets = 0;
    for (int k = 0; k < levels_ && k <= missing; ++k) sets |= level(word, k);
    return sets;
  }

  /// The fewest cells that a live set misses; unlimited if there is none.
  int nearest() const;
  int count(int missing) const;
  bool any(int missing) const {
    Word sets = 0;
    for (int word = 0; word < words_ && missing < levels_; ++word) sets |= level(word, missing);
    return sets != 0;
  }
  /// The first of the sets that miss this many cells. There is one.
  int first(int missing) const;

  template <class Visit>
  void for_each(int missing, const Visit& visit) const {
    if (missing >= levels_) return;
    for (int word = 0; word < words_; ++word) for_each_bit(word, level(word, missing), visit);
  }
  /// Visits the live sets through the cell that miss at most this many cells.
  template <class Visit>
  void for_each_through(Cell cell, int missing, const Visit& visit) const {
    for (const auto [word, through] : sets_->through(cell)) for_each_bit(word, through & within(word, missing), visit);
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
