// The lines of the Refute rule.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "prover/derivation.hpp"

namespace gamecert {

inline std::string refutation_text(std::string_view encoding, std::span<const CellSet> witnesses,
                                   std::string_view lrat) {
  std::string text = "refute " + std::string(encoding) + " " + std::to_string(witnesses.size()) + "\n";
  for (const CellSet& witness : witnesses) text += set_text(witness) + "\n";
  return text += lrat;
}

}  // namespace gamecert
