// Small random claim files, each with its truth.
#pragma once

#include "tests/oracle/random_games.hpp"

namespace oracle {

enum class Kind { wins, wins_within, draw, winning_moves, no_draw, given_pairing, some_pairing };

inline constexpr std::array kinds = {Kind::wins,    Kind::wins_within,   Kind::draw,        Kind::winning_moves,
                                     Kind::no_draw, Kind::given_pairing, Kind::some_pairing};

struct Sample {
  std::string text;
  Truth truth;
  Game game;  // Of the last case.
};

/// A claim about the table's position.
Sample random_claim(Random& random, const Table& table, Kind kind);
/// A claim with two or three `[[case]]` tables, each a position of the game.
Sample random_cases(Random& random, const Table& rules, Kind kind);

}  // namespace oracle
