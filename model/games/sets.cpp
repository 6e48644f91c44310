// Games whose cells and winning sets are listed: `sets` and `division`.
#include <fmt/core.h>

#include "model/games/games.hpp"
#include "model/text.hpp"

namespace gamecert {
namespace {

Game read_cells(const Value& table, std::string_view type) {
  Game game;
  game.identity = type;
  std::vector<std::string> names;
  for (const Value& cell : table.at("cells").list()) names.push_back(cell.name());
  game.board = make_named_board(table.at("cells"), names);
  for (const std::string& name : names) game.identity += fmt::format(" {}:{}", name.size(), name);
  return game;
}

/// Sets the player's goal, and gives it in words.
std::string read_goal(const Value& list, Player player, Game& game) {
  limit_sets(list, static_cast<double>(list.list().size()), game.board.size());
  WinningSets wins;
  for (const Value& set : list.items) wins.sets.push_back(set.cells(game.board));
  game.goal[player] = std::make_shared<Goal>(std::move(wins));

  constexpr std::size_t most_spelled_out = 24;
  const std::vector<CellSet>& sets = game.goal[player]->sets()->sets;
  std::string words = sets.empty() ? "one of no sets" : "one of";
  game.identity += fmt::format(" {}", keyword(player));
  for (const CellSet& set : sets) {
    game.identity += " " + numbers(set);
    if (sets.size() <= most_spelled_out) words += " {" + game.board.names(set) + "}";
  }
  return sets.size() <= most_spelled_out ? words : fmt::format("one of the {} sets in '{}'", sets.size(), list.key);
}

}  // namespace

Game read_sets(const Value& table) {
  Game game = read_cells(table, "sets");
  const Value* white = table.find("white-wins");
  game.rules = fmt::format("the {} on {} where Black seeks {}", white ? "race" : "game",
                           count_of(game.board.size(), "cell"), read_goal(table.at("black-wins"), Player::black, game));
  if (white) game.rules += " and White " + read_goal(*white, Player::white, game);
  return game;
}

Game read_division(const Value& table) {
  Game game = read_cells(table, "division");
  game.ending = Ending::exact;
  game.rules = fmt::format("the division of {} where Black must end with exactly {}",
                           count_of(game.board.size(), "cell"), read_goal(table.at("black-wins"), Player::black, game));
  return game;
}

}  // namespace gamecert
