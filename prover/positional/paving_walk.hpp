// Looks for a paving by local search, which finds most in a few microseconds but can never show that there is none.
//
// Each step takes a set that holds no pair and puts the best pair or stone into it, breaking those in the way. Sets
// that stay open grow heavier, which drives the walk out of dead ends.
#pragma once

#include <cstdint>
#include <utility>

#include "prover/positional/patience.hpp"
#include "prover/positional/paving_stock.hpp"

namespace gamecert::positional {

/// To block the live sets that miss at most `horizon` cells, with pairs of free cells and up to that many stones.
struct PavingTask {
  const Tally& tally;
  CellView free;
  int horizon;
  int stones;
};

class PavingWalk {
 public:
  /// A paving with no pair to spare. Null if it gives up, which it does the later the more `patience` it has. The
  /// paving lasts until the next call.
  const Paving* find(const PavingTask& task, float patience) { return run(task, patience, 0); }
  /// The mean shortfall of a walk of that many steps, at least one; 0 if it finds a paving.
  float measure(const PavingTask& task, int steps) { return run(task, 0, steps) ? 0 : mean_shortfall_; }

  /// What a position costs the search, in steps, going by the recent walks.
  float steps_per_position() const { return mean_steps_ + Patience::other_work; }
  /// After a failure, about how many sets stayed open: a measure of how far off a paving is.
  float mean_shortfall() const { return mean_shortfall_; }
  /// How hard the sets through the cell were to block: it grows with the steps for which they stayed open.
  int hardness(Cell cell) const;
  /// In the units of Judge::work, since the last call.
  int take_work() { return (std::exchange(work_, 0) + stock_.take_work()) / 6; }

 private:
  // Cells and sets have local numbers. Cell 0 lies in no set. A stone is a cell that is paired with itself.
  static constexpr int nowhere = 0;

  struct Place {
    int partner = nowhere;
    int loss = 0;  // On the lower cell of a pair: the weight of the sets that hold that pair alone.
    int former_partner = nowhere;
    int parted = -100;  // The step at which it lost that one.
  };

  struct Target {
    int weight = 0;       // While it is open, less the step.
    int held = 0;         // How many pairs it holds.
    int lower_cells = 0;  // Theirs, combined by exclusive or.
  };

  int local(Cell cell) const { return local_[index(cell)]; }
  const Word* through(int cell) const { return &through_[static_cast<std::size_t>(cell) * words_]; }
  int loss(int cell) const { return places_[std::min(cell, places_[cell].partner)].loss; }
  /// False if there are too many sets to try.
  bool set_up(const Tally& tally, CellView free, int horizon);
  void drop_supersets(int largest);
  void start(const Paving* from, int stones);
  void join(int a, int b);
  void part(int cell);
  int open_set(int number) const;
  void mend(int set, std::uint64_t random);
  /// With a `length`, it takes that many steps in place of asking its patience, and learns no weights.
  const Paving* run(const PavingTask& task, float patience, int length);
  bool walk(float patience, int length);
  int weight(int set) const { return targets_[set].weight + (targets_[set].held == 0 ? step_ : 0); }
  void remember_weights();
  void keep_paving();

  std::vector<Cell> cells_;   // By local number.
  std::vector<int> local_;    // By cell.
  std::vector<int> numbers_;  // Of the sets, among all the winning sets.
  std::vector<int> members_;  // The free cells of each set, end to end.
  std::vector<int> starts_;
  int words_ = 0;
  std::vector<Word> through_;  // By cell, a bitset of the sets.
  std::vector<Word> wanted_;   // The sets that contain no other.

  std::vector<Place> places_;
  std::vector<Target> targets_;
  std::vector<Word> open_;
  std::vector<int> stones_;  // One for each that he may take; `nowhere` while it is unused.
  int step_ = 0;

  std::vector<float> memory_;  // By winning set, the weight that it has gained in recent walks.
  Patience patience_;
  std::uint64_t dice_ = 0;
  Paving last_;
  PavingStock stock_;
  float mean_steps_ = 0;  // Of recent walks.
  float mean_shortfall_ = 0;
  int work_ = 0;  // In steps.
};

}  // namespace gamecert::positional
