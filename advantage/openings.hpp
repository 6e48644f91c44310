// The moves played from a position, each with the estimated advantage of the position that it leads to.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "advantage/ratings.hpp"

namespace gamecert::advantage {

/// One end of a period, which is part of it: a date or a game number.
struct Moment {
  std::string date;  // Empty if it is a number.
  long number = 0;

  /// Reads a date, or a number with or without "#". Throws std::invalid_argument if the games cannot be told by it.
  static Moment parse(std::string_view text, const Archive& archive);
  /// Negative, zero or positive as the game comes before, during or after it; nothing if its record does not say.
  std::optional<int> locate(const PlayedGame& game) const;
};

struct Filter {
  std::optional<double> min_rating;  // Of both players, before the game.
  std::optional<Moment> since;
  std::optional<Moment> until;
  int min_games = 1;  // Of a move or a player.

  bool admits(const PlayedGame& game) const;
};

struct RatedMove {
  Point cell;
  Estimate estimate;
  bool fairest = false;  // One of the best openings under the swap rule.
};

struct MoveTable {
  BoardSize size;
  Player mover = Player::black;
  bool symmetric = false;        // A half turn keeps the position, so each move stands for its image too.
  int games = 0;                 // Of this size, after the filter.
  std::vector<RatedMove> moves;  // The most played first.
};

/// `position` was played in turn from the empty board. Throws std::invalid_argument otherwise.
MoveTable rate_moves(const Archive& archive, const HexRecord& position, const Filter& filter);

/// The players who played in the period and have enough games and rating themselves, the strongest first.
std::vector<RatedPlayer> rank_players(const Archive& archive, const Filter& filter);

}  // namespace gamecert::advantage
