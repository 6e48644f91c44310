#include "prover/hex/outline.hpp"

#include <vector>

namespace gamecert::hex {
namespace {

constexpr std::array<Point, 6> steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}}};

CellSet cells_around(const Board& board, Point point) {
  CellSet cells;
  for (Point step : steps) {
    if (const std::optional<Cell> cell = board.at(point + step)) cells.insert(*cell);
  }
  return cells;
}

CellSet stones_outside(const Game& game) {
  CellSet on_edge;
  for (Cell stone : game.start.white) {
    if (cells_around(game.board, game.board.point(stone)).size() < 6) on_edge.insert(stone);
  }
  return game.goal.black->links()->linked_to(on_edge, game.start.white) & game.start.white;
}

/// The cell, if it is on the outline, and those next to it there: its neighbours that share one outside with it.
CellSet along_outline(const Board& board, const CellSet& outside, Cell cell) {
  CellSet cells;
  for (Point step : steps) {
    const Point point = board.point(cell) + step;
    const std::optional<Cell> there = board.at(point);
    if (!there || outside.contains(*there)) cells |= cells_around(board, point);
  }
  return (cells & cells_around(board, board.point(cell)).with(cell)) - outside;
}

}  // namespace

std::optional<Outline> find_outline(const Game& game) {
  if (game.goal.white || game.board.layout() != Board::Layout::hexagons) return std::nullopt;
  const Links& links = *game.goal.black->links();
  const CellSet outside = stones_outside(game);
  const CellSet& from = links.neighbours[game.board.size()];
  const CellSet& to = links.neighbours[game.board.size() + 1];
  // A bank runs along the outline from a cell that touches one terminal to a cell that touches the other.
  CellSet unseen = game.board.cells() - outside - from - to;
  std::vector<CellSet> banks;
  while (!unseen.empty()) {
    CellSet bank;
    for (CellSet next{unseen.front()}; !next.empty(); next = bank & unseen) {
      for (Cell cell : next) bank |= along_outline(game.board, outside, cell);
      unseen -= next;
    }
    if (bank.meets(from) && bank.meets(to)) banks.push_back(bank);
  }
  if (banks.size() != 2) return std::nullopt;
  // A stone in a terminal's row reaches the edge of the board too, but it is part of no bank.
  const CellSet behind_banks = links.around((banks[0] | banks[1]) - from - to) & outside;
  return Outline{links.linked_to(behind_banks, outside) & outside, {banks[0], banks[1]}};
}

}  // namespace gamecert::hex
