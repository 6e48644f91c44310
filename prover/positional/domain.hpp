// Any positional game, as the search driver sees it.
//
// The mover's must-play is the set of his moves that no proof for the opponent answers yet. Each such proof leaves only
// the cells of its zone, and so does each of its images if the position is symmetric. When none is left, he has lost.
#pragma once

#include "prover/positional/isomorphs.hpp"
#include "prover/positional/judge.hpp"
#include "prover/positional/library.hpp"

namespace gamecert::positional {

template <int W>
class Domain {
 public:
  using Set = Bits<W>;

  struct State : positional::State<W> {
    Unread unread{};  // In the library.
  };

  struct Proof {
    Player winner;
    StepRef<W> step;

    std::size_t heap_bytes() const { return 2 * sizeof(Step<W>); }
  };

  struct Notes {
    Set must_play;
    int legal_moves = 0;
    bool relist = false;           // The moves were listed before any threat was known.
    bool passes = false;           // They include a pass.
    std::size_t library_size = 0;  // When the library was last asked.
    std::uint64_t likeness = 0;    // The hash that the position shares with its images.
    Steps<W> refutations;
    std::vector<int> symmetries;  // The mappings that fix the position.

    std::size_t heap_bytes() const {
      return refutations.size() * sizeof(Step<W>) + symmetries.capacity() * sizeof(int);
    }
  };

  Domain(const Calculus<W>& calculus, const Mappings& mappings, Library<W>& library, Isomorphs<W>& isomorphs,
         typename Bench<W>::Factory make_judge)
      : calculus_(calculus),
        mappings_(mappings),
        library_(library),
        isomorphs_(isomorphs),
        bench_(std::move(make_judge)) {}

  std::uint64_t work() const { return bench_.work(); }

  /// How many positions it has settled for the player.
  std::uint64_t settled(Player player) const { return settled_[player]; }

  void shrink(int pressure) {
    library_.shrink(pressure);
    isomorphs_.clear();
  }

  Player mover(const State& state) const { return calculus_.turn(state.ply).mover; }

  State after(State state, Cell move) const {
    if (move != pass) state.stones[mover(state)].insert(move);
    // What the library held for the last position did not settle it, and the move spoilt the threats.
    state.unread = move != pass && calculus_.contest().steady(state.ply) ? Unread{state.unread.from, move} : Unread{};
    ++state.ply;
    return state;
  }

  std::uint64_t key(const State& state) const {
    std::uint64_t sum = mix(calculus_.turn(state.ply).stage);
    for (const Player player : {Player::black, Player::white}) {
      for (int word = 0; word < W; ++word) sum += word_key(player, word, state.stones[player].word(word));
    }
    return sum;
  }
  std::uint64_t key_after(const State& state, Cell move) const { return key(after(state, move)); }

  std::optional<Proof> open(State& state, Notes& notes, Moves& moves) {
    calculus_.contest().check_length(state.ply);
    const typename Bench<W>::Seat judge(bench_);
    if (StepRef<W> plain = judge->look_at(state)) return proof(std::move(plain));
    notes.library_size = library_.size();
    const Unread unread = std::exchange(state.unread, {notes.library_size});
    if (StepRef<W> known = library_.covering(state, unread)) return proof(std::move(known));
    notes.must_play = calculus_.legal(state);
    notes.legal_moves = notes.must_play.size();
    judge->add_threats(notes.must_play, notes.refutations);
    if (!notes.must_play.empty()) library_.add_threats(state, unread, notes.must_play, notes.refutations);
    if (notes.must_play.empty()) return conclude(judge, state, notes);
    const typename Isomorphs<W>::Likeness likeness = isomorphs_.likeness(state);
    notes.likeness = likeness.hash;
    if (StepRef<W> known = isomorphs_.covering(notes.likeness, state)) return proof(std::move(known));
    if (StepRef<W> found = judge->look_closer()) return keep(std::move(found));

    for (int mapping = 0; mapping < mappings_.permutations() && !mappings_.group(); ++mapping) {
      if (mappings_.fixes(mapping, state.stones.black) && mappings_.fixes(mapping, state.stones.white)) {
        notes.symmetries.push_back(mapping);
      }
    }
    for (std::size_t i = 0, known = notes.refutations.size(); i < known; ++i) add_images(notes, notes.refutations[i]);
    if (notes.must_play.empty()) return conclude(judge, state, notes);
    const Set candidates =
        all_alike(state) ? Set::of(middle()) : Isomorphs<W>::one_of_each_colour(likeness, one_per_orbit(notes));
    judge->list_moves(candidates, !notes.refutations.empty(), moves);
    notes.passes = moves.front().cell == pass;
    add_keys(state, moves);
    return std::nullopt;
  }

  Proof won(State& state, Cell move, const Proof& child) {
    StepRef<W> step = calculus_.play(move == pass ? calculus_.legal(state).front() : move, child.step, state.ply);
    isomorphs_.keep(isomorphs_.likeness(state).hash, state, step);
    return keep(std::move(step));
  }

  std::optional<Proof> review(State& state, Notes& notes) {
    if (StepRef<W> known = isomorphs_.covering(notes.likeness, state)) return proof(std::move(known));
    const Unread unread{std::exchange(notes.library_size, library_.size())};
    state.unread = {notes.library_size};
    if (unread.from == notes.library_size) return std::nullopt;
    const bool threatened = !notes.refutations.empty();
    if (StepRef<W> known = library_.covering(state, unread)) return proof(std::move(known));
    library_.add_threats(state, unread, notes.must_play, notes.refutations);
    if (notes.must_play.empty()) return conclude(typename Bench<W>::Seat(bench_), state, notes);
    notes.relist = !threatened && !notes.refutations.empty() && notes.passes;
    return std::nullopt;
  }

  void reconsider(const State& state, std::uint64_t positions, Moves& moves) {
    if (moves.size() > 1) typename Bench<W>::Seat(bench_)->reconsider(state, positions, moves);
  }

  void refuted(State& /*state*/, Notes& notes, Cell move, const Proof& child) const {
    notes.relist = move == pass;
    notes.must_play &= child.step->zone;
    notes.refutations.push_back(child.step);
    add_images(notes, child.step);
  }

  static std::pair<int, int> count_moves(const Notes& notes) {
    return {notes.legal_moves - notes.must_play.size(), notes.must_play.size()};
  }

  bool must_try(const Notes& notes, Cell move) const {
    return !notes.relist && (move == pass || notes.must_play.contains(move));
  }

  std::optional<Proof> lost(State& state, Notes& notes, Moves& moves) {
    const typename Bench<W>::Seat judge(bench_);
    if (notes.must_play.empty()) return conclude(judge, state, notes);
    notes.relist = notes.passes = false;
    judge->turn_to(state);
    judge->list_moves(Isomorphs<W>::one_of_each_colour(isomorphs_.likeness(state), one_per_orbit(notes)), true, moves);
    add_keys(state, moves);
    return std::nullopt;
  }

 private:
  Proof proof(StepRef<W> step) {
    settled_[step->player].fetch_add(1, std::memory_order_relaxed);
    return {step->player, std::move(step)};
  }

  /// The library gets only proofs for a player who is to move. The others soon follow from those, as threats.
  Proof keep(StepRef<W> step) {
    library_.offer(step);
    return proof(std::move(step));
  }

  Proof conclude(const typename Bench<W>::Seat& judge, const State& state, Notes& notes) {
    if (std::ranges::any_of(notes.refutations, [](const StepRef<W>& step) { return step->rule == Rule::menace; }))
      judge->make_good(state, notes.refutations);
    StepRef<W> step = calculus_.answer(state, std::move(notes.refutations));
    isomorphs_.keep(notes.likeness, state, step);
    return proof(std::move(step));
  }

  static std::uint64_t word_key(Player player, int word, Word stones) {
    return mix(stones + mix(2 * word + (player == Player::black ? 1000 : 1001)));
  }

  /// A move changes one term of the key.
  void add_keys(const State& state, Moves& moves) const {
    const std::uint64_t passed = key(after(state, pass));
    const Player player = mover(state);
    for (Move& move : moves) {
      if (move.cell == pass) continue;
      const int word = index(move.cell) / 64;
      const Word stones = state.stones[player].word(word);
      move.key =
          passed - word_key(player, word, stones) + word_key(player, word, stones | Word{1} << index(move.cell) % 64);
    }
  }

  void add_images(Notes& notes, const StepRef<W> step) const {  // NOLINT(performance-unnecessary-value-param)
    for (const int mapping : notes.symmetries) {
      if (notes.must_play.empty()) return;
      StepRef<W> image = mappings_.image(mapping, step);
      if (!image || notes.must_play.subset_of(image->zone)) continue;
      notes.must_play &= image->zone;
      notes.refutations.push_back(std::move(image));
    }
  }

  /// Whether the board is empty and has no edge, so that the middle of the window is as good a move as any.
  bool all_alike(const State& state) const {
    const Game& game = calculus_.game();
    return game.unbounded && game.shapes && !game.first_moves && (state.stones.black | state.stones.white).empty();
  }
  Cell middle() const { return Cell{calculus_.game().board.size() / 2}; }

  Set one_per_orbit(const Notes& notes) const {
    Set chosen = notes.must_play;
    if (notes.symmetries.empty()) return chosen;
    for (Cell cell : notes.must_play) {
      if (!chosen.contains(cell)) continue;
      for (const int mapping : notes.symmetries) chosen.erase(mappings_.image(mapping, cell));
      chosen.insert(cell);
    }
    return chosen;
  }

  const Calculus<W>& calculus_;
  const Mappings& mappings_;
  Library<W>& library_;
  Isomorphs<W>& isomorphs_;
  Bench<W> bench_;
  PerPlayer<std::atomic<std::uint64_t>> settled_;
};

}  // namespace gamecert::positional
