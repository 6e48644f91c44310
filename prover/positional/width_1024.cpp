#include "prover/positional/solver.hpp"
#include "prover/positional/widths.hpp"

namespace gamecert::positional {

std::unique_ptr<GameSolver> make_solver_1024(const Workspace& workspace) {
  return std::make_unique<Solver<16>>(workspace);
}

}  // namespace gamecert::positional
