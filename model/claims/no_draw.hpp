// `no-draw` claims: however the free cells are coloured, a player has reached their goal.
#pragma once

#include "model/claim.hpp"
#include "model/value.hpp"

namespace gamecert {

struct NoDraw : Assertion {
  bool exclusive = false;  // And never both.

  std::string_view type() const override { return "no-draw"; }
  std::string statement(const Game& game) const override;
  std::string fingerprint() const override { return exclusive ? "exclusive" : ""; }
};

std::shared_ptr<const Assertion> read_no_draw(const Value& table, Game& game);

}  // namespace gamecert
