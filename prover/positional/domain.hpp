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
  };

  struct Notes {
    Set must_play;
    Steps<W> refutations;
    std::vector<int> symmetries;  // The mappings that fix the position.

    std::size_t heap_bytes() const {
      return refutations.size() * sizeof(Step<W>) + symmetries.capacity() * sizeof(int);
    }
  };

  Domain(const Calculus<W>& calculus, const Mappings& mappings, Library<W>& library, Judge<W>& judge)
      : calculus_(calculus), mappings_(mappings), library_(library), judge_(judge) {}

  Player mover(const State& state) const { return calculus_.turn(state.ply).mover; }

  State after(State state, Cell move) const {
    state.stones[mover(state)].insert(move);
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
    if (StepRef<W> plain = judge_.look_at(state)) return proof(std::move(plain));
    if (StepRef<W> known = library_.covering(mover(state), state)) return proof(std::move(known));
    notes.must_play = calculus_.legal(state);
    judge_.add_threats(notes.must_play, notes.refutations);
    if (!notes.must_play.empty()) library_.add_threats(state, notes.must_play, notes.refutations);
    if (notes.must_play.empty()) return conclude(state, notes);
    if (StepRef<W> found = judge_.look_closer(notes.must_play)) return keep(std::move(found));

    for (int mapping = 0; mapping < mappings_.permutations(); ++mapping) {
      if (mappings_.fixes(mapping, state.stones.black) && mappings_.fixes(mapping, state.stones.white)) {
        notes.symmetries.push_back(mapping);
      }
    }
    for (std::size_t i = 0, known = notes.refutations.size(); i < known; ++i) add_images(notes, notes.refutations[i]);
    if (notes.must_play.empty()) return conclude(state, notes);
    judge_.list_moves(one_per_orbit(notes), moves);
    return std::nullopt;
  }

  Proof won(State& state, Cell move, const Proof& child) { return keep(calculus_.play(move, child.step, state.ply)); }

  void refuted(State& /*state*/, Notes& notes, Cell /*move*/, const Proof& child) const {
    notes.must_play &= child.step->zone;
    notes.refutations.push_back(child.step);
    add_images(notes, child.step);
  }

  bool must_try(const Notes& notes, Cell move) const { return notes.must_play.contains(move); }

  std::optional<Proof> lost(State& state, Notes& notes, Moves& moves) {
    if (notes.must_play.empty()) return conclude(state, notes);
    judge_.look_at(state);
    judge_.list_moves(one_per_orbit(notes), moves);
    return std::nullopt;
  }

 private:
  static Proof proof(StepRef<W> step) { return {step->player, std::move(step)}; }

  Proof keep(StepRef<W> step) {
    library_.offer(step);
    return proof(std::move(step));
  }

  /// The library gets what a look-up by the mover or for threats can use: proofs for a player who is to move.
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
  Judge<W>& judge_;
};

}  // namespace gamecert::positional
