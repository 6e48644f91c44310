#include "model/claims/design.hpp"

#include <fmt/core.h>

#include <numeric>
#include <set>

#include "model/games/games.hpp"
#include "model/text.hpp"

namespace gamecert {
namespace {

void read_form(const Value& table, Design& design) {
  const Value* says = table.find("says");
  const std::string word = says ? lowercase(says->string()) : table.find("blocks") ? "both" : "exists";
  design.says_design = word == "design" || word == "both";
  design.says_white_wins = word == "white-wins" || word == "both";
  if (word == "exists") {
    design.form = Design::Form::exists;
  } else if (word == "characterisation" || word == "characterization") {
    design.form = Design::Form::characterisation;
  } else if (says && !design.says_design && !design.says_white_wins) {
    says->fail("a design claim cannot say '" + word + "'" +
               suggestion(word, {"design", "white-wins", "both", "exists", "characterisation"}));
  }
  if (design.form != Design::Form::given && table.find("blocks")) {
    table.at("blocks").fail("says = \"" + word + "\" is about all families of blocks, so it takes no 'blocks'");
  }
  if (const Value* bound = table.find("size-bound")) {
    if (design.form != Design::Form::characterisation) bound->fail(R"(this goes with says = "characterisation")");
    design.size_bound = bound->boolean();
  }
}

/// Without `points`, they are numbered from 1, or from 0 if a block holds 0.
Board read_points(const Value& table) {
  std::vector<std::string> names;
  if (const Value* points = table.find("points")) {
    for (const Value& point : points->list()) names.push_back(point.name());
    const Value* v = table.find("v");
    if (v && v->integer(1, limits::design_points) != std::ssize(names)) v->fail("'v' is not the number of 'points'");
    if (names.size() > limits::design_points) points->fail("'points' is over the limit of 1000");
    return make_named_board(*points, names);
  }
  int first = 1;
  if (const Value* blocks = table.find("blocks")) {
    for (const Value& block : blocks->list()) {
      for (const Value& point : block.list()) first = point.name() == "0" ? 0 : first;
    }
  }
  const int v = table.at("v").integer(1, limits::design_points);
  while (std::ssize(names) < v) names.push_back(std::to_string(first + names.size()));
  return Board(names);
}

std::vector<CellSet> read_blocks(const Value& list, const Design& design) {
  std::set<CellSet> blocks;
  for (const Value& entry : list.list()) {
    const CellSet block = entry.cells(design.points);
    if (block.size() != design.k) entry.fail(fmt::format("a block needs {}", count_of(design.k, "point")));
    if (!blocks.insert(block).second) entry.fail("this block is listed twice");
  }
  return {blocks.begin(), blocks.end()};
}

/// Black gets just t + 1 points, so to own a block is to own exactly that block.
Game game_of(const Design& design) {
  Game game;
  game.board = design.points;
  game.goal.black = std::make_shared<Goal>(WinningSets{design.blocks});
  std::vector<Player> opening(design.t, Player::black);
  opening.insert(opening.end(), design.lambda, Player::white);
  opening.push_back(Player::black);
  game.turns = Turns(opening, {Player::white});
  game.rules = fmt::format("the game on {} where Black seeks one of {}", count_of(design.points.size(), "point"),
                           count_of(design.blocks.size(), "block"));
  return game;
}

}  // namespace

double binomial(int n, int size) {
  double count = size <= n ? 1 : 0;
  for (int i = 0; i < std::min(size, n - size); ++i) count = count * (n - i) / (i + 1);
  return count;
}

std::vector<CellSet> subsets(const CellSet& set, int size) {
  std::vector<Cell> cells;
  for (const Cell cell : set) cells.push_back(cell);
  std::vector<CellSet> all;
  std::vector<int> chosen(size);
  std::iota(chosen.begin(), chosen.end(), 0);
  for (const int spare = set.size() - size; spare >= 0;) {
    CellSet& subset = all.emplace_back();
    for (const int i : chosen) subset.insert(cells[i]);
    int last = size - 1;  // The last choice that can still move up.
    while (last >= 0 && chosen[last] == last + spare) --last;
    if (last < 0) break;
    std::iota(chosen.begin() + last, chosen.end(), chosen[last] + 1);
  }
  return all;
}

std::map<CellSet, int> count_blocks(const Design& design, const std::vector<CellSet>& blocks) {
  std::map<CellSet, int> counts;
  for (const CellSet& block : blocks) {
    for (const CellSet& t_set : subsets(block, design.t)) ++counts[t_set];
  }
  return counts;
}

std::optional<CellSet> find_flaw(const Design& design, const std::vector<CellSet>& blocks) {
  std::map<CellSet, int> counts = count_blocks(design, blocks);
  for (const CellSet& t_set : subsets(design.points.cells(), design.t)) {
    if (counts[t_set] != design.lambda) return t_set;
  }
  return std::nullopt;
}

long Design::enough_blocks() const {
  return size_bound ? (lambda * static_cast<long>(binomial(points.size(), t)) + t) / (t + 1) : 0;
}

std::string Design::parameters() const { return fmt::format("{}-({},{},{})", t, points.size(), k, lambda); }

std::string Design::spell(std::vector<CellSet> sets) const {
  std::sort(sets.begin(), sets.end(),
            [](const CellSet& a, const CellSet& b) { return a != b && (a - b).front() < (b - a).front(); });
  std::string text;
  for (const CellSet& set : sets) text += (text.empty() ? "{" : " {") + points.names(set) + "}";
  return text;
}

std::string Design::statement(const Game&) const {
  const std::string game = fmt::format(
      "(Black takes {}, White {}, Black one more and White the rest; Black wins if his points form a block)",
      count_of(t, "point"), lambda);
  if (form == Form::exists) return fmt::format("There is a {} design with distinct blocks.", parameters());
  if (form == Form::characterisation) {
    return fmt::format(
        "For every family of {}distinct {}-point blocks on {}, White wins its game {} exactly when it is a {} design.",
        size_bound ? fmt::format("at least {} ", enough_blocks()) : "", k, count_of(points.size(), "point"), game,
        parameters());
  }
  constexpr std::size_t most_spelled_out = 24;
  const std::string family = blocks.empty() || blocks.size() > most_spelled_out
                                 ? fmt::format("{} blocks in 'blocks'", blocks.size())
                                 : "blocks " + spell(blocks);
  if (!says_design) return fmt::format("White wins the game of the {} on {} points {}.", family, points.size(), game);
  return fmt::format("The {} form a {} design{}.", family, parameters(),
                     says_white_wins ? ", and White wins their game " + game : "");
}

std::string Design::fingerprint() const {
  std::string text =
      fmt::format("{} {} {} {} {}", static_cast<int>(form), parameters(), says_design, says_white_wins, size_bound);
  for (const CellSet& block : blocks) text += " " + numbers(block);
  return text;
}

std::shared_ptr<const Assertion> read_design(const Value& table, Game& game) {
  auto design = std::make_shared<Design>();
  read_form(table, *design);
  design->points = read_points(table);
  const int v = design->points.size();
  const int t = design->t = table.at("t").integer(0, limits::design_points);
  const int lambda = design->lambda = table.at("lambda").integer(0, limits::design_size);
  const Value* blocks = design->form == Design::Form::given ? &table.at("blocks") : nullptr;
  const Value* size = table.find("k");
  const bool listed = blocks && !blocks->list().empty();
  const int k = design->k = size     ? size->integer(1, limits::design_points)
                            : listed ? static_cast<int>(blocks->items[0].list().size())
                                     : t + 1;
  if (t > k || k > v)
    table.at("t").fail(fmt::format("a design needs t <= k <= v, but this is {}", design->parameters()));
  if (blocks) design->blocks = read_blocks(*blocks, *design);

  const bool played = design->says_white_wins || design->form == Design::Form::characterisation;
  if (played && k != t + 1) {
    table.at("t").fail(std::string("the game needs blocks of t + 1 points") +
                       (blocks ? R"(; to claim only that these form a design, add says = "design")" : ""));
  }
  if (played && v < t + lambda + 1) table.at("lambda").fail("the game needs at least t + lambda + 1 points");
  const double work = blocks   ? std::max(binomial(v, t), binomial(k, t) * std::max<double>(design->blocks.size(), 1))
                      : played ? binomial(v, t) * binomial(v - t, lambda) * (v - t)
                               : binomial(v, k) * binomial(k, t);
  if (work > limits::design_size) {
    table.at("t").fail(fmt::format("a {} design is over the limit of {} sets or moves to run through",
                                   design->parameters(), limits::design_size));
  }
  if (design->says_white_wins) game = game_of(*design);
  return design;
}

}  // namespace gamecert
