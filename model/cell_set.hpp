// Cells, and sets of them as bitboards. The first 128 cells need no allocation.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <initializer_list>
#include <vector>

namespace gamecert {

/// A cell's number on its board, from 0. In a game of links, the numbers after the last cell are the terminals.
enum class Cell : int {};

constexpr int index(Cell cell) { return static_cast<int>(cell); }

struct Pair {
  Cell first;
  Cell second;
};

class CellSet {
 public:
  using Word = std::uint64_t;

  /// Visits the cells in rising order.
  class Iterator {
   public:
    Iterator(const CellSet& set, int word) : set_(&set), word_(word), bits_(set.word(word)) { settle(); }
    Cell operator*() const { return Cell{word_ * 64 + std::countr_zero(bits_)}; }
    Iterator& operator++() {
      bits_ &= bits_ - 1;
      settle();
      return *this;
    }
    bool operator==(const Iterator& other) const { return word_ == other.word_ && bits_ == other.bits_; }

   private:
    void settle() {
      while (bits_ == 0 && word_ < set_->words()) bits_ = set_->word(++word_);
    }
    const CellSet* set_;
    int word_;
    Word bits_;
  };

  CellSet() = default;
  CellSet(std::initializer_list<Cell> cells) {
    for (Cell cell : cells) insert(cell);
  }

  /// The cells numbered below `count`.
  static CellSet first(int count) {
    CellSet set;
    for (int i = 0; i * 64 < count; ++i) set.add_word(i, count - i * 64 >= 64 ? ~Word{0} : bit(Cell{count}) - 1);
    return set;
  }

  /// Bit b of word w stands for cell 64 w + b. Words past `words()` are zero.
  int words() const { return 2 + static_cast<int>(high_.size()); }
  Word word(int i) const { return i < 2 ? low_[i] : i < words() ? high_[i - 2] : 0; }
  void add_word(int i, Word bits) {
    if (bits == 0) return;
    if (i >= words()) high_.resize(i - 1);
    (i < 2 ? low_[i] : high_[i - 2]) |= bits;
  }

  bool contains(Cell cell) const { return (word(index(cell) / 64) & bit(cell)) != 0; }
  void insert(Cell cell) { add_word(index(cell) / 64, bit(cell)); }
  void erase(Cell cell) { *this -= CellSet{cell}; }
  CellSet with(Cell cell) const {
    CellSet set = *this;
    set.insert(cell);
    return set;
  }

  bool empty() const { return (low_[0] | low_[1]) == 0 && high_.empty(); }
  int size() const { return common(*this); }
  /// The size of the intersection.
  int common(const CellSet& other) const {
    int count = 0;
    for (int i = 0; i < words(); ++i) count += std::popcount(word(i) & other.word(i));
    return count;
  }
  bool meets(const CellSet& other) const {
    if (((low_[0] & other.low_[0]) | (low_[1] & other.low_[1])) != 0) return true;
    for (std::size_t i = 0; i < std::min(high_.size(), other.high_.size()); ++i) {
      if ((high_[i] & other.high_[i]) != 0) return true;
    }
    return false;
  }
  bool subset_of(const CellSet& other) const {
    if (((low_[0] & ~other.low_[0]) | (low_[1] & ~other.low_[1])) != 0) return false;
    if (high_.size() > other.high_.size()) return false;
    for (std::size_t i = high_.size(); i-- > 0;) {
      if ((high_[i] & ~other.high_[i]) != 0) return false;
    }
    return true;
  }

  CellSet& operator|=(const CellSet& other) {
    if (high_.size() < other.high_.size()) high_.resize(other.high_.size());
    return combine(other, [](Word a, Word b) { return a | b; });
  }
  CellSet& operator&=(const CellSet& other) {
    return combine(other, [](Word a, Word b) { return a & b; });
  }
  CellSet& operator-=(const CellSet& other) {
    return combine(other, [](Word a, Word b) { return a & ~b; });
  }
  friend CellSet operator|(CellSet a, const CellSet& b) { return std::move(a |= b); }
  friend CellSet operator&(CellSet a, const CellSet& b) { return std::move(a &= b); }
  friend CellSet operator-(CellSet a, const CellSet& b) { return std::move(a -= b); }

  bool operator==(const CellSet&) const = default;
  /// Orders sets as the numbers that their bits spell.
  bool operator<(const CellSet& other) const {
    for (int i = std::max(words(), other.words()); i-- > 0;) {
      if (word(i) != other.word(i)) return word(i) < other.word(i);
    }
    return false;
  }

  Iterator begin() const { return {*this, 0}; }
  Iterator end() const { return {*this, words()}; }
  /// The lowest cell of a set that is not empty.
  Cell front() const { return *begin(); }

 private:
  static Word bit(Cell cell) { return Word{1} << (index(cell) % 64); }

  template <class Operation>
  CellSet& combine(const CellSet& other, Operation operation) {
    low_ = {operation(low_[0], other.low_[0]), operation(low_[1], other.low_[1])};
    for (int i = 2; i < words(); ++i) high_[i - 2] = operation(high_[i - 2], other.word(i));
    while (!high_.empty() && high_.back() == 0) high_.pop_back();
    return *this;
  }

  std::array<Word, 2> low_{};
  std::vector<Word> high_;  // Never ends in a zero, so that equal sets have equal members.
};

}  // namespace gamecert
