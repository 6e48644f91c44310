// The Hex solver for boards up to 11x11.
#include "prover/hex/solver.hpp"

namespace gamecert::hex {

template std::unique_ptr<GameSearch> make_solver_of_width<2>(const Workspace&, const std::optional<Outline>&);

}  // namespace gamecert::hex
