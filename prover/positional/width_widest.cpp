#include "prover/positional/solver.hpp"
#include "prover/positional/widths.hpp"

namespace gamecert::positional {

std::unique_ptr<GameSolver> make_solver_widest(const Workspace& workspace) {
  return std::make_unique<Solver<(limits::cells + 63) / 64>>(workspace);
}

}  // namespace gamecert::positional
