// Any positional game, as the search driver sees it.
//
// The mover's must-play is the set of his moves that no proof for the opponent answers yet. Each such proof leaves only
// the cells of its zone, and so does each of its images if the position is symmetric. When none is left, he has lost.
#pragma once

#include "prover/positional/judge.hpp"
#include "prover/positional/library.hpp"

namespace gamecert::positional {

template <int W>
class Domain {
 public:
  using Set = Bits<W>;
  using State = positional::State<W>;

  struct Proof {
    Player winner;
    StepRef<W> step;

    std::size_t heap_bytes() const { return 2 * sizeof(Step<W>); }
  };

  struct Notes {
    Set must_play;
    bool relist = false;           // The moves were listed before any threat was known.
    std::size_t library_size = 0;  // When the library was last asked.
    Steps<W> refutations;
    std::vector<int> symmetries;  // The mappings that fix the position.

    std::size_t heap_bytes() const {
      return refutations.size() * sizeof(Step<W>) + symmetries.capacity() * sizeof(int);
    }
  };

  Domain(const Calculus<W>& calculus, const Mappings& mappings, Library<W>& library,
         typename Bench<W>::Factory make_judge)
      : calculus_(calculus), mappings_(mappings), library_(library), bench_(std::move(make_judge)) {}

  std::uint64_t work() const { return bench_.work(); }

  void shrink(int pressure) { library_.shrink(pressure); }

  Player mover(const State& state) const { return calculus_.turn(state.ply).mover; }

  State after(State state, Cell move) const {
    if (move != pass) state.stones[mover(state)].insert(move);
    ++state.ply;
    return state;
  }

  std::uint64_t key(const State& state) const {
    const std::uint64_t stage = mix(calculus_.turn(state.ply).stage);
    return state.stones.white.hash(state.stones.black.hash(stage));
  }
  std::uint64_t key_after(const State& state, Cell move) const { return key(after(state, move)); }

  std::optional<Proof> open(State& state, Notes& notes, Moves& moves) {
    calculus_.contest().check_length(state.ply);
    const typename Bench<W>::Seat judge(bench_);
    if (StepRef<W> plain = judge->look_at(state)) return proof(std::move(plain));
    if (StepRef<W> known = library_.covering(state)) return proof(std::move(known));
    notes.library_size = library_.size();
    notes.must_play = calculus_.legal(state);
    judge->add_threats(notes.must_play, notes.refutations);
    if (!notes.must_play.empty()) library_.add_threats(state, notes.must_play, notes.refutations);
    if (notes.must_play.empty()) return conclude(state, notes);
    if (StepRef<W> found = judge->look_closer(notes.must_play)) return keep(std::move(found));

    for (int mapping = 0; mapping < mappings_.permutations(); ++mapping) {
      if (mappings_.fixes(mapping, state.stones.black) && mappings_.fixes(mapping, state.stones.white)) {
        notes.symmetries.push_back(mapping);
      }
    }
    for (std::size_t i = 0, known = notes.refutations.size(); i < known; ++i) add_images(notes, notes.refutations[i]);
    if (notes.must_play.empty()) return conclude(state, notes);
    judge->list_moves(all_alike(state) ? Set::of(middle()) : one_per_orbit(notes), !notes.refutations.empty(), moves);
    return std::nullopt;
  }

  Proof won(State& state, Cell move, const Proof& child) {
    return keep(calculus_.play(move == pass ? calculus_.legal(state).front() : move, child.step, state.ply));
  }

  std::optional<Proof> review(State& state, Notes& notes) {
    if (library_.size() == notes.library_size) return std::nullopt;
    notes.library_size = library_.size();
    const bool threatened = !notes.refutations.empty();
    if (StepRef<W> known = library_.covering(state)) return proof(std::move(known));
    library_.add_threats(state, notes.must_play, notes.refutations);
    if (notes.must_play.empty()) return conclude(state, notes);
    notes.relist = !threatened && !notes.refutations.empty();
    return std::nullopt;
  }

  void refuted(State& /*state*/, Notes& notes, Cell move, const Proof& child) const {
    notes.relist = move == pass;
    notes.must_play &= child.step->zone;
    notes.refutations.push_back(child.step);
    add_images(notes, child.step);
  }

  bool must_try(const Notes& notes, Cell move) const {
    return !notes.relist && (move == pass || notes.must_play.contains(move));
  }

  std::optional<Proof> lost(State& state, Notes& notes, Moves& moves) {
    if (notes.must_play.empty()) return conclude(state, notes);
    notes.relist = false;
    const typename Bench<W>::Seat judge(bench_);
    judge->look_at(state);
    judge->list_moves(one_per_orbit(notes), true, moves);
    return std::nullopt;
  }

 private:
  static Proof proof(StepRef<W> step) { return {step->player, std::move(step)}; }

  /// The library gets only proofs for a player who is to move. The others soon follow from those, as threats.
  Proof keep(StepRef<W> step) {
    library_.offer(step);
    return proof(std::move(step));
  }

  Proof conclude(const State& state, Notes& notes) const {
    return proof(calculus_.answer(state, std::move(notes.refutations)));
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
  Bench<W> bench_;
};

}  // namespace gamecert::positional
