#include "tests/oracle/random_claims.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace oracle {
namespace {

std::string type_key(Kind kind) {
  const std::array types{"wins", "wins", "draw", "winning-moves", "no-draw", "pairing", "pairing"};
  return fmt::format("type = \"{}\"\n", types[static_cast<int>(kind)]);
}

std::string player_key(int player) { return player == black ? "player = \"black\"\n" : "player = \"white\"\n"; }

/// Mostly the right moves, or nearly.
Sample about_moves(Random& random, const Game& game) {
  const Mask legal = game.legal_moves(game.stones, 0);
  Mask moves = random.some_of(legal, 8);
  for (const int cell : members(legal)) moves ^= winning_moves(game, bit(cell), true) == Truth::holds ? bit(cell) : 0;
  const bool at_least = random.percent(35);
  if (at_least) moves = random.some_of(moves, 70);
  return {fmt::format("moves = {}\nat-least = {}\n", cell_list(game, moves), at_least),
          winning_moves(game, moves, at_least), game};
}

/// Mostly disjoint and free.
Pairs random_pairs(Random& random, const Game& game) {
  Pairs pairs;
  for (Mask rest = game.free(game.stones); std::popcount(rest) >= 2 && random.percent(90);) {
    const int first = random.cell_of(rest);
    const int second = random.cell_of((random.percent(4) ? game.all() : rest) ^ bit(first));
    rest &= ~bit(first) & ~bit(second);
    pairs.emplace_back(first, second);
  }
  return pairs;
}

Sample about_pairs(Random& random, const Game& game, int player) {
  Pairs pairs = random_pairs(random, game);
  for (int tries = random.below(40); tries > 0 && pairing(game, player, pairs) != Truth::holds; --tries) {
    pairs = random_pairs(random, game);
  }
  std::string text;
  for (const auto& [a, b] : pairs) text += fmt::format(R"(["{}", "{}"], )", game.names[a], game.names[b]);
  return {player_key(player) + "pairs = [" + text + "]\n", pairing(game, player, pairs), game};
}

/// The text is the keys of `[claim]`, but for its type.
Sample assertion(Random& random, Game game, Kind kind) {
  const int player = random.below(2);
  switch (kind) {
    case Kind::wins:
      return {player_key(player), wins(game, player), game};
    case Kind::wins_within:
      game.hurried = player;
      game.within = random.below(5);
      return {player_key(player) + fmt::format("within = {}\n", game.within), wins(game, player), game};
    case Kind::draw:
      return {"", draw(game), game};
    case Kind::winning_moves:
      return about_moves(random, game);
    case Kind::no_draw: {
      const bool exclusive = random.percent(50);
      return {fmt::format("exclusive = {}\n", exclusive), no_draw(game, exclusive), game};
    }
    case Kind::given_pairing:
      return about_pairs(random, game, player);
    default:
      return {player_key(player), pairing(game, player, std::nullopt), game};
  }
}

}  // namespace

Sample random_claim(Random& random, const Table& table, Kind kind) {
  Sample sample = assertion(random, table.game, kind);
  sample.text = "[game]\n" + table.rules + table.position + "[claim]\n" + type_key(kind) + sample.text;
  return sample;
}

Sample random_cases(Random& random, const Table& rules, Kind kind) {
  Sample sample{"[game]\n" + rules.rules + "[claim]\n" + type_key(kind), Truth::holds, {}};
  for (int cases = random.between(2, 3); cases > 0; --cases) {
    const Table table = with_random_position(random, rules);
    const Sample part = assertion(random, table.game, kind);
    sample = {sample.text + "[[case]]\n" + table.position + part.text, std::max(sample.truth, part.truth), part.game};
  }
  return sample;
}

}  // namespace oracle
