// Which moves to try, in what order, and how hard each looks. None of this needs proof: a move that is put off is still
// searched if no refutation deals with it.
//
// Each player's free cells and virtual connections make a circuit between his terminals, as in Anshelevich's Hexy. A
// move's score adds up the currents through its cell and a few counts. The weights are those of a logistic regression
// on some 80,000 positions that this search settled, from random starts on 7x7 and 8x8.
#pragma once

#include <algorithm>
#include <cmath>

#include "prover/hex/circuit.hpp"
#include "prover/hex/fill_in.hpp"
#include "prover/search/proof_search.hpp"

namespace gamecert::hex {

template <int Words>
class Ordering {
 public:
  using Set = Bits<Words>;

  explicit Ordering(const Arena<Words>& arena) : arena_(arena) {}

  /// `searches` have just run on the field's position, and are used up.
  Moves list(const Field<Words>& field, Searches<Words>& searches, Player mover, const Set& must_play) {
    candidates_.clear();
    for (Cell cell : must_play - field.vulnerable(opponent(mover), must_play)) candidates_.push_back({{cell}});
    if (candidates_.empty()) return {};
    for (Player player : {Player::black, Player::white}) {
      if (!searches[player]) continue;
      wire(*arena_.graph(player), *searches[player], field.free());
      for (Candidate& candidate : candidates_) {
        player == mover ? score_attack(candidate, *searches[player]) : score_defence(candidate, *searches[player]);
      }
    }
    drop_dominated(field, searches, mover);
    return with_numbers(mover, prospects(must_play.size(), field.free().size()));
  }

 private:
  struct Candidate {
    Move move;
    float score = 0;  // The logarithm of its chance to be the winning move, up to a constant.
    float own_flow = 0;
    float opposing_flow = 0;
    bool forcing = false;  // It has a full to one of the mover's terminals and a semi to the other.
  };

  static float log_of(float x) { return std::log(x); }

  /// Free cells come first, then the groups, then the terminals.
  void wire(const Graph<Words>& graph, const Connections<Words>& search, const Set& free) {
    places_.resize(graph.size() + search.anchor_count());
    int nodes = 0;
    for (Cell cell : free) places_[index(cell)] = nodes++;
    for (int anchor = search.anchor_count(); anchor-- > 0;) places_[graph.size() + anchor] = nodes++;
    circuit_.reset(nodes);
    // A connection conducts the less, the more cells the opponent can attack it at.
    const auto connect = [&](int a, int b, float strength, int weak_cells) {
      circuit_.connect(places_[a], places_[b], strength / static_cast<float>(1 + weak_cells));
    };
    Set earlier;
    for (Cell cell : free) {
      for (Cell other : graph.neighbours(cell) & earlier) connect(index(cell), index(other), 1, 0);
      for (const auto& bridge : graph.bridges(cell)) {
        if (earlier.contains(bridge.to) && bridge.cells.subset_of(free)) connect(index(cell), index(bridge.to), 1, 2);
      }
      earlier.insert(cell);
    }
    search.each_full([&](int anchor, int node, const Set& common) {
      connect(graph.size() + anchor, node, node < graph.size() ? 2 : 4, common.size());
    });
    circuit_.solve();
  }

  float flow(Cell cell) const { return circuit_.flow(places_[index(cell)]); }
  /// 1 halfway between the terminals' voltages, and 0 at either.
  float midway(Cell cell) const {
    const float share = circuit_.voltage(places_[index(cell)]) / circuit_.resistance();
    return 4 * share * (1 - share);
  }

  void score_attack(Candidate& candidate, const Connections<Words>& search) const {
    const Cell cell = candidate.move.cell;
    const int held = (search.has_full(0, cell) ? 1 : 0) + (search.has_full(1, cell) ? 1 : 0);
    const int follow_ups = held == 0 ? 0 : search.semi_count(search.has_full(0, cell) ? 1 : 0, cell);
    candidate.own_flow = flow(cell);
    candidate.forcing = follow_ups > 0;
    candidate.score +=
        1.46F * log_of(flow(cell) + 0.02F) + 1.8F * midway(cell) + 1.28F * held + 0.78F * log_of(1 + follow_ups);
  }

  void score_defence(Candidate& candidate, const Connections<Words>& search) const {
    const Cell cell = candidate.move.cell;
    int touched = 0;
    for (int anchor = 0; anchor < search.anchor_count(); ++anchor) touched += search.touches(anchor, cell) ? 1 : 0;
    candidate.opposing_flow = flow(cell);
    candidate.score += 5.07F * flow(cell) + log_of(flow(cell) + 0.02F) + 0.73F * midway(cell) + 0.65F * touched;
  }

  /// A move is dominated by one that fills it in for the mover, since that one's refutation must do without the cell.
  void drop_dominated(const Field<Words>& field, Searches<Words>& searches, Player mover) {
    sort();
    Set dominated;
    for (Candidate& candidate : candidates_) {
      const Cell cell = candidate.move.cell;
      if (dominated.contains(cell)) continue;
      next_ = field;
      next_.play(mover, cell, searches, nullptr);
      const Set gained = next_.stones()[mover] & field.free().without(cell);
      dominated |= gained;
      candidate.move.key = position_key(next_.stones(), opponent(mover));
      candidate.score += 1.17F * log_of(1 + gained.size());
    }
    std::erase_if(candidates_, [&](const Candidate& candidate) { return dominated.contains(candidate.move.cell); });
    sort();
  }

  /// The logarithm of the odds that the mover wins.
  float prospects(int must_play, int free) const {
    float own_flow = 0;
    float opposing_flow = 0;
    int forcing = 0;
    for (const Candidate& candidate : candidates_) {
      own_flow = std::max(own_flow, candidate.own_flow);
      opposing_flow = std::max(opposing_flow, candidate.opposing_flow);
      forcing += candidate.forcing ? 1 : 0;
    }
    return 1.91F * log_of(must_play) - 1.09F * log_of(candidates_.size()) - 0.79F * log_of(free) -
           (must_play < free ? 1.04F : 0) + 0.91F * own_flow + 1.76F * opposing_flow + 1.64F * log_of(1 + forcing) -
           1.1F;
  }

  /// The first proof numbers follow the odds and the scores, both much damped.
  Moves with_numbers(Player mover, float log_odds) const {
    const float odds = std::exp(std::clamp(log_odds / 2, -4.0F, 4.0F));
    Moves moves;
    moves.reserve(candidates_.size());
    for (const Candidate& candidate : candidates_) {
      const float lag = std::min(candidates_.front().score - candidate.score, 20.0F);
      Move& move = moves.emplace_back(candidate.move);
      move.numbers[mover] = std::exp(lag / 5) * (1 + 1 / odds) / 2;
      move.numbers[opponent(mover)] = std::exp(-lag / 5) * (1 + odds) / 2;
    }
    return moves;
  }

  void sort() {
    std::sort(candidates_.begin(), candidates_.end(), [](const Candidate& a, const Candidate& b) {
      return a.score != b.score ? a.score > b.score : a.move.cell < b.move.cell;
    });
  }

  const Arena<Words>& arena_;
  std::vector<Candidate> candidates_;
  Circuit circuit_;
  std::vector<int> places_;  // By node of the H-search: its node in the circuit.
  Field<Words> next_;
};

}  // namespace gamecert::hex
