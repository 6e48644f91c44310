#include "encoder/colourings.hpp"

#include "encoder/goals.hpp"

namespace gamecert {
namespace {

Cnf encode_full_board(const Game& game, void (*constrain)(Cnf&, const Goal&, const Ownership&)) {
  Cnf formula;
  Ownership black{game.board, {}, "black"};
  Ownership white{game.board, {}, "white"};
  for (const Cell cell : game.board.cells()) {
    black.owns.push_back(formula.fresh("black " + game.board.name(cell)));
    white.owns.push_back(-black[cell]);
  }
  for (const Cell cell : game.start.black) formula.add({black[cell]});
  for (const Cell cell : game.start.white) formula.add({white[cell]});
  constrain(formula, *game.goal.black, black);
  constrain(formula, *game.goal.white, white);
  return formula;
}

}  // namespace

Cnf encode_neither(const Game& game) { return encode_full_board(game, forbid_goal); }

Cnf encode_both(const Game& game) { return encode_full_board(game, require_goal); }

}  // namespace gamecert
