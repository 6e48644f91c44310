// The Bradley–Terry model on Elo's scale: players' ratings, and the advantage that a position adds to one.
#pragma once

#include <optional>
#include <vector>

#include "advantage/archive.hpp"

namespace gamecert::advantage {

/// The chance of winning for a player whose rating leads the opponent's by `lead`.
double win_chance(double lead);

/// Rates the players and gives each game their ratings before it. One pass backwards in time finds starting ratings,
/// so that a strong player's first games do not count as upsets; a pass forwards follows. An unnamed player stays at
/// 1500.
void rate_players(Archive& archive);

/// A game as one of its players saw it.
struct Trial {
  double lead = 0;
  bool won = false;
};

struct Estimate {
  int games = 0;
  int wins = 0;
  double advantage = 0;         // Infinite if the games were all won or all lost.
  std::optional<double> error;  // One standard error, if the advantage is finite.
};

/// The advantage that, added to every lead, makes the results most likely. There is at least one trial.
Estimate estimate_advantage(const std::vector<Trial>& trials);

}  // namespace gamecert::advantage
