#include "prover/pairing/search.hpp"

#include <random>

#include "prover/pairing/judge.hpp"

namespace gamecert {
namespace {

int distance(const Board& board, Cell a, Cell b) {
  if (board.layout() == Board::Layout::named) return 1;
  const Point d = board.point(a) - board.point(b);
  return std::max(
      {std::abs(d.x), std::abs(d.y), std::abs(board.layout() == Board::Layout::hexagons ? d.x + d.y : d.z)});
}

}  // namespace

PairingSearch::PairingSearch(Task task, const Budget& budget, std::optional<Repetition> repetition)
    : task_(std::move(task)),
      budget_(budget),
      repetition_(std::move(repetition)),
      free_(task_.game.free(task_.game.start)),
      solver_(budget),
      by_orbit_(task_.game.board.size()) {
  if (!task_.blocks || !task_.goal().sets()) return;
  for (const CellSet& set : task_.goal().sets()->sets) {
    if (!set.meets(task_.need)) require_pair_in(set & free_);
  }
}

PairingSearch::Candidate& PairingSearch::candidate(Cell a, Cell b) {
  const Board& board = task_.game.board;
  const auto orbit = [&](Cell cell) { return repetition_ ? repetition_->orbit(cell) : index(cell); };
  const Point step = repetition_ ? board.point(b) - board.point(a) : Point{index(b)};
  const auto [entry, is_new] = candidates_.try_emplace({orbit(a), step.x, step.y, step.z});
  Candidate& found = entry->second;
  if (!is_new) return found;
  found = {Literal{++variables_}, distance(board, a, b), {{a, b}}};
  solver_.prefer(-found.literal);
  if (repetition_ && !repetition_->allowed(board.point(a), board.point(b))) solver_.add({-found.literal});
  for (const Cell end : {a, b}) {
    for (const Literal rival : by_orbit_[orbit(end)]) solver_.add({-rival, -found.literal});
    by_orbit_[orbit(end)].push_back(found.literal);
  }
  for (const Cell from : repetition_ ? free_ : CellSet{}) {
    const std::optional<Cell> to = board.at(board.point(from) + step);
    if (to && from != a && orbit(from) == orbit(a)) found.copies.push_back({from, *to});
  }
  return found;
}

void PairingSearch::require_pair_in(const CellSet& witness) {
  budget_.check();
  Clause clause;
  for (const Cell b : witness) {
    for (const Cell a : witness& CellSet::first(index(b))) clause.push_back(candidate(a, b).literal);
  }
  std::sort(clause.begin(), clause.end());
  clause.erase(std::unique(clause.begin(), clause.end()), clause.end());
  if (!clauses_.insert(clause).second) return;
  solver_.add(clause);
  witnesses_.push_back(witness);
}

std::vector<Pair> PairingSearch::copies_of(const std::vector<const Candidate*>& chosen) const {
  std::vector<Pair> all;
  for (const Candidate* one : chosen) all.insert(all.end(), one->copies.begin(), one->copies.end());
  return all;
}

// Of a few orders in which to drop cells, the one that leaves fewest gives the strongest clause.
CellSet PairingSearch::threat(CellSet kept) {
  std::vector<Cell> order;
  for (const Cell cell : free_ - kept) order.push_back(cell);
  std::minstd_rand random(++rotation_);
  CellSet least = free_ - kept;
  for (int round = 0; round < 3; ++round) {
    for (std::size_t i = order.size(); i > 1; --i) std::swap(order[i - 1], order[random() % i]);
    CellSet spare = kept;
    for (const Cell cell : order) {
      if (!task_.done(spare.with(cell))) spare.insert(cell);
    }
    if ((free_ - spare).size() < least.size()) least = free_ - spare;
  }
  return least;
}

SatSolver::Result PairingSearch::run(int reach, std::optional<int> conflicts) {
  for (;;) {
    Clause too_far;
    for (const auto& [key, one] : candidates_) {
      if (one.distance > reach) too_far.push_back(-one.literal);
    }
    const SatSolver::Result result = solver_.solve(too_far, conflicts);
    if (result != SatSolver::Result::satisfiable) return result;
    chosen_.clear();
    for (const auto& [key, one] : candidates_) {
      if (solver_.holds(one.literal)) chosen_.push_back(&one);
    }
    const std::optional<CellSet> kept = beat_pairs(task_, copies_of(chosen_), budget_);
    if (!kept) return result;
    require_pair_in(threat(*kept));
  }
}

std::vector<Pair> PairingSearch::pairs() {
  for (std::size_t i = chosen_.size(); i-- > 0;) {
    std::vector<const Candidate*> fewer = chosen_;
    fewer.erase(fewer.begin() + static_cast<long>(i));
    if (!beat_pairs(task_, copies_of(fewer), budget_)) chosen_ = fewer;
  }
  std::vector<Pair> result;
  result.reserve(chosen_.size());
  for (const Candidate* one : chosen_) result.push_back(one->copies[0]);
  return result;
}

}  // namespace gamecert
