// Checks LRAT proofs.
#pragma once

#include "checker/input.hpp"
#include "encoder/cnf.hpp"

namespace gamecert {

/// Reads text LRAT up to and including the line that derives the empty clause. Throws Rejection unless that refutes
/// the formula.
void check_lrat(const Cnf& formula, Input& proof);

/// The same for a whole file from any solver, text or binary. It may have no steps if the formula has an empty clause.
void check_lrat_file(const Cnf& formula, Input& proof);

}  // namespace gamecert
