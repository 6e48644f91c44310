#include "model/claims/no_draw.hpp"

#include <fmt/core.h>

namespace gamecert {

std::string NoDraw::statement(const Game& game) const {
  return fmt::format("In {}, however the free cells are coloured, {} one player has {}.", game.describe(false),
                     exclusive ? "exactly" : "at least",
                     game.goal.black->links() ? "joined their sides" : "a winning set");
}

std::shared_ptr<const Assertion> read_no_draw(const Value& table, Game& game) {
  if (!game.goal.white) table.at("type").fail("White wins this game by default, so 'no-draw' would say nothing");
  auto claim = std::make_shared<NoDraw>();
  claim->exclusive = table.flag("exclusive");
  return claim;
}

}  // namespace gamecert
