// Turns White's link between the banks of an outline into a block lemma, which has only Leaf, Move and Fork.
//
// Chain and Bypass play lemmas side by side, and a blocker has neither. So the link is played out against every move of
// Black's that matters: a state of play is the Forks that are under way, whose zones are disjoint. There is no search,
// but the states of independent parts multiply.
#pragma once

#include <algorithm>
#include <vector>

#include "prover/hex/arena.hpp"
#include "prover/hex/cuts.hpp"
#include "prover/hex/library.hpp"
#include "prover/links/connections.hpp"

namespace gamecert::hex {

template <int Words>
class Unfolding {
 public:
  using Set = Bits<Words>;
  using Steps = Lemma<Words>;
  using Ref = typename Steps::Ref;

  Unfolding(const Arena<Words>& arena, std::size_t capacity) : arena_(arena), library_(arena.size(), capacity) {}

  /// Null if that takes more than `effort` states, in which case a later call goes on, or if it has `failed`.
  Ref block(const Steps& link, const Set& white, std::uint64_t effort) {
    effort_ = effort;
    failed_ = false;
    return follow(link, white, {}, white);
  }

  /// The link rests on a cited lemma, or does not cut Black's terminals apart.
  bool failed() const { return failed_; }

 private:
  struct Part {
    const Steps* fork;
    Set held;  // What she owns or, under a Bypass, plays as if she owned.

    Set zone() const { return fork->zone - held; }
  };
  using Parts = std::vector<Part>;

  /// Adds the lemma's Forks to the parts, and its first move to `played`.
  void take_apart(const Steps& lemma, Set held, Parts& parts, Set& played) {
    held |= lemma.need;
    if (lemma.rule == Rule::fork) {
      parts.push_back({&lemma, held});
    } else if (lemma.rule == Rule::cite || lemma.rule == Rule::map) {
      failed_ = true;
    } else if (lemma.left) {
      if (lemma.rule == Rule::move) played |= Set::of(Cell{lemma.argument}) - held;
      take_apart(*lemma.left, held, parts, played);
      if (lemma.right) take_apart(*lemma.right, held, parts, played);
    }
  }

  /// She follows the lemma, beside the other parts.
  Ref follow(const Steps& lemma, const Set& held, Parts parts, const Set& white) {
    Set played;
    take_apart(lemma, held, parts, played);
    Ref rest = failed_ ? nullptr : second(parts, white | played);
    return rest && !played.empty() ? Steps::move(played.front(), std::move(rest)) : rest;
  }

  /// A premise of the Fork whose zone misses the cell.
  static const Steps& answer(const Steps& fork, Cell cell) {
    const Steps* rest = &fork;
    while (rest->left->zone.contains(cell)) {
      rest = rest->right.get();
      if (rest->rule != Rule::more) return *rest;
    }
    return *rest->left;
  }

  Ref second(const Parts& parts, const Set& white) {
    Set scope;
    for (const Part& part : parts) scope |= part.zone() - white;
    const Set others = arena_.free({Set(), white});
    std::vector<Ref> firsts;
    Set common = scope;
    Ref known;
    library_.look_up(white, others - scope, 0, [&](const Ref& lemma, const Set& missing) {
      if (missing.empty()) {
        if (!known || lemma->zone.size() < known->zone.size()) known = lemma;
      } else if (!known && !common.subset_of(lemma->zone | missing)) {
        common &= firsts.emplace_back(Steps::move(missing.front(), lemma))->zone;
      }
    });
    if (known) return known;
    const Graph<Words>& graph = *arena_.graph(Player::black);
    if (!graph.joined_by(others)) return remember(cut_lemma(graph, white, others));
    failed_ = scope.empty();
    while (!common.empty()) {
      if (effort_ == 0) return nullptr;
      --effort_;
      const auto attacked = std::ranges::max_element(
          parts, {}, [&](const Part& part) { return part.zone().meets(common) ? part.zone().size() : 0; });
      Parts rest = parts;
      rest.erase(rest.begin() + (attacked - parts.begin()));
      const Cell move = (attacked->zone() & common).front();
      Ref first = follow(answer(*attacked->fork, move), attacked->held, std::move(rest), white);
      if (!first || !first->first) return first;
      common &= firsts.emplace_back(std::move(first))->zone;
    }
    if (failed_) return nullptr;
    return remember(Steps::fork(narrowest(std::move(firsts), scope, [](const Ref& first) { return first->zone; })));
  }

  Ref remember(Ref lemma) {
    library_.add(lemma, 1);
    return lemma;
  }

  const Arena<Words>& arena_;
  Library<Words> library_;
  std::uint64_t effort_ = 0;
  bool failed_ = false;
};

}  // namespace gamecert::hex
