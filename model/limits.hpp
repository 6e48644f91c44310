// The limits on claims. docs/claims.md lists them for users.
#pragma once

#include <climits>
#include <cstddef>

namespace gamecert {

/// A count of moves that has no bound.
constexpr int unlimited = INT_MAX;

namespace limits {
constexpr int cells = 10'000;                   // on one board or window
constexpr int cells_in_file = 300'000;          // summed over a file's cases
constexpr long set_bits = 2'000'000'000;        // winning sets times cells, summed over a file's cases
constexpr int cases = 1'000;                    // in one file, ranges expanded
constexpr int coordinate = 100'000;             // in absolute value
constexpr int terminals = 100;                  // entries of `join`
constexpr int shapes = 500;                     // in one game
constexpr int shape_cells = 200;                // in one shape or line
constexpr int period = 1'000;                   // a coordinate of a period, in absolute value
constexpr int turns = 10'000;                   // letters in a turn order
constexpr int moves = 1'000'000;                // within, move-limit, max-path
constexpr int nesting = 100;                    // of citations, and of lists and tables
constexpr std::size_t name_length = 200;        // of a cell's name
constexpr std::size_t file_bytes = 64UL << 20;  // of a claim file or game file
}  // namespace limits

}  // namespace gamecert
