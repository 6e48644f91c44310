// Turns a claim file's `[game]`, `[claim]` and `[[case]]` tables, with their ranges, into a list of cases.
#pragma once

#include <vector>

#include "model/claim.hpp"
#include "model/value.hpp"

namespace gamecert {

std::vector<Case> read_cases(const Value& file);

}  // namespace gamecert
