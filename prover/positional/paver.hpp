// Finds pavings for a blocker who is to move: by a walk first and, where that only just fails, by SAT.
#pragma once

#include "prover/positional/paving_solver.hpp"
#include "prover/positional/paving_walk.hpp"

namespace gamecert::positional {

class Paver {
 public:
  /// The sets are the opponent's.
  Paver(const SetIndex& sets, const Budget& budget) : sets_(sets), budget_(budget) {}

  /// Blocks the live sets that miss at most `horizon` cells. No pair can be left out.
  std::optional<Paving> find(const Tally& tally, const CellSet& free, int horizon);

  /// After a failure, about how many sets stayed open.
  float shortfall() const { return walk_.mean_shortfall(); }
  /// After a failure, moves each cell's worth towards the weight of the sets through it that were hard to block.
  void blend_in_hardness(std::span<float> worth) const;
  /// In the units of Judge::work.
  std::uint64_t work() const { return walk_.work() / 2 + solver_work_; }

 private:
  const SetIndex& sets_;
  const Budget& budget_;
  OpenSets open_;
  PavingWalk walk_;
  std::optional<PavingSolver> solver_;
  std::uint64_t solver_work_ = 0;
  std::uint64_t solver_credit_ = 0;
};

}  // namespace gamecert::positional
