#include "prover/game_solver.hpp"

#include "prover/positional/widths.hpp"

namespace gamecert {

std::unique_ptr<GameSolver> make_solver(const Workspace& workspace) {
  const int cells = workspace.game.board.size();
  if (cells <= 64) return positional::make_solver_64(workspace);
  if (cells <= 256) return positional::make_solver_256(workspace);
  if (cells <= 1024) return positional::make_solver_1024(workspace);
  return positional::make_solver_widest(workspace);
}

}  // namespace gamecert
