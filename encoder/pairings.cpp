#include "encoder/pairings.hpp"

#include <map>

#include "encoder/goals.hpp"

namespace gamecert {
namespace {

/// Pair by pair for a few literals; for more, by a ladder whose ith rung holds if one of the first i literals does.
void at_most_one(Cnf& formula, const Clause& literals) {
  constexpr std::size_t most_pairwise = 40;
  Literal rung{};
  for (std::size_t i = 0; i < literals.size(); ++i) {
    if (literals.size() <= most_pairwise) {
      for (std::size_t j = 0; j < i; ++j) formula.add({-literals[j], -literals[i]});
      continue;
    }
    const Literal next = formula.fresh();
    formula.add({-literals[i], next});
    if (i > 0) formula.add({-rung, next});
    if (i > 0) formula.add({-rung, -literals[i]});
    rung = next;
  }
}

}  // namespace

Task task_of(const Game& game, Player player) { return {game, player, !game.goal[player], game.start[player]}; }

Cnf encode_unpaired(const Task& task, std::span<const Pair> pairs, std::span<const CellSet> witnesses) {
  const Board& board = task.game.board;
  Cnf formula;
  const Literal yes = formula.fresh("true");
  formula.add({yes});
  Ownership own{board, {}, std::string(keyword(task.player))};
  for (const Cell cell : board.cells()) own.owns.push_back(task.need.contains(cell) ? yes : -yes);
  for (const auto& [first, second] : pairs) {
    own.owns[index(first)] = formula.fresh(own.player + " " + board.name(first) + " and not " + board.name(second));
    own.owns[index(second)] = -own[first];
  }
  if (task.blocks) {
    Ownership rest{board, {}, std::string(keyword(opponent(task.player)))};
    for (const Literal literal : own.owns) rest.owns.push_back(-literal);
    require_goal(formula, task.goal(), rest);
  } else {
    forbid_goal(formula, task.goal(), own);
  }
  for (const CellSet& witness : witnesses) {
    if (!task.done(witness)) continue;
    Clause missed;
    for (const Cell cell : witness) missed.push_back(-own[cell]);
    formula.add(missed);
  }
  return formula;
}

Cnf encode_pairings(const Task& task, const CellSet& free, std::span<const CellSet> witnesses,
                    std::vector<Pair>* variables) {
  const Board& board = task.game.board;
  Cnf formula;
  std::map<std::pair<Cell, Cell>, Literal> paired;
  std::vector<Clause> at_cell(board.size());
  double size = 0;
  for (const CellSet& witness : witnesses) {
    if (task.done(free - witness)) continue;
    limit_formula(size += witness.size() * (witness.size() - 1) / 2.0);
    const CellSet cells = witness & free;
    Clause inside;
    for (const Cell second : cells) {
      for (const Cell first : cells& CellSet::first(index(second))) {
        Literal& pair = paired[{first, second}];
        if (pair == Literal{}) {
          pair = formula.fresh("pair " + board.name(first) + " " + board.name(second));
          at_cell[index(first)].push_back(pair);
          at_cell[index(second)].push_back(pair);
          if (variables) variables->push_back({first, second});
        }
        inside.push_back(pair);
      }
    }
    formula.add(inside);
  }
  for (const Clause& pairs : at_cell) at_most_one(formula, pairs);
  return formula;
}

}  // namespace gamecert
