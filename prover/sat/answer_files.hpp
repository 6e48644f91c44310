// Reads what an outside solver wrote about a formula.
#pragma once

#include <string>
#include <vector>

#include "prover/sat/solver.hpp"

namespace gamecert {

/// The model or the refutation that one of the files holds, checked. Throws GaveUp, with the reason, if none does.
SatAnswer read_answer(const Cnf& formula, const std::vector<std::string>& paths, const Budget& budget);

}  // namespace gamecert
