// Numbers the needs of the library's steps, and finds those that lie inside a player's stones.
//
// The needs form a trie, cell by rising cell. It outgrows every cache, so its nodes lie in one hash table, by a hash of
// their path: a walk knows where a node is before it gets there, and has many on their way from memory at once. Two
// paths with one hash can only spoil a certificate, which the checker then rejects.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "model/cell_set.hpp"

namespace gamecert::positional {

/// The steps that a look-up must consider: those from this age on, and the older ones that need the cell. A step's age
/// is how many came before it.
struct Unread {
  std::uint64_t from = 0;
  std::optional<Cell> cell{};
};

class NeedIndex {
 public:
  struct Found {
    int need;
    std::uint64_t from;  // The age from which its steps are unread.
  };

  /// Notes a step with this need, and gives the need's number. A new need gets the next one. Ages never fall.
  int enter(std::span<const Cell> need, std::uint64_t age);

  /// Lists the needs inside the stones that may have unread steps, the smaller first.
  void inside(std::span<const Cell> stones, Unread unread, std::vector<Found>& found) const;
  /// Lists the need that is just these stones, if there is one.
  void equal_to(std::span<const Cell> stones, std::vector<Found>& found) const;

  std::size_t bytes() const { return nodes_.size() * sizeof(Node); }

 private:
  static constexpr int no_need = -1;

  struct alignas(32) Node {
    std::uint64_t path = 0;        // The hash. It is 0 in an empty slot.
    std::uint64_t next_cells = 0;  // A bit for each cell that leads on, modulo 64.
    std::uint64_t end = 0;         // Above the age of every step here and below.
    int need = no_need;
  };

  void prefetch(std::uint64_t path) const { __builtin_prefetch(&nodes_[path & (nodes_.size() - 1)]); }
  /// Of the node, or else of the empty slot for it.
  std::size_t place(std::uint64_t path) const;
  void grow();

  std::vector<Node> nodes_{64};
  std::size_t used_ = 0;
  int needs_ = 0;
};

}  // namespace gamecert::positional
