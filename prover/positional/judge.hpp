// What the search asks about a position without searching it.
#pragma once

#include <cstdint>

#include "prover/positional/calculus.hpp"
#include "prover/search/proof_search.hpp"

namespace gamecert::positional {

template <int W>
class Judge {
 public:
  virtual ~Judge() = default;

  /// Turns to a position, of which the other functions then speak. Gives a proof for whoever has plainly succeeded.
  virtual StepRef<W> look_at(const State<W>& state) = 0;
  /// Narrows the mover's must-play by proofs for the opponent that would cover the position if he passed.
  virtual void add_threats(Bits<W>& /*must_play*/, Steps<W>& /*threats*/) {}
  /// A proof that takes more work to find.
  virtual StepRef<W> look_closer(const Bits<W>& /*must_play*/) { return nullptr; }
  /// Lists some of the candidates, at least one, best first. The search asks again if these fail.
  virtual void list_moves(const Bits<W>& candidates, Moves& moves) = 0;

  /// The work done so far, in units of about a microsecond. Unlike time, it is the same in every run.
  std::uint64_t work = 0;
};

}  // namespace gamecert::positional
