// `no-draw`: refute the formulas for a full board with no winner, or two; or show such a board.
#include "model/claims/no_draw.hpp"

#include <fmt/core.h>

#include "checker/claims/claims.hpp"
#include "checker/drawing.hpp"
#include "encoder/colourings.hpp"

namespace gamecert {

// On an unbounded board, a winning set in the window is one of the board, but the lack of one says nothing.
Verdict check_no_draw(Proof& proof) {
  const bool exclusive = proof.stated().as<NoDraw>().exclusive;
  const Game& game = proof.game();
  Step& end = proof.conclusion();
  if (end.proves()) {
    end.arguments.finish();
    require(!exclusive || !game.unbounded, "both players could win outside the window");
    proof.refute("neither-1", encode_neither(game));
    if (exclusive) proof.refute("both-1", encode_both(game));
    return {Status::proved};
  }
  const CellSet black = end.arguments.set(game.board.size());
  end.arguments.finish();
  const Position full{black, game.board.cells() - black};
  require(game.start.black.subset_of(full.black) && game.start.white.subset_of(full.white),
          "the board changes a placed stone");
  const int winners = game.goal.black->reached(full.black) + game.goal.white->reached(full.white);
  require(winners != 1, "the board has exactly one winner");
  require(winners == 0 || exclusive, "the claim allows two winners");
  require(winners == 2 || !game.unbounded, "a player could win outside the window");
  return {Status::refuted,
          fmt::format("with Black on {{{}}} and White on the other cells, {} reached their goal",
                      game.board.names(black), winners == 0 ? "neither player has" : "both players have"),
          draw(game, full)};
}

}  // namespace gamecert
