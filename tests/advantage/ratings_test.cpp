#include "advantage/ratings.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "advantage/openings.hpp"
#include "tests/advantage/simulation.hpp"

namespace gamecert::advantage {
namespace {

/// From 0 to 1, and the same with every standard library.
double uniform(std::mt19937& random) { return static_cast<double>(random()) / 4294967296.0; }

TEST(Ratings, RunBackwardsAndThenForwards) {
  const Archive archive = archive_of(record({}));
  EXPECT_EQ(archive.games[0].ratings.black, 1516);
  EXPECT_EQ(archive.games[0].ratings.white, 1484);
  EXPECT_NEAR(archive.players[0].rating, 1516 + 32 / (1 + std::pow(10, 32.0 / 400)), 1e-9);
  EXPECT_EQ(archive.players[0].wins, 1);
}

TEST(Advantage, HasTheClosedFormBetweenEquals) {
  const Estimate estimate = estimate_advantage({{50, true}, {50, true}, {50, true}, {50, false}});
  EXPECT_NEAR(estimate.advantage, 400 * std::log10(3) - 50, 1e-3);
  EXPECT_NEAR(estimate.error.value(), 400 / std::log(10) / std::sqrt(0.75), 1e-3);
}

TEST(Advantage, IsInfiniteIfAlwaysWonOrAlwaysLost) {
  EXPECT_EQ(estimate_advantage({{0, true}, {9, true}}).advantage, INFINITY);
  EXPECT_EQ(estimate_advantage({{0, false}}).advantage, -INFINITY);
  EXPECT_FALSE(estimate_advantage({{0, false}}).error);
}

TEST(Advantage, ErrorBarsCoverAPlantedAdvantageAsOftenAsTheyShould) {
  constexpr int runs = 1000;
  std::mt19937 random(1);
  int within_one = 0;
  int within_two = 0;
  for (int run = 0; run < runs; ++run) {
    std::vector<Trial> trials(200);
    for (Trial& trial : trials) {
      trial.lead = 600 * uniform(random) - 300;
      trial.won = uniform(random) < 1 / (1 + std::pow(10, -(trial.lead + 80) / 400));
    }
    const Estimate estimate = estimate_advantage(trials);
    within_one += std::abs(estimate.advantage - 80) <= *estimate.error ? 1 : 0;
    within_two += std::abs(estimate.advantage - 80) <= 2 * *estimate.error ? 1 : 0;
  }
  // Each allows three standard deviations of the count.
  EXPECT_NEAR(within_one, 683, 44);
  EXPECT_NEAR(within_two, 954, 20);
}

// The whole method, with ratings that it has to find. Strong players prefer a bad opening, so that its share of wins
// misleads. Each of the 35 openings has an advantage of its own.
TEST(Advantage, RecoversPlantedAdvantagesFromSimulatedRecords) {
  const auto planted = [](Point cell) { return 50.0 * (cell.x - 3) + 15.0 * (cell.y - 4); };
  std::mt19937 random(2);
  std::vector<RecordOrder> orders(8000);
  for (RecordOrder& order : orders) {
    const int first = static_cast<int>(random() % 20);
    const int second = static_cast<int>((first + 1 + random() % 19) % 20);
    const Point cell = first >= 17 && random() % 2 == 0
                           ? Point{2, 3}
                           : Point{1 + static_cast<int>(random() % 5), 1 + static_cast<int>(random() % 7)};
    const bool swapped = random() % 3 == 0;
    const bool owner_wins = uniform(random) < 1 / (1 + std::pow(10, -(25.0 * (first - second) + planted(cell)) / 400));
    order.opening = hex_cell_name(cell) + (swapped ? " swap" : "");
    order.first_wins = owner_wins != swapped;
    order.first = std::to_string(swapped ? second : first);
    order.second = std::to_string(swapped ? first : second);
  }
  const MoveTable table = rate_moves(archive_of(records(orders)), HexRecord(11, 11, {}), {});
  ASSERT_EQ(table.moves.size(), 35U);
  int within_one = 0;
  int within_two = 0;
  for (const RatedMove& move : table.moves) {
    const double errors = std::abs(move.estimate.advantage - planted(move.cell)) / *move.estimate.error;
    EXPECT_LT(errors, 3.5) << hex_cell_name(move.cell);
    within_one += errors <= 1 ? 1 : 0;
    within_two += errors <= 2 ? 1 : 0;
  }
  EXPECT_NEAR(within_one, 24, 8);
  EXPECT_GE(within_two, 30);
  const Estimate& favourite = table.moves[0].estimate;
  EXPECT_GT(2 * favourite.wins, favourite.games);
  EXPECT_LT(favourite.advantage, -30);
}

}  // namespace
}  // namespace gamecert::advantage
