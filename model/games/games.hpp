// Reads a `[game]` table. Each type of game has a reader that sets the board, the goals and their wording; the
// position and the turns are read in the same way for all.
#pragma once

#include "model/game.hpp"
#include "model/value.hpp"

namespace gamecert {

Game read_game(const Value& table);
/// Whether some type of game has this key.
bool is_game_key(std::string_view key);
/// Sets a key of a `[game]` table, and drops the keys that it replaces, as `line` does `shape`.
void override_game_key(Value& table, Value value);
/// On an unbounded board, grows the window to hold these cells.
void make_room(Game& game, const std::vector<Value>& cells);

Game read_hex(const Value& table);
Game read_polyomino(const Value& table);
Game read_sets(const Value& table);
Game read_division(const Value& table);
Game read_graph(const Value& table);

/// The grid from a1 to `last`. Fails at `where` if it is over the limit on cells.
Board make_grid(const Value& where, Board::Layout layout, Point last, int dimensions);
/// A board with the cells that `names` lists. Fails on a repeat, or over the limit on cells.
Board make_named_board(const Value& where, const std::vector<std::string>& names);
/// Fails at `where` if this many winning sets on this many cells are over the limit.
void limit_sets(const Value& where, double sets, double cells);

}  // namespace gamecert
