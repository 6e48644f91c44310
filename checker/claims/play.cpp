// Conclusions about best play. Exactly one of an aim and its opposite succeeds.
#include "model/claims/play.hpp"

#include <fmt/core.h>

#include "checker/claims/claims.hpp"
#include "checker/drawing.hpp"
#include "checker/rules/cover.hpp"
#include "model/text.hpp"

namespace gamecert {
namespace {

bool shows(const Proof& proof, const Step& end, Aim aim) {
  return shown(proof.game(), end.premises, {aim, 0, proof.game().start});
}

/// Whether the premises show that the move wins or, without `wins`, that it does not.
bool shows_move(const Proof& proof, const Step& end, Cell cell, bool wins) {
  const Game& game = proof.game();
  const Aim aim{game.turns.mover(0), Aim::Kind::win};
  return shown(game, end.premises, {wins ? aim : aim.opposite(), 1, after(game.start, aim.player, cell)});
}

Verdict refuted(const Game& game, std::string message) {
  return {Status::refuted, std::move(message), draw(game, game.start)};
}

}  // namespace

Verdict check_wins(Proof& proof) {
  const auto& claim = proof.stated().as<Wins>();
  const Step& end = proof.conclusion();
  end.arguments.finish();
  const Aim aim = end.proves() ? claim.aim : claim.aim.opposite();
  require(shows(proof, end, aim), "no premise covers the claim's position");
  if (end.proves()) return {Status::proved};
  const std::string within = claim.within == unlimited ? "" : " within " + count_of(claim.within, "move");
  if (aim.kind == Aim::Kind::win || shows(proof, end, {aim.player, Aim::Kind::win})) {
    return refuted(proof.game(), fmt::format("{} can force a win", name(aim.player)));
  }
  return refuted(proof.game(),
                 fmt::format("{} can keep {} from winning{}", name(aim.player), name(claim.aim.player), within));
}

Verdict check_draw(Proof& proof) {
  Step& end = proof.conclusion();
  if (end.proves()) {
    end.arguments.finish();
    require(shows(proof, end, {Player::black, Aim::Kind::hold}), "no premise shows that Black holds");
    require(shows(proof, end, {Player::white, Aim::Kind::hold}), "no premise shows that White holds");
    return {Status::proved};
  }
  const Player winner = end.arguments.player();
  end.arguments.finish();
  require(shows(proof, end, {winner, Aim::Kind::win}), "no premise shows that he wins");
  return refuted(proof.game(), fmt::format("{} can force a win", name(winner)));
}

Verdict check_winning_moves(Proof& proof) {
  const auto& claim = proof.stated().as<WinningMoves>();
  const Game& game = proof.game();
  const CellSet listed = game.board.carry(claim.moves, proof.stated().game.board);
  const CellSet judged = claim.at_least ? listed : game.legal_moves(game.start, 0);
  Step& end = proof.conclusion();
  if (end.proves()) {
    end.arguments.finish();
    require(claim.at_least || !game.unbounded || game.first_moves, "the moves outside the window are not judged");
    for (const Cell cell : judged) {
      require(shows_move(proof, end, cell, listed.contains(cell)),
              [&] { return "no premise covers " + game.board.name(cell); });
    }
    return {Status::proved};
  }
  const Cell cell = end.arguments.cell(game.board.size());
  end.arguments.finish();
  require(judged.contains(cell), "the claim says nothing of that move");
  require(shows_move(proof, end, cell, !listed.contains(cell)), "no premise covers that move");
  return {Status::refuted,
          game.board.name(cell) + (listed.contains(cell) ? " is listed, but does not win" : " wins, but is not listed"),
          draw(game, game.start, {{cell, "*"}})};
}

}  // namespace gamecert
