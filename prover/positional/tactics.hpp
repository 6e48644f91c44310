// Short proofs that a player completes one of his listed sets: by the moves he has in a row, or by a threat sequence.
#pragma once

#include "prover/positional/calculus.hpp"
#include "prover/positional/set_index.hpp"

namespace gamecert::positional {

template <int W>
class Tactics {
 public:
  using Set = Bits<W>;

  explicit Tactics(const Calculus<W>& calculus) : calculus_(calculus) {}

  /// From the state's ply on, the player fills the set, which is one of his nearest. `rival` tallies the opponent's
  /// sets in a race. The zone avoids `avoid` where it can.
  StepRef<W> sprint(Player player, const State<W>& state, std::span<const Cell> set, const Tally* rival,
                    const Set& avoid = {}) {
    Set need = bits(set);
    const Set missing = need - state.stones[player];
    const Set zone = rival ? shield(*rival, state.stones[player], calculus_.free(state), avoid, need) : Set{};
    int ply = state.ply + missing.size();
    StepRef<W> step = calculus_.reached(player, need, zone, ply);
    for (Cell cell : missing) step = calculus_.play(cell, std::move(step), --ply);
    return step;
  }

  /// Calls `take` on first lemmas, until it returns true, in which the player makes at most `forcing` threats that each
  /// leave one answer, and then two at once. No set misses just one cell, and reach lemmas apply from this ply on.
  template <class Take>
  void sequences(Player player, const State<W>& state, const Tally& tally, int forcing, const Take& take) {
    if (tally.count(2) == 0) return;
    if (static_cast<int>(frames_.size()) <= forcing) frames_.resize(forcing + 1, {tally, {}});
    player_ = player;
    ply_ = state.ply;
    std::vector<Threat>& threats = frames_[forcing].threats;
    list_threats(tally, state.stones[player], threats);
    bool found = false;
    for (std::size_t i = 0; i < threats.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (!doubles(threats[i], threats[j])) continue;
        if (take(fork(threats[i], finish(threats[j])))) return;
        found = true;
      }
    }
    for (std::size_t i = 0; i < threats.size() && !found && forcing > 0; ++i) {
      const StepRef<W> rest = go_on(tally, state.stones[player], threats[i], forcing - 1);
      if (rest && take(fork(threats[i], rest))) return;
    }
  }

  std::uint64_t positions() const { return positions_; }

 private:
  /// After `move`, the set misses only `answer`.
  struct Threat {
    Cell move;
    Cell answer;
    std::span<const Cell> set;
  };

  struct Frame {
    Tally tally;
    std::vector<Threat> threats;
  };

  static Set bits(std::span<const Cell> cells) {
    Set set;
    for (Cell cell : cells) set.insert(cell);
    return set;
  }

  /// Gives free cells, and adds own stones to the need, so that every set of the rival's has one of them.
  Set shield(const Tally& rival, const Set& own, const Set& free, const Set& avoid, Set& need) {
    const SetIndex& sets = rival.sets();
    unmet_ = sets.all();
    const auto meets = [&](Cell cell) {
      int count = 0;
      for (const auto [word, through] : sets.through(cell)) count += std::popcount(unmet_[word] & through);
      return count;
    };
    const auto meet = [&](Cell cell) {
      Word met = 0;
      for (const auto [word, through] : sets.through(cell)) {
        met |= unmet_[word] & through;
        unmet_[word] &= ~through;
      }
      return met != 0;
    };
    for (Cell cell : need) meet(cell);
    for (Cell cell : own) {
      if (meet(cell)) need.insert(cell);
    }
    Set zone;
    for (int missing = 1; missing <= rival.largest(); ++missing) {
      for (int word = 0; word < sets.words(); ++word) {
        while (const Word left = rival.level(word, missing) & unmet_[word]) {
          std::pair best{-1, Cell{}};
          for (Cell cell : sets.cells(64 * word + std::countr_zero(left))) {
            if (free.contains(cell))
              best = std::max(best, {meets(cell) + (avoid.contains(cell) ? 0 : sets.size()), cell});
          }
          meet(best.second);
          zone.insert(best.second);
        }
      }
    }
    return zone;
  }

  static void list_threats(const Tally& tally, const Set& own, std::vector<Threat>& threats) {
    threats.clear();
    tally.for_each(2, [&](int number) {
      const std::span<const Cell> set = tally.sets().cells(number);
      std::array<Cell, 2> missing{};
      for (Cell cell : set) {
        if (!own.contains(cell)) missing = {missing[1], cell};
      }
      threats.push_back({missing[0], missing[1], set});
      threats.push_back({missing[1], missing[0], set});
    });
  }

  static bool doubles(const Threat& a, const Threat& b) { return a.move == b.move && a.answer != b.answer; }

  /// The player carries out the threat.
  StepRef<W> finish(const Threat& threat) const {
    return calculus_.play(threat.answer, calculus_.reached(player_, bits(threat.set), {}, ply_), ply_);
  }

  /// He makes the threat, and plays `answered` if she answers it.
  StepRef<W> fork(const Threat& threat, StepRef<W> answered) const {
    return calculus_.play(threat.move, calculus_.fork({finish(threat), std::move(answered)}), ply_);
  }

  /// A first for the position after the threat and its answer. Each further threat builds on the last.
  StepRef<W> go_on(const Tally& before, Set own, const Threat& last, int forcing) {
    ++positions_;
    auto& [tally, threats] = frames_[forcing];
    tally = before;
    tally.fill(last.move);
    tally.block(last.answer);
    own.insert(last.move);
    list_threats(tally, own, threats);
    for (std::size_t i = 0; i < threats.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (doubles(threats[i], threats[j])) return fork(threats[i], finish(threats[j]));
      }
    }
    for (std::size_t i = 0; i < threats.size() && forcing > 0; ++i) {
      if (std::ranges::find(threats[i].set, last.move) == threats[i].set.end()) continue;
      if (StepRef<W> rest = go_on(tally, own, threats[i], forcing - 1)) return fork(threats[i], std::move(rest));
    }
    return nullptr;
  }

  const Calculus<W>& calculus_;
  std::vector<Word> unmet_;
  std::vector<Frame> frames_;  // By the number of threats that may follow.
  Player player_ = Player::black;
  int ply_ = 0;
  std::uint64_t positions_ = 0;
};

}  // namespace gamecert::positional
