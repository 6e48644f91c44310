#include "prover/positional/paver.hpp"

#include <cmath>

namespace gamecert::positional {

std::optional<Paving> Paver::find(const Tally& tally, const CellSet& free, int horizon) {
  open_.clear();
  for (int missing = 1; missing <= std::min(tally.largest(), horizon); ++missing) {
    tally.for_each(missing, [&](int set) {
      for (Cell cell : sets_.cells(set)) {
        if (free.contains(cell)) open_.add(cell);
      }
      open_.finish(set);
    });
  }
  if (std::optional<Paving> paving = walk_.find(open_, 18 * open_.size())) return paving;

  // SAT gets a fixed share of the work, and more for each paving that it finds.
  if (walk_.shortfall() > 1 || solver_work_ > walk_.work() * 0.05F + solver_credit_) return std::nullopt;
  if (!solver_) solver_.emplace(sets_, budget_);
  const int conflicts = 300;
  solver_work_ += 30 * conflicts;
  const std::optional<Paving> found = solver_->find(open_, free, conflicts);
  if (!found) return std::nullopt;
  solver_credit_ += 30 * conflicts;
  walk_.start_from(*found);
  return walk_.find(open_, 0);
}

void Paver::add_hardness(std::span<float> worth) const {
  std::vector<float> hardness(worth.size());
  for (int set = 0; set < open_.size(); ++set) {
    for (Cell cell : open_[set]) hardness[index(cell)] += walk_.weight(set);
  }
  for (std::size_t cell = 0; cell < worth.size(); ++cell)
    worth[cell] = std::pow(worth[cell], 1 - 0.4F) * std::pow(hardness[cell], 0.4F);
}

}  // namespace gamecert::positional
