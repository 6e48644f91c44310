#include "prover/positional/solver.hpp"

namespace gamecert::positional {

template std::unique_ptr<GameSearch> make_solver_of_width<24>(const Workspace&, std::optional<Style>);

}  // namespace gamecert::positional
