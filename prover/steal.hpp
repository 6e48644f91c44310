// Strategy stealing, which settles a symmetric position of any size without a search.
#pragma once

#include "prover/game_solver.hpp"

namespace gamecert {

/// Answers by the Steal rule where it applies. For the other questions it makes a searching solver, at the first of
/// them.
std::unique_ptr<GameSolver> make_stealing_solver(const Workspace& workspace);

}  // namespace gamecert
