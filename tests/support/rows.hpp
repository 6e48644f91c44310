// Random linear rows, and brute force on them.
#pragma once

#include <algorithm>
#include <random>

#include "encoder/linear.hpp"

namespace gamecert {

/// Variables may repeat, and coefficients may be zero.
inline std::vector<Row> random_rows(std::mt19937& random, int variables, int count) {
  std::vector<Row> rows(count);
  for (Row& row : rows) {
    for (int i = random() % 6; i > 0; --i) {
      row.terms.push_back({static_cast<int>(random() % 9) - 4, 1 + static_cast<int>(random() % variables)});
    }
    row.bound = static_cast<int>(random() % 7) - 2;
  }
  return rows;
}

/// Bit i of `values` is variable i + 1.
inline bool solves(const std::vector<Row>& rows, unsigned values) {
  return std::all_of(rows.begin(), rows.end(), [&](const Row& row) {
    long sum = 0;
    for (const Term& term : row.terms) sum += (values >> (term.variable - 1) & 1) == 1 ? term.coefficient : 0;
    return sum <= row.bound;
  });
}

inline bool solvable_by_brute_force(const std::vector<Row>& rows, int variables) {
  for (unsigned values = 0; values < 1U << variables; ++values) {
    if (solves(rows, values)) return true;
  }
  return false;
}

}  // namespace gamecert
