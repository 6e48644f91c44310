// The proofs worth keeping, found again by need and zone. A table of positions only knows a position it has seen; the
// library knows every position that an old proof covers, wherever the opponent's other stones lie.
//
// Steps are shelved by need, and a look-up reads only the shelves inside the player's stones. A dear proof is also
// filed under each of its images, so that a look-up need not turn the position. Any thread may use it.
#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <mutex>
#include <shared_mutex>
#include <utility>

#include "prover/positional/calculus.hpp"
#include "prover/positional/mappings.hpp"
#include "prover/positional/need_index.hpp"

namespace gamecert::positional {

template <int W>
class Library {
 public:
  using Set = Bits<W>;

  Library(const Calculus<W>& calculus, const Mappings& mappings, std::size_t byte_limit)
      : calculus_(calculus), mappings_(mappings), byte_limit_(byte_limit), exact_(!calculus.game().monotone()) {}

  /// Keeps the step if finding it again would cost more than filing it.
  void offer(const StepRef<W>& step) {
    if (step->size < least_size_ && step->rule != Rule::cite) return;
    const std::unique_lock lock(mutex_);
    if (bytes() > byte_limit_) thin_out();
    ++size_;
    keep(step);
  }

  /// Lets go of half its steps, once for each rise in the budget's pressure.
  void shrink(int pressure) {
    const std::unique_lock lock(mutex_);
    if (std::exchange(pressure_, pressure) == pressure) return;
    byte_limit_ = std::min(byte_limit_, bytes());
    thin_out();
  }

  /// A step that covers the position, or null. Only a cited one can be for the player who is not to move.
  StepRef<W> covering(const State<W>& state, const Unread& unread) const {
    const std::shared_lock lock(mutex_);
    const Player mover = calculus_.turn(state.ply).mover;
    const Set free = calculus_.free(state);
    StepRef<W> found;
    const auto look_up = [&](Player player, const Unread& among) {
      return visit(state, player, among, [&](const Entry& entry) {
        if (!calculus_.applies(*steps_[entry.step], state.ply) || (exact_ && !(entry.zone == free))) return false;
        found = fetch(entry);
        return true;
      });
    };
    if (!look_up(mover, unread) && has_citations_) look_up(opponent(mover), {});
    return found;
  }

  /// Narrows the mover's must-play by the opponent's steps that would cover the position if he passed.
  void add_threats(const State<W>& state, const Unread& unread, Set& must_play, Steps<W>& threats) const {
    if (exact_) return;
    const std::shared_lock lock(mutex_);
    const Player mover = calculus_.turn(state.ply).mover;
    visit(state, opponent(mover), unread, [&](const Entry& entry) {
      if (must_play.subset_of(entry.zone) || !calculus_.applies(*steps_[entry.step], state.ply + 1)) return false;
      must_play &= entry.zone;
      threats.push_back(fetch(entry));
      return must_play.empty();
    });
  }

  std::size_t size() const { return size_; }

 private:
  static constexpr int as_it_is = -1;

  struct Entry {
    Set zone;
    std::uint64_t age;
    int step;
    int mapping;
  };

  struct Shelf {
    std::vector<Entry> entries;  // The oldest first.
    Set core = Set::all();       // In the zone of every entry.
  };

  std::size_t bytes() const { return bytes_ + needs_.black.bytes() + needs_.white.bytes(); }

  void keep(const StepRef<W>& step) {
    if (step->rule == Rule::cite) has_citations_ = true;
    bytes_ += 4 * sizeof(Step<W>);
    steps_.push_back(step);
    file(step->need, step->zone, as_it_is);
    const auto pays_for = [&](int images) { return step->size >= 2 * static_cast<float>(images); };
    const int maps = pays_for(mappings_.size())           ? mappings_.size()
                     : pays_for(mappings_.permutations()) ? mappings_.permutations()
                                                          : 0;
    for (int mapping = 0; mapping < maps; ++mapping) {
      if (!mappings_.carries(mapping, *step)) continue;
      const std::optional<Set> zone = mappings_.image(mapping, step->zone);
      const std::optional<Set> need = zone ? mappings_.image(mapping, step->need) : std::nullopt;
      if (need && zone) file(*need, *zone, mapping);
    }
  }

  /// Keeps only the dearer half, and from now on takes only steps that are as dear.
  void thin_out() {
    const Steps<W> old = std::exchange(steps_, {});
    std::vector<float> sizes{least_size_};
    for (const StepRef<W>& step : old) sizes.push_back(step->size);
    sort_by(sizes, std::identity{});
    least_size_ = std::max<float>(least_size_, sizes[sizes.size() / 2] + 1);
    needs_ = {};
    shelves_ = {};
    bytes_ = 0;
    for (const StepRef<W>& step : old) {
      if (step->size >= least_size_ || step->rule == Rule::cite) keep(step);
    }
    byte_limit_ = std::max(byte_limit_, bytes() + bytes() / 4);
  }

  StepRef<W> fetch(const Entry& entry) const {
    return entry.mapping == as_it_is ? steps_[entry.step] : mappings_.image(entry.mapping, steps_[entry.step]);
  }

  /// Whether `a` applies at every ply where `b` does.
  bool serves_for(const Step<W>& a, const Step<W>& b) const {
    if (a.form != b.form || a.blocks != b.blocks || exact_) return false;
    if (a.form == Form::fact) return calculus_.turn(a.ply).stage == calculus_.turn(b.ply).stage;
    return calculus_.game().last_ply() == unlimited || (a.height <= b.height && a.horizon >= b.horizon);
  }

  /// Files the newest step.
  void file(const Set& need, const Set& zone, int mapping) {
    const Step<W>& step = *steps_.back();
    thread_local std::vector<Cell> cells;
    list(need, cells);
    std::vector<Shelf>& shelves = shelves_[step.player];
    const int number = needs_[step.player].enter(cells, size_ - 1);
    if (number == std::ssize(shelves)) {
      shelves.emplace_back();
      bytes_ += 2 * sizeof(Shelf);
    }
    Shelf& shelf = shelves[number];
    for (const Entry& old : shelf.entries) {
      if (old.zone.subset_of(zone) && serves_for(*steps_[old.step], step)) return;
    }
    std::erase_if(shelf.entries,
                  [&](const Entry& old) { return zone.subset_of(old.zone) && serves_for(step, *steps_[old.step]); });
    shelf.core &= zone;
    shelf.entries.push_back({zone, size_ - 1, static_cast<int>(steps_.size()) - 1, mapping});
    bytes_ += 2 * sizeof(Entry);
  }

  /// Calls `take` on the player's unread entries that fit the position, until it returns true. Where an extra stone may
  /// hurt, the need is all of his stones.
  template <class Take>
  bool visit(const State<W>& state, Player player, const Unread& unread, const Take& take) const {
    thread_local std::vector<Cell> stones;
    thread_local std::vector<NeedIndex::Found> found;
    const std::vector<Shelf>& shelves = shelves_[player];
    if (shelves.empty()) return false;
    list(state.stones[player], stones);
    exact_ ? needs_[player].equal_to(stones, found) : needs_[player].inside(stones, unread, found);
    if (found.empty()) return false;
    const Set& other = state.stones[opponent(player)];
    if constexpr (!Set::narrow) list(other, stones);
    // On a large board the opposing stones are few, and are tested one by one.
    const auto spoilt = [&](const Set& zone) {
      return Set::narrow ? zone.meets(other) : std::ranges::any_of(stones, [&](Cell c) { return zone.contains(c); });
    };
    for (const auto [need, from] : found) __builtin_prefetch(&shelves[need]);
    std::erase_if(found, [&](NeedIndex::Found one) { return spoilt(shelves[one.need].core); });
    for (const auto [need, from] : found) __builtin_prefetch(&shelves[need].entries.back());
    for (const auto [need, from] : found) {
      const std::vector<Entry>& entries = shelves[need].entries;
      for (auto entry = entries.rbegin(); entry != entries.rend() && entry->age >= from; ++entry) {
        if (!spoilt(entry->zone) && take(*entry)) return true;
      }
    }
    return false;
  }

  const Calculus<W>& calculus_;
  const Mappings& mappings_;
  std::size_t byte_limit_;
  bool exact_;
  bool has_citations_ = false;
  mutable std::shared_mutex mutex_;
  std::atomic<std::size_t> size_ = 0;
  std::atomic<float> least_size_ = 4;
  int pressure_ = 0;
  std::size_t bytes_ = 0;
  Steps<W> steps_;
  PerPlayer<NeedIndex> needs_;
  PerPlayer<std::vector<Shelf>> shelves_;  // By need.
};

}  // namespace gamecert::positional
