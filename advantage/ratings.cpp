#include "advantage/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace gamecert::advantage {
namespace {

constexpr double k_factor = 32;
constexpr double log_odds_per_point = std::numbers::ln10 / 400;

void update_ratings(PlayedGame& game, std::vector<RatedPlayer>& players) {
  for (const Player player : {Player::black, Player::white}) {
    if (game.players[player] != PlayedGame::unnamed) game.ratings[player] = players[game.players[player]].rating;
  }
  for (const Player player : {Player::black, Player::white}) {
    if (game.players[player] == PlayedGame::unnamed) continue;
    const double expected = win_chance(game.ratings[player] - game.ratings[opponent(player)]);
    players[game.players[player]].rating += k_factor * ((game.winner == player ? 1 : 0) - expected);
  }
}

}  // namespace

double win_chance(double lead) { return 1 / (1 + std::exp(-log_odds_per_point * lead)); }

void rate_players(Archive& archive) {
  for (auto game = archive.games.rbegin(); game != archive.games.rend(); ++game) update_ratings(*game, archive.players);
  for (PlayedGame& game : archive.games) {
    update_ratings(game, archive.players);
    for (const Player player : {Player::black, Player::white}) {
      if (game.players[player] == PlayedGame::unnamed) continue;
      ++archive.players[game.players[player]].games;
      archive.players[game.players[player]].wins += game.winner == player ? 1 : 0;
    }
  }
}

// The likelihood is greatest where the expected wins equal the real ones. They rise with the advantage, so bisection
// finds that point. It lies between the answers for trials that all have the least lead, and all the greatest.
Estimate estimate_advantage(const std::vector<Trial>& trials) {
  Estimate estimate;
  double least_lead = trials.at(0).lead;
  double greatest_lead = least_lead;
  for (const Trial& trial : trials) {
    ++estimate.games;
    estimate.wins += trial.won ? 1 : 0;
    least_lead = std::min(least_lead, trial.lead);
    greatest_lead = std::max(greatest_lead, trial.lead);
  }
  if (estimate.wins == 0 || estimate.wins == estimate.games) {
    estimate.advantage = (estimate.wins == 0 ? -1 : 1) * std::numeric_limits<double>::infinity();
    return estimate;
  }
  const double even =
      std::log(static_cast<double>(estimate.wins) / (estimate.games - estimate.wins)) / log_odds_per_point;
  double low = even - greatest_lead;
  double high = even - least_lead;
  while (high - low > 1e-4) {
    const double middle = (low + high) / 2;
    double expected = 0;
    for (const Trial& trial : trials) expected += win_chance(trial.lead + middle);
    (expected < estimate.wins ? low : high) = middle;
  }
  estimate.advantage = (low + high) / 2;
  double variance = 0;
  for (const Trial& trial : trials) {
    const double chance = win_chance(trial.lead + estimate.advantage);
    variance += chance * (1 - chance);
  }
  estimate.error = 1 / (log_odds_per_point * std::sqrt(variance));
  return estimate;
}

}  // namespace gamecert::advantage
