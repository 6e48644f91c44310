#include "model/game.hpp"

#include <fmt/core.h>

#include "model/text.hpp"

namespace gamecert {
namespace {

Outcome normal_outcome(const Game& game, const Position& position, bool stopped) {
  const bool black = game.goal.black->reached(position.black);
  const bool white = game.goal.white && game.goal.white->reached(position.white);
  if (black || white) return !white ? Outcome::black : black ? Outcome::both : Outcome::white;
  if (game.goal.white) return stopped ? Outcome::draw : Outcome::open;
  // Stones never block an unbounded board, but it may have no winning set at all.
  const bool blocked =
      game.unbounded ? game.unbounded->least == unlimited : game.secures(Player::white, position.white);
  return stopped || blocked ? Outcome::white : Outcome::open;
}

Outcome exact_outcome(const WinningSets& wins, const Position& position, bool stopped) {
  if (stopped) return wins.lists(position.black) ? Outcome::black : Outcome::white;
  for (const CellSet& set : wins.sets) {
    if (position.black.subset_of(set) && !set.meets(position.white)) return Outcome::open;
  }
  return Outcome::white;
}

}  // namespace

CellSet Game::legal_moves(const Position& position, int ply) const {
  return ply == 0 && first_moves ? free(position) & *first_moves : free(position);
}

Outcome Game::outcome(const Position& position, int ply) const {
  const bool stopped = ply >= move_limit || (!unbounded && free(position).empty());
  const Outcome result = ending == Ending::exact ? exact_outcome(*goal.black->sets(), position, stopped)
                                                 : normal_outcome(*this, position, stopped);
  if (ending == Ending::reverse && result == Outcome::black) return Outcome::white;
  if (ending == Ending::reverse && result == Outcome::white) return Outcome::black;
  return result == Outcome::open && ply >= deadline ? Outcome::draw : result;
}

bool Game::secures(Player player, const CellSet& cells) const {
  return goal[player] ? goal[player]->reached(cells) : !goal[opponent(player)]->reached(board.cells() - cells);
}

bool Game::one_sided(Player player) const {
  return monotone() && (!goal[player] || !goal[opponent(player)] || exclusive);
}

bool Game::on_board(Point point) const {
  for (int axis = 0; unbounded && axis < unbounded->axes; ++axis) point[axis] = board.box().low[axis];
  return board.box().contains(point);
}

Game Game::window(const Box& box) const {
  Game game = *this;
  game.board = Board(board.layout(), box, board.dimensions());
  game.goal = unbounded.value().goals_on(game.board);
  game.start = {game.board.carry(start.black, board), game.board.carry(start.white, board)};
  if (first_moves) game.first_moves = game.board.carry(*first_moves, board);
  return game;
}

std::string Game::describe(bool with_turns) const {
  std::vector<std::string> parts;
  for (const Player player : {Player::black, Player::white}) {
    const CellSet stones = start[player] - unused;
    if (!stones.empty()) parts.push_back(fmt::format("{} on {}", name(player), board.names(stones)));
  }
  if (with_turns) {
    const bool alternate = turns.text() == "BW" || turns.text() == "WB";
    parts.push_back(alternate ? fmt::format("{} to move", name(turns.mover(0))) : "turn order " + turns.text());
    if (first_moves) parts.push_back("the first move among " + board.names(*first_moves));
    if (move_limit != unlimited) parts.push_back("play stopped after " + count_of(move_limit, "move"));
  }
  if (parts.size() > 1) parts.end()[-2] += " and " + parts.back();
  if (parts.size() > 1) parts.pop_back();
  return parts.empty() ? rules : rules + ", with " + join(parts, ", ");
}

std::string Game::fingerprint() const {
  return fmt::format("{}|{} {}|{}|{}|{}|{}|{}", identity, coordinates(board.box().low, 3),
                     coordinates(board.box().high, 3), numbers(start.black), numbers(start.white), turns.text(),
                     first_moves ? numbers(*first_moves) : "", move_limit == unlimited ? -1 : move_limit);
}

std::string numbers(const CellSet& cells) {
  std::string text;
  for (const Cell cell : cells) text += (text.empty() ? "" : ",") + std::to_string(index(cell));
  return text.empty() ? "-" : text;
}

}  // namespace gamecert
