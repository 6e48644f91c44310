// Achievement games: the winning sets are the copies of some shapes on a grid.
#include <fmt/core.h>

#include <set>

#include "model/games/diagram.hpp"
#include "model/games/games.hpp"
#include "model/games/shape.hpp"
#include "model/text.hpp"

namespace gamecert {
namespace {

/// On a torus, a copy that would run into itself is no copy.
std::shared_ptr<const Goal> copies_on(const Board& board, const std::set<Shape>& shapes, bool torus) {
  WinningSets wins;
  for (const Shape& shape : shapes) {
    for (const Cell origin : board.cells()) {
      CellSet copy;
      for (const Point offset : shape) {
        Point point = board.point(origin) + offset;
        for (int axis = 0; torus && axis < board.dimensions(); ++axis) {
          point[axis] = (point[axis] - 1) % board.box().extent(axis) + 1;
        }
        const std::optional<Cell> cell = board.at(point);
        if (!cell) break;
        copy.insert(*cell);
      }
      const bool whole = copy.size() == std::ssize(shape);
      if (whole) wins.sets.push_back(std::move(copy));
      if (!whole && torus) break;  // It would run into itself everywhere.
    }
  }
  return std::make_shared<Goal>(std::move(wins));
}

/// An unbounded board has one cell, as its first window.
void read_board(const Value& table, Game& game) {
  if (table.find("size") && table.find("board")) table.at("size").fail("give 'board' or 'size', but not both");
  const bool drawn = !table.find("size") && !table.find("board") && table.find("diagram");
  const Value& board = table.at(drawn ? "diagram" : table.find("size") ? "size" : "board");
  Point last;
  if (drawn) {
    last = read_diagram(board).last;
  } else if (board.kind == Value::Kind::integer) {
    last.x = last.y = board.integer(1, limits::cells);
  } else if (board.kind == Value::Kind::list && (board.items.size() == 2 || board.items.size() == 3)) {
    for (std::size_t axis = 0; axis < board.items.size(); ++axis)
      last[axis] = board.items[axis].integer(1, limits::cells);
  } else if (const std::string word = lowercase(board.text); word == "plane" || word == "space") {
    last = {1, 1, word == "space"};
    game.unbounded.emplace().axes = 2 + last.z;
    game.rules = word == "plane" ? "on the plane" : "in space";
  } else {
    board.fail(R"('board' is [columns, rows], [x, y, z], "plane" or "space")");
  }
  game.board = make_grid(board, Board::Layout::squares, last, last.z == 0 ? 2 : 3);
  game.torus = table.flag("torus");
  if (game.unbounded && game.torus) table.at("torus").fail("a torus needs a finite board");
  if (game.unbounded) return;
  game.rules = fmt::format("on the {}×{}{} {}", last.x, last.y, last.z == 0 ? "" : fmt::format("×{}", last.z),
                           game.torus ? "torus" : "board");
}

/// Adds every orientation of the table's shapes to `all`, and gives them in words.
std::string read_shapes(const Value& table, int dimensions, std::set<Shape>& all) {
  if (!!table.find("shape") + !!table.find("shapes") + !!table.find("line") != 1) {
    table.fail("[game] needs exactly one of 'shape', 'shapes' and 'line'");
  }
  const auto add = [&](const Shape& shape) {
    for (const Shape& copy : orientations(shape, dimensions)) all.insert(copy);
  };
  if (const Value* line = table.find("line")) {
    const int length = line->integer(1, limits::shape_cells);
    for (int axes = 1; axes <= dimensions; ++axes) {
      Shape shape;
      for (int k = 0; k < length; ++k) shape.push_back(k * Point{1, axes > 1, axes > 2});
      add(shape);
    }
    return fmt::format("{} in a row", length);
  }
  const Value* several = table.find("shapes");
  if (several && (several->list().empty() || several->items.size() > limits::shapes)) {
    several->fail(fmt::format("'shapes' lists from 1 shape to the limit of {}", limits::shapes));
  }
  std::vector<std::string> words;
  for (const Value& value : several ? several->items : std::vector{table.at("shape")}) {
    const Shape shape = read_shape(value, dimensions);
    add(shape);
    words.push_back(describe(shape, dimensions));
  }
  return "a copy of " + join(words, " or ");
}

}  // namespace

Game read_polyomino(const Value& table) {
  Game game;
  read_board(table, game);
  std::set<Shape> shapes;
  const std::string target = read_shapes(table, game.board.dimensions(), shapes);
  const bool strong = table.flag("strong");
  game.rules =
      fmt::format("the {} {} {}", strong ? "race of both players for" : "game where Black seeks", target, game.rules);
  game.identity = fmt::format("polyomino {} {} {}", game.unbounded.has_value(), game.torus, strong);
  game.shapes = true;

  int span = 1;
  int least = unlimited;
  for (const Shape& shape : shapes) {
    game.identity += " /";
    least = std::min(least, static_cast<int>(shape.size()));
    for (const Point point : shape) {
      game.identity += " " + coordinates(point, 3);
      span = std::max(span, point.x + 1);
    }
  }
  const auto goals_on = [shapes, strong, torus = game.torus, table](const Board& board) {
    limit_sets(table, static_cast<double>(shapes.size()) * board.size(), board.size());
    const std::shared_ptr<const Goal> goal = copies_on(board, shapes, torus);
    return Goals{goal, strong ? goal : nullptr};
  };
  game.goal = goals_on(game.board);
  if (game.unbounded) game.unbounded = Unbounded{game.unbounded->axes, span, least, goals_on};
  return game;
}

}  // namespace gamecert
