// The judge for monotone games whose winning sets are listed: maker-breaker games and races.
#pragma once

#include <cmath>

#include "prover/positional/blockade.hpp"
#include "prover/positional/goal_judge.hpp"
#include "prover/positional/paving_walk.hpp"
#include "prover/positional/style.hpp"
#include "prover/positional/tactics.hpp"

namespace gamecert::positional {

/// White's is absent if she wins by default.
using SetIndexes = PerPlayer<std::optional<SetIndex>>;

template <int W>
class SetJudge : public Judge<W> {
 public:
  using Set = Bits<W>;

  SetJudge(const Calculus<W>& calculus, const SetIndexes& sets, Style style)
      : calculus_(calculus),
        style_(style),
        tactics_{Tactics<W>(calculus), Tactics<W>(calculus)},
        blockade_(calculus),
        worth_(calculus.game().board.size()),
        common_(W <= 2 ? worth_.size() : 0) {
    for (const Player player : players) {
      if (sets[player]) tallies_[player].emplace(*sets[player]);
    }
  }

  StepRef<W> look_at(const State<W>& state) override {
    turn_to(state);
    const Turn& turn = calculus_.turn(state.ply);
    for (const Player player : players) {
      if (nearest_[player] == 0) return sprint(player, state, tallies_[player]->first(0));
    }
    for (const Player player : players) {
      const Tally* rival = tally(opponent(player));
      const bool suffices = !tally(player) || calculus_.contest().blocking_is_enough(player);
      const int nearest = nearest_[opponent(player)];
      if (rival && suffices && (nearest == unlimited || nearest > turn.allows[player].horizon)) {
        return blockade_.leaf(Rule::block, player, state, *rival);
      }
    }
    if (turn.run == 0) return GoalJudge<W>(calculus_).look_at(state);
    if (StepRef<W> win = quick_win()) return win;
    for (const Player player : players) {
      const Tally* rival = tally(opponent(player));
      if (!turn.allows[player].may_block || rival->potential(turn.allows[player].horizon) >= 0.5) continue;
      StepRef<W> leaf = blockade_.leaf(Rule::potential, player, state, *rival);
      if (calculus_.applies(*leaf, state.ply)) return leaf;
    }
    return nullptr;
  }

  void add_threats(Set& must_play, Steps<W>& threats) override {
    const State<W> passed{state_.stones, state_.ply + 1};
    const Turn& next = calculus_.turn(passed.ply);
    const Player player = next.mover;
    if (player == calculus_.turn(state_.ply).mover || !tally(player)) return;
    const auto take = [&](StepRef<W> threat) {
      if (must_play.subset_of(threat->zone)) return false;
      must_play &= threat->zone;
      threats.push_back(std::move(threat));
      return true;
    };
    if (nearest_[player] > next.run) {
      sequences(passed, [&](StepRef<W> threat) { return take(std::move(threat)) && must_play.empty(); });
      return;
    }
    tally(player)->for_each(nearest_[player], [&](int set) {
      // In a race, the zone also has cells that only keep the mover from winning first. Other such cells do as well.
      while (!must_play.empty() && take(sprint(player, passed, set, must_play)) && tally(opponent(player)) &&
             must_play.size() > nearest_[player]) {
      }
    });
  }

  StepRef<W> look_closer(const Set& must_play) override {
    const Player player = calculus_.turn(state_.ply).mover;
    const Allowance& allows = calculus_.turn(state_.ply).allows[player];
    if (style_ != Style::defence || !allows.may_block || calculus_.turn(state_.ply).restricted) return nullptr;
    const Tally& rival = *tally(opponent(player));
    open_sets_.clear();
    for (int missing = 1; missing <= std::min(rival.largest(), allows.horizon); ++missing) {
      rival.for_each(missing, [&](int set) {
        for (Cell cell : rival.sets().cells(set)) {
          if (free_.contains(cell)) open_sets_.add(cell);
        }
        open_sets_.finish();
      });
    }
    const std::uint64_t before = walk_.work();
    std::optional<Paving> paving = walk_.find(open_sets_, 4 * open_sets_.size());
    this->work += (walk_.work() - before) / 2;
    shortfall_ = walk_.shortfall();
    if (!paving) return nullptr;
    const Cell stone = paving->stone.value_or(must_play.front());
    std::erase_if(paving->pairs, [&](Pair pair) { return pair.first == stone || pair.second == stone; });
    State<W> next{state_.stones, state_.ply + 1};
    next.stones[player].insert(stone);
    Tally blocked = rival;
    blocked.block(stone);
    StepRef<W> leaf = blockade_.leaf(Rule::block, player, next, blocked, std::move(paving->pairs));
    return calculus_.applies(*leaf, next.ply) ? calculus_.play(stone, std::move(leaf), state_.ply) : nullptr;
  }

  void list_moves(const Set& candidates, Moves& moves) override {
    const Player mover = calculus_.turn(state_.ply).mover;
    const Player other = opponent(mover);
    weigh();
    for (Cell cell : candidates) {
      if (worth_[index(cell)] > 0 && !dominated(cell, candidates)) moves.push_back({cell});
    }
    if (moves.empty()) {
      for (Cell cell : candidates) moves.push_back({cell});
    }
    std::ranges::sort(moves, std::greater{},
                      [&](const Move& move) { return std::pair(worth_[index(move.cell)], move.cell); });
    const float best = worth_[index(moves.front().cell)] + 1e-9F;
    if (style_ == Style::attack) {
      const std::size_t width = mover == Player::black ? 12 : 4;
      const float many = static_cast<float>(candidates.size());
      if (moves.size() > width) moves.resize(width);
      for (Move& move : moves) {
        const float worth = worth_[index(move.cell)];
        if (mover == Player::black) {
          const float after = potential_ + 1.5F * worth;
          move.numbers.black = 1 + 3 * std::pow(4 / after, 3) * std::pow(best / worth, 2);
          move.numbers.white = 1;
        } else {
          const float after = std::max(potential_ - worth, potential_ / 8) * 1.5F;
          move.numbers.black = (1 + 3 * std::pow(4 / after, 3)) * std::pow(many / moves.size(), 0.5F);
          move.numbers.white = std::pow(best / worth, 2);
        }
      }
      return;
    }
    for (Move& move : moves) {
      move.numbers[mover] = std::pow(best / (worth_[index(move.cell)] + best / 64), 2);
      move.numbers[other] = 1;
      if (style_ == Style::defence && calculus_.turn(state_.ply).allows[mover].may_block) {
        move.numbers[mover] *= std::pow(static_cast<float>(shortfall_), 1);
      }
    }
  }

 private:
  static constexpr std::array players{Player::black, Player::white};

  const Tally* tally(Player player) const { return tallies_[player] ? &*tallies_[player] : nullptr; }

  void turn_to(const State<W>& state) {
    state_ = state;
    free_ = calculus_.free(state);
    for (const Player player : players) {
      nearest_[player] = unlimited;
      if (!tallies_[player]) continue;
      Tally& sets = *tallies_[player];
      sets.clear();
      for (Cell cell : state.stones[opponent(player)]) sets.block(cell);
      for (Cell cell : state.stones[player]) sets.fill(cell);
      nearest_[player] = sets.nearest();
      this->work += 1 + sets.sets().words() / 4;
    }
  }

  StepRef<W> sprint(Player player, const State<W>& state, int set, const Set& avoid = {}) {
    return tactics_[player].sprint(player, state, tally(player)->sets().cells(set), tally(opponent(player)), avoid);
  }

  /// Offers threat sequences for whoever moves in `state`, which has the present stones.
  template <class Take>
  void sequences(const State<W>& state, const Take& take) {
    const Turn& turn = calculus_.turn(state.ply);
    const Allowance& allows = turn.allows[turn.mover];
    if (nearest_[turn.mover] != 2 || !allows.may_reach || allows.moves < 2 || turn.restricted) return;
    const int forcing = std::min<int>(allows.moves - 2, 3);
    const std::uint64_t before = tactics_[turn.mover].positions();
    tactics_[turn.mover].sequences(turn.mover, state, *tally(turn.mover), forcing, take);
    this->work += (tactics_[turn.mover].positions() - before) / 4;
  }

  StepRef<W> quick_win() {
    const Turn& turn = calculus_.turn(state_.ply);
    const int nearest = nearest_[turn.mover];
    if (turn.restricted) return nullptr;
    if (nearest <= turn.run) return sprint(turn.mover, state_, tally(turn.mover)->first(nearest));
    StepRef<W> win;
    sequences(state_, [&](StepRef<W> found) {
      win = std::move(found);
      return true;
    });
    return win;
  }

  /// Gives each free cell the weight of the live sets through it. Far sets are left out where near ones abound.
  void weigh() {
    std::ranges::fill(worth_, 0);
    std::ranges::fill(common_, free_);
    potential_ = 0;
    const Turn& turn = calculus_.turn(state_.ply);
    for (const Player player : players) {
      if (!tally(player)) continue;
      const Tally& sets = *tally(player);
      const float base = 2.5F;
      float weight = player == turn.mover || !tally(turn.mover) ? 1 : 1;
      int seen = 0;
      for (int missing = 1; missing <= std::min(sets.largest(), turn.allows[player].moves); ++missing) {
        weight /= base;
        const int count = sets.count(missing);
        if (seen > 0 && seen + count > 500) break;
        seen += count;
        potential_ += static_cast<float>(count) * weight;
        sets.for_each(missing, [&](int set) { add_weight(sets.sets().cells(set), weight); });
      }
      this->work += seen / 64;
    }
  }

  void add_weight(std::span<const Cell> cells, float weight) {
    for (Cell cell : cells) worth_[index(cell)] += weight;
    if constexpr (W <= 2) {
      Set set;
      for (Cell cell : cells) set.insert(cell);
      for (Cell cell : set& free_) common_[index(cell)] &= set;
    }
  }

  /// Whether another candidate lies in every live set that this one does, and so is at least as good. The calculus has
  /// no rule for that, so such a move is only put off: it is seldom in the zone that answers the better one.
  bool dominated(Cell cell, const Set& candidates) const {
    if (common_.empty()) return false;
    for (Cell other : (common_[index(cell)] & candidates).without(cell)) {
      if (other < cell || !common_[index(other)].contains(cell)) return true;
    }
    return false;
  }

  const Calculus<W>& calculus_;
  Style style_;
  PerPlayer<Tactics<W>> tactics_;
  Blockade<W> blockade_;
  PavingWalk walk_;
  OpenSets open_sets_;
  int shortfall_ = 1;

  State<W> state_;
  Set free_;
  PerPlayer<std::optional<Tally>> tallies_;
  PerPlayer<int> nearest_;
  float potential_ = 0;
  std::vector<float> worth_;
  std::vector<Set> common_;  // By cell, the free cells that lie in all its live sets. Kept on small boards only.
};

}  // namespace gamecert::positional
