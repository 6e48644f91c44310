// The solver is compiled for a few widths of bitboard, in narrow.cpp and wide.cpp.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "prover/positional/style.hpp"
#include "prover/search/bits.hpp"
#include "prover/search/game_solver.hpp"

namespace gamecert::positional {

constexpr int widest = (limits::cells + 63) / 64;

/// What tests and the fitting tool change about a solver.
struct Tuning {
  std::optional<Style> only = std::nullopt;  // No other style of search is used.
  const Weights* weights = &fitted_weights;  // They outlive the solver.
  int reconsider_at = 8000;  // As in SearchOptions, for the defence. Any sooner, its walks would be too short to tell.
};

class Search : public GameSearch {
 public:
  /// What its styles have done since the warm-up, in units of about a microsecond. It is the same in every run.
  virtual std::uint64_t work() const = 0;
};

/// For boards of up to 64 W cells, where W is 1, 4, 24 or `widest`.
template <int W>
std::unique_ptr<Search> make_solver_of_width(const Workspace& workspace, const Tuning& tuning = {});

}  // namespace gamecert::positional
