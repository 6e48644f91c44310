// The Refute rule for linear systems.
#pragma once

#include <string_view>

#include "checker/input.hpp"
#include "encoder/linear.hpp"

namespace gamecert {

/// Reads `refute ENCODING 0` and the steps that follow, up to an impossible row. Throws Rejection unless they show that
/// the system has no solution in 0 and 1.
void refute_rows(std::string_view encoding, LinearSystem system, Input& input);

}  // namespace gamecert
