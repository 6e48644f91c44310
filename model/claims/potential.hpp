// Claims about Beck's values of cells, and about play against a player who follows them. docs/potential.md defines
// them.
#pragma once

#include "model/claim.hpp"
#include "model/value.hpp"

namespace gamecert {

/// Figures of one position. Those that are given must all be right.
struct Potential : Assertion {
  Measure measure = Measure::cell_value;
  std::optional<Cell> cell;
  std::string value;                      // Of the cell or, without one, of the position; as "17/16". May be empty.
  std::optional<std::vector<long>> sets;  // The open sets through the cell, by Black's stones in them. Ends in no zero.
  std::optional<CellSet> best;

  std::string_view type() const override { return "potential"; }
  std::string statement(const Game& game) const override;
  std::string fingerprint() const override;
};

/// The player wins if the opponent keeps to the game's policy. It is no `Wins`, so nothing can cite it as one.
struct WinsAgainst : Assertion {
  Policy policy{};
  int within = unlimited;

  std::string_view type() const override { return "wins-against"; }
  std::string statement(const Game& game) const override;
  std::string fingerprint() const override;
};

std::shared_ptr<const Assertion> read_potential(const Value& table, Game& game);
std::shared_ptr<const Assertion> read_wins_against(const Value& table, Game& game);

/// "(28, 20)".
std::string counts_text(const std::vector<long>& counts);
/// The least box that holds the cells and reaches `margin` beyond them on each unbounded axis. There is a cell.
Box box_around(const Game& game, const CellSet& cells, int margin);

}  // namespace gamecert
