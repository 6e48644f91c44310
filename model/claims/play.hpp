// Claims about the result of best play: `wins`, `draw` and `winning-moves`.
#pragma once

#include "model/claim.hpp"
#include "model/value.hpp"

namespace gamecert {

/// An aim succeeds. The aim to hold is stated as `cannot-win`, and arises from `minimal`.
struct Wins : Assertion {
  Aim aim{};
  int within = unlimited;  // The moves allowed to the player who tries to win. The game's deadline enforces it.

  std::string_view type() const override { return "wins"; }
  std::string statement(const Game& game) const override;
  std::string fingerprint() const override;
};

struct Draw : Assertion {
  std::string_view type() const override { return "draw"; }
  std::string statement(const Game& game) const override;
  std::string fingerprint() const override { return ""; }
};

struct WinningMoves : Assertion {
  CellSet moves;
  bool at_least = false;

  std::string_view type() const override { return "winning-moves"; }
  std::string statement(const Game& game) const override;
  std::string fingerprint() const override;
};

std::shared_ptr<const Assertion> read_wins(const Value& table, Game& game);
std::shared_ptr<const Assertion> read_cannot_win(const Value& table, Game& game);
std::shared_ptr<const Assertion> read_draw(const Value& table, Game& game);
std::shared_ptr<const Assertion> read_winning_moves(const Value& table, Game& game);

}  // namespace gamecert
