// The Fork that shows a position lost for its mover, from the opponent's threats: firsts, each of which refutes every
// move outside its zone.
//
// The zones may still share vulnerable cells. Fork then needs those cells. But if the mover takes one, the opponent
// takes its cover, after which Bypass drops the cell from the need; so Move gives a first that refutes this move too.
// The mover may try the others next, so there is one Fork for each subset of them.
#pragma once

#include <vector>

#include "prover/hex/bypass.hpp"
#include "prover/hex/contraction.hpp"

namespace gamecert::hex {

template <int Words>
class Refutation {
 public:
  using Set = Bits<Words>;
  using Steps = Lemma<Words>;
  using Ref = typename Steps::Ref;
  static constexpr int max_left = 4;  // With more vulnerable cells, it is cheaper to search one.

  /// The opponent owns `own`. `left` are the free cells in all zones of `threats`, and `view` has a cover for each.
  Refutation(const Graph<Words>& graph, const Contraction<Words>& view, const Set& own, const Set& free,
             const std::vector<Ref>& threats, const Set& left)
      : graph_(graph), view_(view), own_(own), free_(free), threats_(threats), left_(left) {}

  Ref lemma() { return needing({}); }

 private:
  /// A second that needs, of the free cells, at most these.
  Ref needing(const Set& taken) {
    for (const auto& [cells, known] : done_) {
      if (cells == taken) return known;
    }
    std::vector<Ref> firsts = threats_;
    for (Cell move : left_ - taken) {
      const Cell reply = cover(move, taken);
      const Bypass<Words> bypass(graph_, own_.with(reply), needing(taken.with(move)));
      Ref second = bypass.drop(Set::of(move), false);
      firsts.push_back(taken.contains(reply) ? std::move(second) : Steps::move(reply, std::move(second)));
    }
    return done_.emplace_back(taken, Steps::fork(firsts)).second;
  }

  /// A cover that adds nothing to the zone, if there is one.
  Cell cover(Cell move, const Set& taken) const {
    const Set covers = view_.covers(move, free_);
    if (covers.meets(taken)) return (covers & taken).front();
    for (const Ref& threat : threats_) {
      if (covers.meets(threat->zone)) return (covers & threat->zone).front();
    }
    return covers.front();
  }

  const Graph<Words>& graph_;
  const Contraction<Words>& view_;
  Set own_;
  Set free_;
  const std::vector<Ref>& threats_;
  Set left_;
  std::vector<std::pair<Set, Ref>> done_;
};

}  // namespace gamecert::hex
