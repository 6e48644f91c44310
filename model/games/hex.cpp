// Hex and its variants: reverse, short paths, the infinite strip and templates.
#include <fmt/core.h>

#include "model/games/diagram.hpp"
#include "model/games/games.hpp"
#include "model/text.hpp"

namespace gamecert {
namespace {

/// Something to be joined, as the cells that touch it.
struct Terminal {
  CellSet cells;
  std::string words;
  bool conducts = true;
};

std::optional<Terminal> edge(const Board& board, const std::string& side) {
  if (side != "north" && side != "south" && side != "west" && side != "east") return std::nullopt;
  const int axis = side == "north" || side == "south" ? 1 : 0;
  const int line = (side == "north" || side == "west" ? board.box().low : board.box().high)[axis];
  Terminal terminal{{}, side};
  for (const Cell cell : board.cells()) {
    if (board.point(cell)[axis] == line) terminal.cells.insert(cell);
  }
  return terminal;
}

Terminal read_terminal(const Value& entry, const Board& board) {
  if (entry.kind != Value::Kind::list) {
    const std::string word = lowercase(trim(entry.string()));
    if (const std::optional<Terminal> side = edge(board, word)) return *side;
    if (word.find_first_of("0123456789") == std::string::npos) {
      entry.fail("'" + word + "' is neither a cell nor a side" + suggestion(word, {"north", "south", "west", "east"}));
    }
    return {{entry.cell(board)}, board.name(entry.cell(board))};
  }
  if (entry.items.empty()) entry.fail("an entry of 'join' cannot be an empty list");
  if (entry.items.size() == 1) return read_terminal(entry.items[0], board);
  CellSet cells;
  for (const Value& item : entry.items) cells |= read_terminal(item, board).cells;
  return {cells, "one of " + board.names(cells), false};
}

/// Lists the ways to finish `chain`, whose last node is `end`, without touching `passed`, the nodes next to its earlier
/// ones. Every chain holds such a chordless one that is no longer.
void list_chains(const Links& links, const CellSet& chain, Cell end, const CellSet& passed, WinningSets& chains) {
  const CellSet next = links.neighbours[index(end)] - passed;
  if (next.meets(links.terminals)) return chains.sets.push_back(chain);
  if (chain.size() == links.max_path) return;
  for (const Cell cell : next) list_chains(links, chain.with(cell), cell, passed | next, chains);
}

std::shared_ptr<const Goal> joining(const Board& board, const std::vector<Terminal>& terminals, int max_path) {
  Links links{std::vector<CellSet>(board.size()), {}, {}, max_path};
  for (const Cell cell : board.cells()) {
    for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}}) {
      if (const std::optional<Cell> next = board.at(board.point(cell) + step))
        links.neighbours[index(cell)].insert(*next);
    }
  }
  for (const Terminal& terminal : terminals) {
    const Cell node{static_cast<int>(links.neighbours.size())};
    links.neighbours.push_back(terminal.cells);
    for (const Cell cell : terminal.cells) links.neighbours[index(cell)].insert(node);
    links.terminals.insert(node);
    // A chain between just two terminals gains nothing by passing through one.
    if (terminal.conducts || terminals.size() == 2) links.conductors.insert(node);
  }
  // Short chains on a small board are few enough to list, which spares the certificates their refutations.
  if (max_path > 8 || board.size() > 512) return std::make_shared<Goal>(std::move(links));
  WinningSets chains;
  list_chains(links, {}, links.terminals.front(), {links.terminals.front()}, chains);
  return std::make_shared<Goal>(std::move(chains));
}

std::vector<Terminal> sides(const Board& board, Player player) {
  return {*edge(board, player == Player::black ? "north" : "west"),
          *edge(board, player == Player::black ? "south" : "east")};
}

/// A strip has one column, as its first window.
Board read_board(const Value& table, bool strip) {
  const Value* size = table.find("size");
  const Value* rows = table.find("rows");
  const Value* columns = table.find("columns");
  if (size && (rows || columns)) size->fail("give 'size', or 'rows' and 'columns', but not both");
  Point last;
  if (size) {
    last.x = last.y = size->integer(1, limits::cells);
  } else if (rows || columns) {
    last = {strip ? 1 : table.at("columns").integer(1, limits::cells), table.at("rows").integer(1, limits::cells)};
  } else if (const Value* diagram = table.find("diagram")) {
    last = read_diagram(*diagram).last;
  } else {
    table.fail("[game] needs 'size', or 'rows' and 'columns'");
  }
  return make_grid(size ? *size : rows ? *rows : table, Board::Layout::hexagons, last, 2);
}

std::vector<Terminal> read_join(const Value& join, const Board& board, int max_path) {
  if (join.list().size() < 2) join.fail("'join' needs two or more entries");
  if (join.items.size() > limits::terminals)
    join.fail(fmt::format("'join' is over the limit of {} entries", limits::terminals));
  if (join.items.size() > 2 && max_path != unlimited) join.fail("with 'max-path', 'join' needs exactly two entries");
  std::vector<Terminal> terminals;
  terminals.reserve(join.items.size());
  for (const Value& entry : join.items) terminals.push_back(read_terminal(entry, board));
  return terminals;
}

/// Black joins the terminals, and White wins by default.
void set_template(const Value& table, Game& game, int max_path) {
  const Value* entries = table.find("join");
  const std::vector<Terminal> terminals =
      entries ? read_join(*entries, game.board, max_path) : sides(game.board, Player::black);
  game.goal.black = joining(game.board, terminals, max_path);
  std::vector<std::string> words;
  for (const Terminal& terminal : terminals) {
    words.push_back(terminal.words);
    game.identity += fmt::format(" join {} {}", numbers(terminal.cells), terminal.conducts);
  }
  game.rules += " where Black must join " + join(words, " and ");
  if (max_path != unlimited) game.rules += " by a chain of at most " + count_of(max_path, "cell");
  if (const Value* only = table.find("only")) {
    game.unused = game.board.cells() - only->cells(game.board);
    game.rules += " using only his stones and {" + game.board.names(only->cells(game.board)) + "}";
  }
}

}  // namespace

Game read_hex(const Value& table) {
  const Value* columns = table.find("columns");
  const bool strip = columns && columns->kind == Value::Kind::string;
  if (strip && lowercase(columns->text) != "infinite") columns->fail(R"('columns' is a number, a range or "infinite")");
  const Value* part = table.find("only") ? table.find("only") : table.find("join");
  if (strip && part) part->fail("a template needs a finite board");
  const int max_path = table.find("max-path") ? table.at("max-path").integer(0, limits::cells) : unlimited;
  const bool plain = !strip && !part && max_path == unlimited;
  if (table.flag("reverse") && !plain) table.at("reverse").fail("'reverse' combines with no other variant of Hex");

  Game game;
  game.board = read_board(table, strip);
  game.ending = table.flag("reverse") ? Ending::reverse : Ending::normal;
  const Point last = game.board.box().high;
  const std::string hex = game.monotone() ? "Hex" : "reverse Hex";
  game.rules = last.x == last.y && !strip
                   ? fmt::format("{0}×{0} {1}", last.x, hex)
                   : fmt::format("{} on {} {}", hex, count_of(last.y, "row"),
                                 strip ? "of infinite width" : "and " + count_of(last.x, "column"));
  game.identity = fmt::format("hex {} {} {}", strip, game.monotone(), max_path == unlimited ? -1 : max_path);
  if (plain) {
    game.goal = {joining(game.board, sides(game.board, Player::black), unlimited),
                 joining(game.board, sides(game.board, Player::white), unlimited)};
    game.exclusive = true;
  } else {
    set_template(table, game, max_path);
  }
  if (strip) {
    const auto goals_on = [max_path](const Board& window) {
      return Goals{joining(window, sides(window, Player::black), max_path), nullptr};
    };
    game.unbounded = Unbounded{1, std::max(1, max_path), max_path < last.y ? unlimited : last.y, goals_on};
  }
  return game;
}

}  // namespace gamecert
