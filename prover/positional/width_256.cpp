#include "prover/positional/solver.hpp"
#include "prover/positional/widths.hpp"

namespace gamecert::positional {

std::unique_ptr<GameSolver> make_solver_256(const Workspace& workspace) {
  return std::make_unique<Solver<4>>(workspace);
}

}  // namespace gamecert::positional
