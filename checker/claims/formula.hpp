// The formula that a `formula` claim speaks of.
#pragma once

#include "encoder/cnf.hpp"
#include "model/claims/formula.hpp"

namespace gamecert {

/// `cube-1`: the file's clauses, and then a unit for each literal of the cube. Throws Rejection if they do not fit.
Cnf encode_cube(const Formula& claim);

}  // namespace gamecert
