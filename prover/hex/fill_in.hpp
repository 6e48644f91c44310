// Fill-in: gives a player the cells that he may as well own. They are his dead cells and captured pairs (see
// contraction.hpp), and the regions of a decomposition: free cells that border on only two of his anchors, and connect
// them. The search goes on from the filled position. A lemma for the other player holds there all the more; a lemma for
// this one gets a Bypass for each fill that it needs, last fill first.
#pragma once

#include <vector>

#include "prover/hex/arena.hpp"
#include "prover/hex/bypass.hpp"
#include "prover/hex/contraction.hpp"

namespace gamecert::hex {

/// An H-search for each player who has a graph.
template <int Words>
using Searches = PerPlayer<std::optional<Connections<Words>>>;

/// The fills that led to a position.
template <int Words>
class FillLog {
 public:
  using Set = Bits<Words>;
  using Ref = typename Lemma<Words>::Ref;

  struct Fill {
    Player player;
    Set own;  // Before the fill.
    Set cells;
    bool captured = false;
    // For a captured region: the groups inside it, the anchors around it and the connection between them.
    Set inner{};
    std::array<Anchor<Words>, 2> ends{};
    Ref full{};
  };

  void add(Fill fill) { fills_.push_back(std::move(fill)); }

  /// Turns a winning lemma for the filled position into one for the position before.
  Ref undo(const Arena<Words>& arena, Ref lemma) const {
    for (auto fill = fills_.rbegin(); fill != fills_.rend(); ++fill) {
      if (fill->player != lemma->player || !lemma->need.meets(fill->cells)) continue;
      const Bypass<Words> bypass(*arena.graph(fill->player), fill->own, lemma);
      lemma = fill->full ? bypass.drop_region(fill->cells | fill->inner, fill->ends, fill->full)
                         : bypass.drop(fill->cells, fill->captured);
    }
    return lemma;
  }

 private:
  std::vector<Fill> fills_;
};

/// A position with each player's contraction.
template <int Words>
class Field {
 public:
  using Set = Bits<Words>;

  void reset(const Arena<Words>& arena, const Stones<Words>& stones) {
    arena_ = &arena;
    stones_ = stones;
    free_ = arena.free(stones);
    changed_ = Set();
    unsure_ = {};
    for (Player player : players) {
      if (arena.graph(player)) views_[player].reset(*arena.graph(player), stones[player], free_);
    }
  }

  const Stones<Words>& stones() const { return stones_; }
  const Set& free() const { return free_; }
  /// Only for a player who has a graph.
  const Contraction<Words>& view(Player player) const { return views_[player]; }

  /// Those of the moves that `killer` could make useless with one stone.
  Set vulnerable(Player killer, const Set& moves) const {
    Set found;
    for (Cell move : moves) {
      if (arena_->graph(killer) && !views_[killer].covers(move, free_).empty()) found.insert(move);
    }
    return found;
  }

  /// Makes a move in a filled position, and fills in what follows from it. `log` may be null.
  void play(Player mover, Cell move, Searches<Words>& searches, FillLog<Words>* log) {
    place(mover, move);
    fill(mover, searches, log);
  }

  /// Fills in a position of any kind.
  void fill_everywhere(Player mover, Searches<Words>& searches, FillLog<Words>& log) {
    unsure_ = {free_, free_};
    changed_ = free_;
    fill(mover, searches, &log);
  }

 private:
  using Fill = typename FillLog<Words>::Fill;
  static constexpr std::array players{Player::black, Player::white};

  void place(Player player, Cell cell) {
    stones_[player].insert(cell);
    free_.erase(cell);
    changed_.insert(cell);
    const Player other = opponent(player);
    if (arena_->graph(player)) unsure_[player] |= views_[player].take(cell, free_);
    if (arena_->graph(other)) unsure_[other] |= views_[other].near(cell, free_);
  }

  void fill(Player first, Searches<Words>& searches, FillLog<Words>* log) {
    while (!over()) {
      if (fill_cells(first, log) || fill_cells(opponent(first), log)) continue;
      if (!fill_a_region(searches, log)) return;
    }
  }

  bool over() const { return views_.black.joined() || views_.white.joined(); }

  void apply(Fill fill, FillLog<Words>* log) {
    for (Cell cell : fill.cells) place(fill.player, cell);
    if (log) log->add(std::move(fill));
  }

  /// Fills one dead cell or captured pair, if there is one.
  bool fill_cells(Player player, FillLog<Words>* log) {
    if (!arena_->graph(player)) return false;
    const Contraction<Words>& view = views_[player];
    for (Cell cell : unsure_[player] & free_) {
      unsure_[player].erase(cell);
      const Set covers = view.covers(cell, free_);
      if (view.dead(cell, covers, free_)) {
        apply({player, stones_[player], Set::of(cell)}, log);
        return true;
      }
      for (Cell cover : covers) {
        if (!view.twins(cell, cover, free_)) continue;
        apply({player, stones_[player], Set::of(cell).with(cover), true}, log);
        return true;
      }
    }
    return false;
  }

  /// Free cells touch alike in both graphs, so Black's serves to find the regions.
  bool fill_a_region(Searches<Words>& searches, FillLog<Words>* log) {
    const Graph<Words>& graph = *arena_->graph(Player::black);
    for (Set seeds = (graph.around(changed_) | changed_) & free_; !seeds.empty();) {
      const Set region = graph.flood(Set::of(seeds.front()), free_).cells;
      if (region == free_) break;
      for (Player player : players) {
        if (searches[player] && fill_region(player, region, *searches[player], log)) return true;
      }
      seeds -= region;
    }
    return false;
  }

  bool fill_region(Player player, const Set& region, Connections<Words>& search, FillLog<Words>* log) {
    const Graph<Words>& graph = *arena_->graph(player);
    Fill fill{player, stones_[player], region};
    std::size_t ends = 0;
    const auto border_on = [&](Anchor<Words> anchor) {
      anchor.liberties &= region;
      if (anchor.liberties.empty()) return;
      if (ends < fill.ends.size()) fill.ends[ends] = anchor;
      ++ends;
    };
    Set border = graph.around(region) & fill.own;
    for (int t = 0; t < 2; ++t) {
      const auto side = Anchor<Words>::terminal(graph, t, fill.own, free_);
      border_on(side);
      border -= side.stones;
    }
    if (ends == 2) return false;  // That is the game itself.
    while (!border.empty() && ends <= 2) {
      const auto group = Anchor<Words>::group(graph, border.front(), fill.own, free_);
      border -= group.stones;
      if (group.liberties.subset_of(region)) {
        fill.inner |= group.stones;
      } else {
        border_on(group);
      }
    }
    if (ends > 2) return false;
    if (ends == 2) {
      search.search(fill.ends[0], fill.ends[1], fill.inner, region, region);
      if (!search.connected()) return false;
      if (log) fill.full = search.connection();
    }
    apply(std::move(fill), log);
    return true;
  }

  const Arena<Words>* arena_ = nullptr;
  Stones<Words> stones_;
  Set free_;
  Set changed_;
  PerPlayer<Set> unsure_;  // The cells that may have become dead or captured.
  PerPlayer<Contraction<Words>> views_;
};

}  // namespace gamecert::hex
