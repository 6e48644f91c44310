// One player's winning lemmas, to be found again in any position that they fit. A lemma speaks only of its need and
// zone, so it settles far more positions than the one it came from.
//
// Lemmas are shelved 512 at a time, and a shelf has one bitmap for each cell: the lemmas that use it. The bitmaps of
// the opponent's stones rule out nearly all lemmas at once. Any thread may read or add.
//
// A look-up reads every shelf, so old lemmas must go. They are racked by the work that they took, and a rack forgets
// only for its own newcomers. Dear lemmas are few, and so outlast the longest search.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <deque>
#include <mutex>
#include <shared_mutex>
#include <vector>

#include "prover/links/lemma.hpp"
#include "prover/search/brief_mutex.hpp"

namespace gamecert::hex {

template <int Words>
class Library {
 public:
  using Set = Bits<Words>;
  using Ref = typename Lemma<Words>::Ref;

  /// Beyond about `capacity` lemmas in a rack, its oldest are forgotten.
  Library(int cells, std::size_t capacity) : cells_(cells), max_shelves_(capacity / shelf_size + 1) {}

  /// It took that many `positions` to find.
  void add(Ref lemma, std::uint32_t positions) {
    const std::unique_lock lock(mutex_);
    Rack& rack = racks_[std::min<std::size_t>((std::bit_width(positions) + 2) / 4, racks_.size() - 1)];
    if (rack.empty() || rack.front().needs.size() == shelf_size) {
      if (rack.size() == max_shelves_) rack.pop_back();
      rack.emplace_front(cells_);
    }
    Shelf& shelf = rack.front();
    const Cell place{static_cast<int>(shelf.needs.size())};
    for (Cell cell : lemma->need | lemma->zone) shelf.users[index(cell)].insert(place);
    shelf.needs.push_back(lemma->need);
    shelf.numbers.push_back(added_++);
    shelf.lemmas.push_back(std::move(lemma));
  }

  /// Calls `visit(lemma, missing)` for each lemma that the opposing stones leave alone, and of whose need `own` misses
  /// nothing or, if it is a second, one cell. Skips the first `seen` lemmas ever added, and returns how many there are.
  template <class Visit>
  std::uint64_t look_up(const Set& own, const Set& opposing, std::uint64_t seen, Visit visit) const {
    const std::shared_lock lock(mutex_);
    for (const Rack& rack : racks_) {
      for (auto shelf = rack.begin(); shelf != rack.end() && shelf->numbers.back() >= seen; ++shelf) {
        const Shelf& next = std::next(shelf) == rack.end() ? *shelf : *std::next(shelf);
        shelf->read(shelf->unspoilt(opposing, next), own, seen, visit);
      }
    }
    return added_;
  }

 private:
  using Bitmap = Bits<8>;
  static constexpr std::size_t shelf_size = Bitmap::capacity;

  struct alignas(sizeof(Bitmap)) Users : Bitmap {};  // One cache line.

  struct Shelf {
    /// An allocation may stop the search, so all come before the shelf is in its rack.
    explicit Shelf(int cells) : users(cells) {
      needs.reserve(shelf_size);
      numbers.reserve(shelf_size);
      lemmas.reserve(shelf_size);
    }

    /// The places that the stones leave alone. A large library does not stay in the cache, so the `next` shelf is
    /// fetched meanwhile.
    Bitmap unspoilt(const Set& opposing, const Shelf& next) const {
      Bitmap spoilt;
      for (Cell cell : opposing) {
        __builtin_prefetch(&next.users[index(cell)]);
        spoilt |= users[index(cell)];
      }
      return Bitmap::all() - spoilt;
    }

    /// The rest of `look_up`, for those places.
    template <class Visit>
    void read(const Bitmap& places, const Set& own, std::uint64_t seen, Visit& visit) const {
      for (Cell bit : places) {
        const std::size_t place = index(bit);
        if (place >= needs.size()) break;
        const Set missing = needs[place] - own;
        if ((!missing.empty() && !missing.without(missing.front()).empty()) || numbers[place] < seen) continue;
        if (missing.empty() || !lemmas[place]->first) visit(lemmas[place], missing);
      }
    }

    std::vector<Users> users;  // By cell.
    std::vector<Set> needs;
    std::vector<std::uint64_t> numbers;  // How many lemmas came before each.
    std::vector<Ref> lemmas;
  };
  using Rack = std::deque<Shelf>;  // The newest shelf first.

  int cells_;
  std::size_t max_shelves_;
  mutable BriefMutex<std::shared_mutex> mutex_;
  std::array<Rack, 5> racks_;  // For 1 position, and then from 2, 32, 512 and 8,192.
  std::uint64_t added_ = 0;
};

}  // namespace gamecert::hex
