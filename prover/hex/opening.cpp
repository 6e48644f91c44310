#include "prover/hex/opening.hpp"

#include <algorithm>

namespace gamecert::hex {

Opening::Opening(const Workspace& workspace, int regular, std::unique_ptr<GameSearch> rest)
    : game_(workspace.game), derivation_(workspace.derivation), regular_(regular), rest_(std::move(rest)) {}

Standing Opening::advance(const Position& position, int ply, Player player, double effort) {
  if (ply >= regular_) return rest_->advance(position, ply, player, effort);
  if (const Outcome outcome = game_.outcome(position, ply); outcome != Outcome::open) {
    const Player winner = outcome == Outcome::black ? Player::black : Player::white;
    return {Answer{winner == player, derivation_.over({winner, Aim::Kind::win}, ply, position)}};
  }
  const Player mover = game_.turns.mover(ply);
  std::vector<StepId> refutations;
  const std::vector<Cell> moves = central_first(game_.legal_moves(position, ply));
  for (const Cell move : moves) {
    const Standing next = advance(after(position, mover, move), ply + 1, mover, effort);
    if (!next.answer) return {std::nullopt, next.numbers, {moves.begin() + std::ssize(refutations), moves.end()}};
    const Answer answer = *next.answer;
    if (answer.wins)
      return {Answer{mover == player, derivation_.play({mover, Aim::Kind::win}, ply, position, move, answer.step)}};
    refutations.push_back(answer.step);
  }
  std::sort(refutations.begin(), refutations.end());
  refutations.erase(std::unique(refutations.begin(), refutations.end()), refutations.end());
  return {Answer{mover != player, derivation_.expand({opponent(mover), Aim::Kind::win}, ply, position, refutations)}};
}

std::vector<Cell> Opening::central_first(const CellSet& cells) const {
  std::vector<Cell> moves;
  for (Cell cell : cells) moves.push_back(cell);
  const Board& board = game_.board;
  if (board.layout() != Board::Layout::hexagons) return moves;
  const auto squared_distance = [&](Cell cell) {
    const Point p = 2 * board.point(cell) - board.box().low - board.box().high;
    return p.x * p.x + p.x * p.y + p.y * p.y;
  };
  std::stable_sort(moves.begin(), moves.end(),
                   [&](Cell a, Cell b) { return squared_distance(a) < squared_distance(b); });
  return moves;
}

}  // namespace gamecert::hex
