// The kinds of claim that a `[claim]` table can state.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "model/claim.hpp"
#include "model/value.hpp"

namespace gamecert {

struct ClaimKind {
  std::string_view type;
  /// Reads the table, whose keys are known to be among `keys`. It may set the game's deadline or widen its window; a
  /// kind without a `[game]` gets an empty one, which it may fill.
  std::shared_ptr<const Assertion> (*read)(const Value& table, Game& game);
  bool has_game;
  std::vector<std::string_view> keys;
};

const std::vector<ClaimKind>& claim_kinds();

/// Fails at `where` if stones are placed and the file does not say who moves.
void require_turns(const Value& where, const Game& game);

}  // namespace gamecert
