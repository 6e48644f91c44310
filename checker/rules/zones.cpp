// Move, Fork, Chain and Bypass: lemmas from lemmas. The game allowed the premises, so it allows what follows.
#include "checker/rules/rules.hpp"

namespace gamecert {
namespace {

int one_more(int count) { return count == unlimited ? unlimited : count + 1; }

/// Two link lemmas played side by side, with `need` in place of the first one's. He answers in the zone attacked.
Lemma side_by_side(const Lemma& a, const CellSet& need, const Lemma& b) {
  require(a.kind == Lemma::Kind::link && b.kind == Lemma::Kind::link, "only link lemmas can be joined");
  require(a.player == b.player, "the premises belong to different players");
  require(!a.first || !b.first, "he cannot move first in both premises");
  Lemma lemma{a.player, Lemma::Kind::link, a.first || b.first, need | b.need, a.zone | b.zone, {}};
  require((a.zone & b.zone).subset_of(lemma.need), "the zones overlap");
  lemma.zone -= lemma.need;
  return lemma;
}

}  // namespace

// He plays the cell.
Result rule::move(Proof& proof, Step& step) {
  const Cell cell = step.arguments.cell(proof.game().board.size());
  Lemma lemma = step.premise<Lemma>(0, 1);
  require(!lemma.first, "the premise already has him move first");
  lemma.first = true;
  lemma.need.erase(cell);
  lemma.zone.insert(cell);
  lemma.height = one_more(lemma.height);
  return lemma;
}

// The cells common to all zones are his, so any opposing move misses some zone.
Result rule::fork(Proof&, Step& step) {
  Lemma lemma = step.premise<Lemma>(0, step.premises.size());
  CellSet common = lemma.zone;
  for (std::size_t i = 1; i < step.premises.size(); ++i) {
    const auto& branch = step.premise<Lemma>(i, step.premises.size());
    require(branch.player == lemma.player, "the premises belong to different players");
    require(branch.kind == lemma.kind, "the premises have different kinds of goal");
    common &= branch.zone;
    lemma.need |= branch.need;
    lemma.zone |= branch.zone;
    lemma.goal &= branch.goal;
    lemma.height = std::max(lemma.height, branch.height);
    lemma.horizon = std::min(lemma.horizon, branch.horizon);
  }
  lemma.first = false;
  lemma.need |= common;
  lemma.zone -= lemma.need;
  lemma.horizon = one_more(lemma.horizon);
  return lemma;
}

// Both links are made, and they meet at a node that he owns.
Result rule::chain(Proof& proof, Step& step) {
  const Cell middle = step.arguments.cell(count_nodes(proof.game()));
  const auto& left = step.premise<Lemma>(0, 2);
  const auto& right = step.premise<Lemma>(1, 2);
  Lemma lemma = side_by_side(left, left.need.with(middle), right);
  require(left.goal.contains(middle) && right.goal.contains(middle), "the goals do not meet at that node");
  lemma.goal = left.goal | right.goal;
  return lemma;
}

// He plays as if he owned the dropped cells. A path enters and leaves them at nodes that the detour links.
Result rule::bypass(Proof& proof, Step& step) {
  const CellSet dropped = step.arguments.set(count_nodes(proof.game()));
  const auto& main = step.premise<Lemma>(0, 2);
  const auto& detour = step.premise<Lemma>(1, 2);
  Lemma lemma = side_by_side(main, main.need - dropped, detour);
  require(!dropped.meets(main.zone), "a dropped cell is in the zone");
  const CellSet border = proof.game().goal[main.player]->links()->around(dropped) - dropped;
  require((border & (main.need | main.zone | main.goal)).subset_of(detour.goal), "the detour leaves out a neighbour");
  lemma.goal = main.goal - dropped;
  return lemma;
}

}  // namespace gamecert
