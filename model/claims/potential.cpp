#include "model/claims/potential.hpp"

#include <fmt/core.h>

#include "model/claims/play.hpp"
#include "model/games/games.hpp"
#include "model/text.hpp"

namespace gamecert {
namespace {

std::string_view noun(Measure measure) { return measure == Measure::cell_value ? "value" : "board-value drop"; }

/// Also checks that the game has values.
Measure read_measure(const Value& table, const Game& game) {
  const bool listed = game.goal.black->sets() && game.board.layout() != Board::Layout::hexagons;
  if (!listed || game.goal.white || !game.monotone() || game.first_moves) {
    table.fail("values need a polyomino or sets game that White wins by default, without 'first-moves'");
  }
  const Value* rule = table.find("rule");
  const std::string word = rule ? lowercase(rule->string()) : "beck";
  if (word == "beck") return Measure::cell_value;
  if (word != "board-value") rule->fail("unknown rule '" + word + "'" + suggestion(word, {"beck", "board-value"}));
  return Measure::board_value;
}

std::string read_fraction(const Value& value) {
  std::string text = value.kind == Value::Kind::integer ? std::to_string(value.number) : value.text;
  std::erase(text, ' ');
  const std::vector<std::string_view> parts = split(text, '/');
  const auto whole = [](std::string_view part) {
    return !part.empty() && part.size() <= limits::cells && part.find_first_not_of("0123456789") == std::string::npos;
  };
  if (parts.size() > 2 || !whole(parts.front()) || !whole(parts.back()) || (parts.size() == 2 && parts[1][0] == '0')) {
    value.fail(R"(write the value as an exact fraction in quotes, such as "17/16")");
  }
  return text;
}

}  // namespace

std::string counts_text(const std::vector<long>& counts) {
  std::string text;
  for (const long count : counts) text += (text.empty() ? "" : ", ") + std::to_string(count);
  return "(" + text + ")";
}

Box box_around(const Game& game, const CellSet& cells, int margin) {
  Box box{game.board.point(cells.front()), game.board.point(cells.front())};
  for (const Cell cell : cells) box = box.grown_to(game.board.point(cell));
  const Point reach{margin, margin, game.unbounded.value().axes == 3 ? margin : 0};
  return {box.low - reach, box.high + reach};
}

std::string Potential::statement(const Game& game) const {
  std::vector<std::string> parts;
  const std::string subject = cell ? game.board.names({*cell}) : "";
  if (!value.empty())
    parts.push_back(cell ? fmt::format("{} has {} {}", subject, noun(measure), value) : "the potential is " + value);
  if (sets)
    parts.push_back(
        fmt::format("the open sets through {} with 0, 1, … Black stones number {}", subject, counts_text(*sets)));
  if (best)
    parts.push_back(fmt::format("the cells of highest {} are exactly {{{}}}", noun(measure), game.board.names(*best)));
  return fmt::format("In {}, {}.", game.describe(false), join(parts, "; "));
}

std::string Potential::fingerprint() const {
  return fmt::format("{}|{}|{}|{}|{}", noun(measure), cell ? index(*cell) : -1, value, sets ? counts_text(*sets) : "",
                     best ? numbers(*best) : "");
}

std::string WinsAgainst::statement(const Game& game) const {
  return fmt::format("In {}, {} can force a win{} if {} always takes a cell of highest {}, however ties are broken.",
                     game.describe(true), name(opponent(policy.follower)),
                     within == unlimited ? "" : " within " + count_of(within, "own move"), name(policy.follower),
                     noun(policy.measure));
}

std::string WinsAgainst::fingerprint() const {
  return fmt::format("{} {} {}", keyword(policy.follower), noun(policy.measure), within == unlimited ? -1 : within);
}

std::shared_ptr<const Assertion> read_potential(const Value& table, Game& game) {
  auto claim = std::make_shared<Potential>();
  claim->measure = read_measure(table, game);
  const Value* cell = table.find("cell");
  const Value* best = table.find("best");
  if (!table.find("value") && !table.find("sets") && !best) table.fail("[claim] needs 'value', 'sets' or 'best'");
  if (game.unbounded) {
    // The window takes in every set through the cell and, for `best`, through any cell near a stone.
    std::vector<Value> named = best ? best->list() : std::vector<Value>{};
    if (cell) named.push_back(*cell);
    make_room(game, named);
    const int span = game.unbounded->span;
    const Box box = box_around(game, game.board.cells(), best ? 2 * span - 1 : span - 1);
    if (box.volume() > limits::cells)
      table.fail(fmt::format("the cells that count are over the limit of {}", limits::cells));
    game = game.window(box);
  }
  if (cell) claim->cell = cell->cell(game.board);
  if (cell && !game.free(game.start).contains(*claim->cell)) cell->fail("only a free cell has a value");
  if (best) claim->best = best->cells(game.board);
  if (const Value* value = table.find("value")) {
    if (!cell && (game.unbounded || claim->measure != Measure::cell_value))
      value->fail("name the 'cell' that has this value");
    claim->value = read_fraction(*value);
  }
  if (const Value* sets = table.find("sets")) {
    if (!cell) sets->fail("name the 'cell' that these sets go through");
    claim->sets.emplace();
    for (const Value& count : sets->list()) claim->sets->push_back(count.integer(0, unlimited));
    while (!claim->sets->empty() && claim->sets->back() == 0) claim->sets->pop_back();
  }
  return claim;
}

std::shared_ptr<const Assertion> read_wins_against(const Value& table, Game& game) {
  const std::shared_ptr<const Assertion> plain = read_wins(table, game);
  auto claim = std::make_shared<WinsAgainst>();
  claim->within = dynamic_cast<const Wins&>(*plain).within;
  claim->policy = {opponent(table.at("player").player()), read_measure(table, game)};
  game.policy = claim->policy;
  return claim;
}

}  // namespace gamecert
