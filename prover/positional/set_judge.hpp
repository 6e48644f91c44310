// The judge for monotone games whose winning sets are listed: maker-breaker games and races.
#pragma once

#include "prover/positional/blockade.hpp"
#include "prover/positional/forecast.hpp"
#include "prover/positional/goal_judge.hpp"
#include "prover/positional/style.hpp"
#include "prover/positional/tactics.hpp"
#include "prover/positional/tallies.hpp"

namespace gamecert::positional {

template <int W>
class SetJudge : public Judge<W> {
 public:
  using Set = Bits<W>;

  SetJudge(const Calculus<W>& calculus, const SetIndexes& sets, Style style, const Weights& weights)
      : calculus_(calculus),
        style_(style),
        weights_(weights),
        tactics_{Tactics<W>(calculus, Player::black), Tactics<W>(calculus, Player::white)},
        blockade_(calculus),
        forecast_(weights.defence.per_shortfall),
        attacker_(calculus.contest().attacker()),
        first_stones_(calculus.game().start[attacker_].size()),
        strays_(calculus.game().strays()),
        tallies_(sets),
        worth_(calculus.game().board.size()) {}

  StepRef<W> look_at(const State<W>& state) override {
    turn_to(state);
    const Turn& turn = calculus_.turn(state.ply);
    for (const Player player : players) {
      if (nearest_[player] == 0) return sprint(player, tally(player)->first(0));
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
    if (!turn.restricted && nearest_[turn.mover] <= turn.run)
      return sprint(turn.mover, tally(turn.mover)->first(nearest_[turn.mover]));
    for (const Player player : players) {
      const Tally* rival = tally(opponent(player));
      if (!turn.allows[player].may_block || rival->potential(turn.allows[player].horizon) >= 0.5) continue;
      StepRef<W> leaf = blockade_.leaf(Rule::potential, player, state, *rival);
      if (calculus_.applies(*leaf, state.ply)) return leaf;
    }
    if (nearest_[turn.mover] != 2) return nullptr;
    StepRef<W> win = tactics_[turn.mover].sequence(state, *tally(turn.mover), tally(opponent(turn.mover)));
    this->work += tactics_[turn.mover].take_work();
    return win;
  }

  void turn_to(const State<W>& state) override {
    state_ = state;
    walk_ = nullptr;
    free_ = calculus_.free(state);
    this->work += 1 + tallies_.turn_to(state.stones);
    for (const Player player : players) nearest_[player] = tally(player) ? tally(player)->nearest() : unlimited;
  }

  void add_threats(Set& must_play, Steps<W>& threats) override {
    const State<W> passed{state_.stones, state_.ply + 1};
    const Turn& next = calculus_.turn(passed.ply);
    const Player player = next.mover;
    if (player == calculus_.turn(state_.ply).mover || !tally(player)) return;
    const Tally* rival = tally(opponent(player));
    if (nearest_[player] <= next.run) {
      tally(player)->for_each(nearest_[player], [&](int set) {
        tactics_[player].threaten(passed, tally(player)->sets().cells(set), rival, must_play, threats);
      });
    } else if (nearest_[player] == 2) {
      tactics_[player].threaten(passed, *tally(player), rival, must_play, threats);
      this->work += tactics_[player].take_work();
    }
  }

  void make_good(const State<W>& state, Steps<W>& threats) override {
    turn_to(state);
    const Player mover = calculus_.turn(state.ply).mover;
    tactics_[opponent(mover)].make_good({state.stones, state.ply + 1}, *tally(mover), calculus_.legal(state), threats);
  }

  StepRef<W> look_closer() override {
    const Turn& turn = calculus_.turn(state_.ply);
    const Player player = turn.mover;
    const Allowance& allows = turn.allows[player];
    if (style_ != Style::defence || !allows.may_block || turn.restricted) return nullptr;
    const Tally& rival = *tally(opponent(player));
    PavingWalk& walk = walks_[player];
    const Paving* paving =
        walk.find({rival, view(free_), allows.horizon, std::min(turn.run, most_stones)}, weights_.defence.patience);
    this->work += walk.take_work();
    if (!paving) {
      walk_ = &walk;
      return nullptr;
    }
    State<W> next = state_;
    spare_tally_ = rival;
    for (Cell stone : paving->stones) {
      next.stones[player].insert(stone);
      ++next.ply;
      spare_tally_->block(stone);
    }
    StepRef<W> step = blockade_.leaf(Rule::block, player, next, *spare_tally_, paving->pairs);
    if (!calculus_.applies(*step, next.ply)) return nullptr;
    for (auto stone = paving->stones.rbegin(); stone != paving->stones.rend(); ++stone)
      step = calculus_.play(*stone, std::move(step), --next.ply);
    return step;
  }

  void list_moves(const Set& candidates, bool threatened, Moves& moves) override {
    const Turn& turn = calculus_.turn(state_.ply);
    listed_.clear();
    for (Cell cell : candidates) listed_.push_back({cell});
    Outlook outlook{.mover = turn.mover,
                    .attacker = attacker_,
                    .stones = state_.stones[attacker_].size() - first_stones_,
                    .may_pass = !threatened && !tally(Player::white) && !turn.restricted,
                    .walk = walk_};
    const StyleWeights& own = weights_of(style_, weights_);
    worth_.clear(listed_);
    for (const Player player : players) {
      if (!tally(player)) continue;
      const float share = player == attacker_ ? 1 : own.own_share;
      const float potential = worth_.add(weighed(player), turn.allows[player].moves, own.steepness, share, listed_);
      (player == attacker_ ? outlook.potential : outlook.rival_potential) = potential;
    }
    this->work += worth_.take_work() + 1 + listed_.size() / 32;
    estimate(style_, weights_, outlook, worth_, listed_);
    moves = listed_;
  }

  void reconsider(const State<W>& state, std::uint64_t positions, Moves& moves) override {
    const Player blocker = calculus_.turn(state.ply).mover;
    if (blocker == attacker_ || calculus_.turn(state.ply).run != 1) return;
    const Turn& next = calculus_.turn(state.ply + 2);
    if (next.mover != blocker || !next.allows[blocker].may_block) return;
    turn_to(state);
    const float steps = static_cast<float>(positions) * walks_[blocker].steps_per_position();
    forecast_.weigh({*tally(attacker_), view(free_), next.allows[blocker].horizon, std::min(next.run, most_stones)},
                    steps, blocker, moves);
    this->work += forecast_.take_work();
  }

 private:
  static constexpr std::array players{Player::black, Player::white};
  static constexpr int most_stones = 8;  // That a paving may start with.

  const Tally* tally(Player player) const { return tallies_.of(player); }

  StepRef<W> sprint(Player player, int set) {
    return tactics_[player].sprint(state_, tally(player)->sets().cells(set), tally(opponent(player)));
  }

  /// Sets with strays would draw every move to the rim of a window, where nothing is at stake.
  const Tally& weighed(Player player) {
    if (strays_.empty() || player == calculus_.game().racer) return *tally(player);
    spare_tally_ = *tally(player);
    for (Cell stray : strays_) spare_tally_->block(stray);
    return *spare_tally_;
  }

  const Calculus<W>& calculus_;
  Style style_;
  const Weights& weights_;
  PerPlayer<Tactics<W>> tactics_;
  Blockade<W> blockade_;
  PerPlayer<PavingWalk> walks_;
  Forecast forecast_;
  Player attacker_;
  int first_stones_;
  Set strays_;

  State<W> state_;
  Set free_;
  Tallies<W> tallies_;
  PerPlayer<int> nearest_;
  const PavingWalk* walk_ = nullptr;  // If the mover has tried for a paving in this position.
  std::optional<Tally> spare_tally_;
  Worth worth_;
  Moves listed_;
};

}  // namespace gamecert::positional
