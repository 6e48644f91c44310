// Winning sets for a test, as lists of cell numbers.
#pragma once

#include "prover/positional/set_index.hpp"

namespace gamecert::positional {

using Lists = std::vector<std::vector<int>>;

inline SetIndex index_of(const Lists& lists, int cells) {
  WinningSets listed;
  for (const std::vector<int>& list : lists) {
    CellSet& set = listed.sets.emplace_back();
    for (const int cell : list) set.insert(Cell{cell});
  }
  return {listed, cells};
}

}  // namespace gamecert::positional
