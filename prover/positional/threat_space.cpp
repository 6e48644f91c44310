#include "prover/positional/threat_space.hpp"

#include <algorithm>

#include "prover/search/vectorised.hpp"

namespace gamecert::positional {
namespace {

// The proof search finds what lies beyond these.
constexpr std::size_t most_threats = 300;
constexpr int most_alike = 3;    // Derivations of one threat.
constexpr int most_played = 24;  // Lines.

}  // namespace

GAMECERT_VECTORISED int ThreatSpace::search(const Tally& own, const Tally* rival, CellView free, int moves,
                                            const Take& take) {
  own_ = &own;
  rival_ = rival;
  free_ = free;
  moves_ = moves;
  take_ = &take;
  done_ = false;
  plays_left_ = most_played;
  nodes_.clear();
  latest_.fill(none);
  if (own.sets().masks().empty()) {
    for (Cell cell : cells_) local_[index(cell)] = none;
    cells_.clear();
    local_.resize(own.sets().board_size(), none);
  }
  while (!own.sets().masks().empty() && cells_.size() < latest_.size())
    cells_.push_back(static_cast<Cell>(cells_.size()));

  Local dictated = 0;
  if (rival) rival->for_each(1, [&](int set) { dictated |= missing(rival->sets(), set).value_or(~Local{0}); });
  if ((dictated & (dictated - 1)) != 0) return 0;
  own.for_each(2, [&](int set) {
    if (const std::optional<Local> rest = missing(own.sets(), set)) use({}, set, *rest, dictated);
  });
  for (int number = 0; number < std::ssize(nodes_) && !done_; ++number) {
    const Node node = nodes_[number];
    const Line line{node.line.moves, node.line.answers, number};
    extend(line, node.threat.move, node.dictated);
    if (std::popcount(node.dictated) == 1) extend(line, cells_[std::countr_zero(node.dictated)], node.dictated);
  }
  return (static_cast<int>(nodes_.size()) + 4 * (most_played - plays_left_)) / 8;
}

std::optional<ThreatSpace::Local> ThreatSpace::missing(const SetIndex& sets, int set) {
  if (!sets.masks().empty()) return sets.masks()[set] & free_.word(0);
  Local cells = 0;
  for (Cell cell : sets.cells(set)) {
    int& local = local_[index(cell)];
    if (local == none) {
      if (!free_.contains(cell)) continue;
      if (cells_.size() == latest_.size()) return std::nullopt;
      local = static_cast<int>(cells_.size());
      cells_.push_back(cell);
    }
    cells |= Local{1} << local;
  }
  return cells;
}

ThreatSpace::Local ThreatSpace::rival_threats(const Line& line, Cell answer) {
  Local threats = 0;
  rival_->for_each_through(answer, std::popcount(line.answers) + 1, [&](int set) {
    const Local rest = missing(rival_->sets(), set).value_or(~Local{0}) & ~line.answers;
    if ((rest & line.moves) == 0 && (rest & (rest - 1)) == 0) threats |= rest;
  });
  return threats;
}

void ThreatSpace::extend(const Line& line, Cell cell, Local dictated) {
  own_->for_each_through(cell, std::popcount(line.moves) + 3, [&](int set) {
    const std::optional<Local> cells = missing(own_->sets(), set);
    if (!cells || (*cells & line.answers) != 0 || done_) return;
    const Local rest = *cells & ~line.moves;
    const int count = std::popcount(rest);
    if (count <= 2) use(line, set, rest, dictated);
    if (count == 2 || (count == 3 && dictated == 0)) combine(line, set, rest);
  });
}

void ThreatSpace::combine(const Line& line, int set, Local rest) {
  for_each_bit(0, rest, [&](int cell) {
    for (int other = latest_[cell]; other != none && !done_; other = nodes_[other].same_move) {
      const Line& with = nodes_[other].line;
      const Line both{line.moves | with.moves, line.answers | with.answers, line.first, other};
      // Of two nodes, the later one makes the combination. Each move has its own answer.
      if (other >= line.first || ((both.moves | rest) & both.answers) != 0) continue;
      if (std::popcount(both.moves) != std::popcount(both.answers)) continue;
      // A node that dictates a move can only come last, where it wins.
      const Local left = rest & ~with.moves;
      if (nodes_[other].dictated == 0 || (left & (left - 1)) == 0) use(both, set, left, 0);
    }
  });
}

void ThreatSpace::use(const Line& line, int set, Local rest, Local dictated) {
  if ((rest & (rest - 1)) == 0) return play_out(line);
  const int low = std::countr_zero(rest);
  const int high = 63 - std::countl_zero(rest);
  if (std::popcount(line.moves) + 2 > moves_) return;
  if (dictated == 0 || dictated == Local{1} << low) add(line, set, low, high);
  if (dictated == 0 || dictated == Local{1} << high) add(line, set, high, low);
}

void ThreatSpace::add(Line line, int set, int move, int answer) {
  if (nodes_.size() >= most_threats || done_) return;
  line.moves |= Local{1} << move;
  line.answers |= Local{1} << answer;
  int alike = 0;
  bool doubled = false;
  for (int other = latest_[move]; other != none; other = nodes_[other].same_move) {
    const Node& known = nodes_[other];
    const bool implied = (known.line.moves & ~line.moves) == 0 && (known.line.answers & ~line.answers) == 0;
    if (known.threat.answer == cells_[answer] && (implied || ++alike >= most_alike)) return;
    doubled |= known.line.moves == line.moves && known.threat.answer != cells_[answer];
  }
  const Local dictated = rival_ ? rival_threats(line, cells_[answer]) : 0;
  nodes_.push_back({line, {cells_[move], cells_[answer], set}, dictated, latest_[move]});
  latest_[move] = static_cast<int>(nodes_.size()) - 1;
  if (doubled) play_out({line.moves, line.answers, latest_[move]});
}

void ThreatSpace::mark(int node) {
  if (node == none || std::ranges::find(marked_, node) != marked_.end()) return;
  mark(nodes_[node].line.first);
  mark(nodes_[node].line.second);
  marked_.push_back(node);
}

[[gnu::noinline]] void ThreatSpace::play_out(const Line& line) {
  if (done_) return;
  done_ = --plays_left_ <= 0;
  marked_.clear();
  // A node that dictates a move goes last.
  const bool second_last = line.second != none && nodes_[line.first].dictated == 0;
  mark(second_last ? line.first : line.second);
  mark(second_last ? line.second : line.first);
  own_after_ = *own_;
  if (rival_) rival_after_ = *rival_;
  played_.clear();
  for (const int node : marked_) {
    const Cell move = nodes_[node].threat.move;
    if (std::ranges::any_of(played_, [&](const Threat& made) { return made.move == move; })) continue;
    std::array<Threat, 2> threats{};
    const int count = make(move, threats.data());
    if (count == 0 || std::ssize(played_) + 2 > moves_) return;
    played_.insert(played_.end(), threats.begin(), threats.begin() + count);
    if (count == 2) {
      done_ |= (*take_)(played_);
      return;
    }
    own_after_->block(threats[0].answer);
    if (rival_) rival_after_->fill(threats[0].answer);
  }
}

int ThreatSpace::make(Cell move, Threat* threats) {
  const auto taken = [&](Cell cell) {
    return std::ranges::any_of(played_, [&](const Threat& made) { return made.move == cell || made.answer == cell; });
  };
  if (taken(move)) return 0;
  own_after_->fill(move);
  if (rival_) {
    rival_after_->block(move);
    if (rival_after_->any(1)) return 0;
  }
  int count = 0;
  own_after_->for_each_through(move, 1, [&](int set) {
    for (Cell cell : own_->sets().cells(set)) {
      if (!free_.contains(cell) || cell == move || taken(cell)) continue;
      if (count == 0 || (count == 1 && cell != threats[0].answer)) threats[count++] = {move, cell, set};
    }
  });
  return count;
}

}  // namespace gamecert::positional
