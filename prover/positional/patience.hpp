// Tells a paving walk when to give up. How long a walk is worth going on differs a hundredfold between games, so this
// learns it from the walks so far: at each doubling of the steps, how often did the next stretch find a paving?
#pragma once

#include <algorithm>
#include <array>

namespace gamecert::positional {

class Patience {
 public:
  static constexpr int stretches = 16;
  static constexpr float other_work = 60;  // On a position, in steps.
  /// The step at which a stretch starts.
  static int start_of(int stretch) { return 8 << stretch; }

  /// Whether to walk one more stretch, where the walk has never had fewer than `shortfall` sets open. A paving would
  /// spare the search that many other `walks`.
  bool goes_on(int stretch, int shortfall, float walks) {
    if (stretch >= stretches) return false;
    Record& record = records_[stretch][std::min(shortfall, worst) - 1];
    const float chance = (record.successes + 0.5F) / (record.tries + 1);
    // One that was given up is tried again now and then, in case the positions have changed.
    if (chance * walks * mean_steps_ < static_cast<float>(start_of(stretch))) {
      record.tries *= 0.998F;
      return false;
    }
    path_[length_++] = &record;
    return true;
  }

  /// A success counts for the last stretch in full, and for each earlier one less, since more steps were needed.
  void finish(bool paved, int steps) {
    float credit = paved ? 1 : 0;
    for (; length_ > 0; credit *= 0.35F) {
      Record& record = *path_[--length_];
      record.tries += 1;
      record.successes += credit;
    }
    if (paved) mean_steps_ += (static_cast<float>(steps) + other_work - mean_steps_) / 128;
  }

 private:
  static constexpr int worst = 12;  // Greater shortfalls are taken as this.

  struct Record {
    float tries = 0;
    float successes = 0;
  };

  std::array<std::array<Record, worst>, stretches> records_{};
  std::array<Record*, stretches> path_{};
  int length_ = 0;          // Of the path: the stretches of this walk.
  float mean_steps_ = 150;  // Of a walk that finds a paving, with the other work on its position.
};

}  // namespace gamecert::positional
