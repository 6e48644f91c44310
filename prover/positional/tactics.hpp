// Short proofs that a player completes one of his listed sets: by the moves he has in a row, or by a sequence of
// threats that each leave one answer, and then two threats at once.
//
// In a race, the `rival` tally holds the opponent's sets; elsewhere it is null. There a proof must also keep her from
// winning first, and an answer that makes a threat of its own dictates his next move.
#pragma once

#include "prover/positional/calculus.hpp"
#include "prover/positional/set_index.hpp"

namespace gamecert::positional {

template <int W>
class Tactics {
 public:
  using Set = Bits<W>;

  Tactics(const Calculus<W>& calculus, Player player) : calculus_(calculus), player_(player) {}

  /// From the state's ply on, the player fills the set, which is one of his nearest. The zone avoids `avoid` if it can.
  StepRef<W> sprint(const State<W>& state, std::span<const Cell> set, const Tally* rival, const Set& avoid = {}) {
    Set need = bits(set);
    const Set missing = need - state.stones[player_];
    const Set zone = rival ? shield(*rival, state.stones[player_], calculus_.free(state), avoid, need) : Set{};
    int ply = state.ply + missing.size();
    StepRef<W> step = calculus_.reached(player_, need, zone, ply);
    for (Cell cell : missing) step = calculus_.play(cell, std::move(step), --ply);
    return step;
  }

  /// Adds sprints for the set until her must-play has only the cells that block it, or that win for her.
  void threaten(const State<W>& passed, std::span<const Cell> set, const Tally* rival, Set& must_play,
                Steps<W>& threats) {
    const auto narrows = [&](const Set& avoid) {
      StepRef<W> threat = sprint(passed, set, rival, avoid);
      if (must_play.subset_of(threat->zone)) return false;
      must_play &= threat->zone;
      threats.push_back(std::move(threat));
      return true;
    };
    for (Set left = must_play - bits(set); !left.empty(); left &= must_play) {
      if (!narrows(left) && !narrows(Set::of(left.front()))) left.erase(left.front());
    }
  }

  /// Calls `take` on threat sequences from the state, where he is to move, until it returns true. None of his sets
  /// misses just one cell.
  template <class Take>
  void sequences(const State<W>& state, const Tally& tally, const Tally* rival, const Take& take) {
    const int forcing = moves_at_hand(state.ply, rival != nullptr) - 2;
    if (forcing < 0) return;
    if (static_cast<int>(frames_.size()) <= forcing) frames_.resize(forcing + 1);
    Frame& frame = frames_[forcing];
    frame.state = state;
    frame.tally = tally;
    if (rival) frame.rival = *rival;
    extend(forcing, std::nullopt, take);
  }

  /// Takes the first sequence offered.
  struct Keep {
    StepRef<W>& kept;
    bool operator()(StepRef<W> sequence) const {
      kept = std::move(sequence);
      return true;
    }
  };

  std::uint64_t positions() const { return positions_; }

 private:
  static constexpr int longest = 7;           // Of his moves in a sequence.
  static constexpr int longest_in_race = 10;  // There, no zone would help a search to do the rest.

  /// After `move`, the set misses only `answer`.
  struct Threat {
    Cell move;
    Cell answer;
    std::span<const Cell> set;
  };

  /// A position in a sequence, with the player to move.
  struct Frame {
    State<W> state;
    std::optional<Tally> tally;
    std::optional<Tally> rival;
    std::vector<Threat> threats;
  };

  /// The most moves that a sequence from this ply may take. Its facts, in a race, need strict alternation.
  int moves_at_hand(int ply, bool race) const {
    const Turn& now = calculus_.turn(ply);
    const int most = std::min(now.allows[player_].moves, race ? longest_in_race : longest);
    if (now.restricted) return 0;
    if (!race) return now.allows[player_].may_reach ? most : 0;
    int plies = 1;
    while (plies < 2 * most && calculus_.turn(ply + plies).mover != calculus_.turn(ply + plies - 1).mover) ++plies;
    return (plies + 1) / 2;
  }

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

  /// Lists the threats that he can make, and that also block hers if she has one.
  void list_threats(Frame& frame) const {
    frame.threats.clear();
    const Set free = calculus_.free(frame.state);
    Set allowed = free;
    if (frame.rival) frame.rival->for_each(1, [&](int set) { allowed &= bits(frame.rival->sets().cells(set)); });
    frame.tally->for_each(2, [&](int number) {
      const std::span<const Cell> set = frame.tally->sets().cells(number);
      std::array<Cell, 2> missing{};
      for (Cell cell : set) {
        if (free.contains(cell)) missing = {missing[1], cell};
      }
      if (allowed.contains(missing[0])) frame.threats.push_back({missing[0], missing[1], set});
      if (allowed.contains(missing[1])) frame.threats.push_back({missing[1], missing[0], set});
    });
  }

  /// Offers the sequences from the frame that has `forcing` single threats left. Each builds on the `last` move.
  template <class Take>
  void extend(int forcing, std::optional<Cell> last, const Take& take) {
    ++positions_;
    Frame& frame = frames_[forcing];
    list_threats(frame);
    const std::vector<Threat>& threats = frame.threats;
    bool found = false;
    for (std::size_t i = 0; i < threats.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (threats[i].move != threats[j].move || threats[i].answer == threats[j].answer) continue;
        if (take(prove(frame, threats[i], &threats[j], nullptr))) return;
        found = true;
      }
    }
    if (found || forcing == 0) return;
    const bool dictated = frame.rival && frame.rival->nearest() == 1;
    for (const Threat& threat : threats) {
      if (last && !dictated && std::ranges::find(threat.set, *last) == threat.set.end()) continue;
      StepRef<W> rest = after(forcing, threat);
      if (rest && take(prove(frame, threat, nullptr, std::move(rest)))) return;
    }
  }

  /// A sequence for the position after the threat and its answer, or null.
  StepRef<W> after(int forcing, const Threat& threat) {
    const Frame& before = frames_[forcing];
    Frame& frame = frames_[forcing - 1];
    frame.state = before.state;
    frame.state.stones[player_].insert(threat.move);
    frame.state.stones[opponent(player_)].insert(threat.answer);
    frame.tally = before.tally;
    frame.tally->fill(threat.move);
    frame.tally->block(threat.answer);
    frame.rival = before.rival;
    if (frame.rival) {
      frame.rival->block(threat.move);
      frame.rival->fill(threat.answer);
      frame.state.ply += 2;  // Lemmas have no ply.
    }
    StepRef<W> rest;
    extend(forcing - 1, threat.move, Keep{rest});
    return rest;
  }

  /// He makes the threat. If she answers it, he carries out the `second` or goes on with `rest`.
  StepRef<W> prove(const Frame& frame, const Threat& threat, const Threat* second, StepRef<W> rest) {
    const int ply = frame.state.ply;
    if (!frame.rival) {
      const auto finish = [&](const Threat& t) {
        return calculus_.play(t.answer, calculus_.reached(player_, bits(t.set), {}, ply), ply);
      };
      return calculus_.play(threat.move, calculus_.fork({finish(threat), second ? finish(*second) : std::move(rest)}),
                            ply);
    }
    State<W> state{frame.state.stones, ply + 1};
    state.stones[player_].insert(threat.move);
    const State<W> passed{state.stones, ply + 2};
    Set must_play = calculus_.free(state);
    Steps<W> premises;
    if (rest) {
      must_play &= rest->zone;
      premises.push_back(std::move(rest));
    }
    threaten(passed, threat.set, &*frame.rival, must_play, premises);
    if (second) threaten(passed, second->set, &*frame.rival, must_play, premises);
    return calculus_.play(threat.move, calculus_.answer(state, std::move(premises)), ply);
  }

  const Calculus<W>& calculus_;
  Player player_;
  std::vector<Word> unmet_;
  std::vector<Frame> frames_;  // By the number of single threats that may follow.
  std::uint64_t positions_ = 0;
};

}  // namespace gamecert::positional
