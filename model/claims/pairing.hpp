// `pairing` claims: a player wins with his stones and any one cell of each of some disjoint free pairs.
#pragma once

#include "model/claim.hpp"
#include "model/lattice.hpp"
#include "model/value.hpp"

namespace gamecert {

struct Pairing : Assertion {
  Player player{};
  bool given = false;              // Whether the file lists the pairs; if not, it says that some exist.
  std::vector<Pair> pairs;         // Without a period. Sorted.
  std::optional<Lattice> lattice;  // From `period`.
  std::vector<PointPair> orbits;   // With a period: one pair for each orbit. Sorted.

  /// The pairs as cells of a window that contains the claim's own board.
  std::vector<Pair> pairs_on(const Board& window, const Board& own) const;

  std::string_view type() const override { return "pairing"; }
  std::string statement(const Game& game) const override;
  std::string fingerprint() const override;
};

std::shared_ptr<const Assertion> read_pairing(const Value& table, Game& game);

/// "b1-c1 a3-b3".
std::string pair_names(const Board& board, const std::vector<Pair>& pairs);

}  // namespace gamecert
