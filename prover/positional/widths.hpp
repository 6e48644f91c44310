// The solver is compiled for a few widths of bitboard, each in a file of its own so that they build side by side.
#pragma once

#include "prover/game_solver.hpp"

namespace gamecert::positional {

std::unique_ptr<GameSolver> make_solver_64(const Workspace& workspace);
std::unique_ptr<GameSolver> make_solver_256(const Workspace& workspace);
std::unique_ptr<GameSolver> make_solver_1024(const Workspace& workspace);
/// For any board within the limits.
std::unique_ptr<GameSolver> make_solver_widest(const Workspace& workspace);

}  // namespace gamecert::positional
