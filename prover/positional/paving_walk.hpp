// Looks for a paving by local search, which finds most in well under a millisecond but can never show that there is
// none.
//
// Each step takes a set that holds no pair and puts the best pair into it, breaking the pairs in the way. Sets that
// stay open grow heavier, which drives the walk out of dead ends. The blocker's stone is a pair too, with a spare cell
// that lies in every set.
#pragma once

#include <cstdint>

#include "prover/positional/paving.hpp"

namespace gamecert::positional {

class PavingWalk {
 public:
  /// Starts from the last paving found, which tends to suit a neighbouring position. Gives up early if far from one.
  std::optional<Paving> find(const OpenSets& sets, int steps);
  void start_from(Paving paving) { last_ = std::move(paving); }

  /// After a failure, the fewest sets that were open at once.
  int shortfall() const { return shortfall_; }
  /// The mean number that were: a finer measure of how far off a paving is.
  float mean_shortfall() const { return mean_shortfall_; }
  /// How hard the set was to block: it grows with the steps for which it stayed open.
  int weight(int set) const { return set < std::ssize(targets_) ? targets_[set].weight : 1; }
  /// The steps of all calls, set-up included.
  std::uint64_t work() const { return work_; }

 private:
  static constexpr int none = -1;
  static constexpr int spare = 0;

  struct Candidate {
    int first;
    int second;
    int start = 0;  // Of its sets in `sets_of_`.
    int end = 0;
    int score = 0;    // The weight of the open sets that hold it or, once chosen, of the sets that hold it alone.
    int changed = 0;  // The step at which it was last chosen or dropped.
  };

  struct Target {
    int start = 0;  // Of its candidates in `candidates_of_`.
    int end = 0;
    int weight = 1;
    int chosen = 0;      // How many of its candidates are.
    int chosen_xor = 0;  // Of their numbers.
    int place = 0;       // In `open_`.
  };

  /// False if there are too many cells or pairs to try.
  bool set_up(const OpenSets& sets);
  int& candidate(int a, int b) { return candidate_at_[std::max(a, b) * (std::max(a, b) + 1) / 2 + std::min(a, b)]; }
  void choose(int number);
  void drop(int number);
  int loss(int cell) const { return holder_[cell] == none ? 0 : candidates_[holder_[cell]].score; }
  int best_in(const Target& target, int step) const;
  Paving current() const;

  std::vector<Cell> cells_;        // By local number.
  std::vector<int> local_;         // By cell; 0 if it has no local number.
  std::vector<int> candidate_at_;  // A triangle, by the two local numbers.
  std::vector<Candidate> candidates_;
  std::vector<Target> targets_;
  std::vector<int> sets_of_;
  std::vector<int> candidates_of_;
  std::vector<int> holder_;  // By local number, the chosen candidate that has the cell.
  std::vector<int> open_;
  Paving last_;
  int shortfall_ = 0;
  float mean_shortfall_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace gamecert::positional
