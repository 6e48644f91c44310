#include "model/claims/play.hpp"

#include <fmt/core.h>

#include "model/claims/kinds.hpp"
#include "model/games/games.hpp"
#include "model/text.hpp"

namespace gamecert {

std::string Wins::statement(const Game& game) const {
  const bool wins = aim.kind == Aim::Kind::win;
  return fmt::format("In {}, {} {} force a win{}.", game.describe(true), name(wins ? aim.player : opponent(aim.player)),
                     wins ? "can" : "cannot", within == unlimited ? "" : " within " + count_of(within, "own move"));
}

std::string Wins::fingerprint() const {
  return fmt::format("{} {} {}", keyword(aim.player), aim.kind == Aim::Kind::win, within == unlimited ? -1 : within);
}

std::string Draw::statement(const Game& game) const {
  return fmt::format("In {}, neither player can force a win.", game.describe(true));
}

std::string WinningMoves::statement(const Game& game) const {
  return fmt::format("In {}, the winning moves {} {{{}}}.", game.describe(true), at_least ? "include" : "are exactly",
                     game.board.names(moves));
}

std::string WinningMoves::fingerprint() const { return fmt::format("{} {}", numbers(moves), at_least); }

std::shared_ptr<const Assertion> read_wins(const Value& table, Game& game) {
  auto claim = std::make_shared<Wins>();
  claim->aim = {table.at("player").player(), Aim::Kind::win};
  require_turns(table, game);
  if (const Value* within = table.find("within")) {
    claim->within = within->integer(0, limits::moves);
    game.deadline = game.turns.ply_after(claim->aim.player, claim->within);
    if (game.deadline == unlimited && game.turns.moves(claim->aim.player, 0, unlimited) > claim->within) {
      within->fail("with this turn order, 'within' is over the limit of 2,147,483,646 moves by both players");
    }
  }
  return claim;
}

std::shared_ptr<const Assertion> read_cannot_win(const Value& table, Game& game) {
  auto claim = std::make_shared<Wins>(dynamic_cast<const Wins&>(*read_wins(table, game)));
  claim->aim = claim->aim.opposite();
  return claim;
}

std::shared_ptr<const Assertion> read_draw(const Value& table, Game& game) {
  require_turns(table, game);
  return std::make_shared<Draw>();
}

std::shared_ptr<const Assertion> read_winning_moves(const Value& table, Game& game) {
  require_turns(table, game);
  const Value& moves = table.at("moves");
  make_room(game, moves.list());
  if (game.outcome(game.start, 0) != Outcome::open) table.fail("the game is already over, so there is no next move");
  auto claim = std::make_shared<WinningMoves>();
  claim->moves = moves.cells(game.board);
  claim->at_least = table.flag("at-least");
  for (const Value& move : moves.items) {
    const Cell cell = move.cell(game.board);
    if (game.legal_moves(game.start, 0).contains(cell)) continue;
    move.fail(game.board.name(cell) +
              (game.free(game.start).contains(cell) ? " is not among 'first-moves'" : " is not free"));
  }
  return claim;
}

}  // namespace gamecert
