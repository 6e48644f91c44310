#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <set>

#include "fit/comparison.hpp"
#include "fit/descent.hpp"
#include "fit/hex.hpp"
#include "fit/positional.hpp"

namespace gamecert::fit {
namespace {

std::vector<Lesson> lessons_of(int games, Dice& dice) {
  std::vector<Lesson> lessons;
  study_hex(naive_hex_weights(), games, 0.02, dice, lessons);
  return lessons;
}

TEST(Training, FindsTheSlopeThatSmallStepsShow) {
  Dice dice(1);
  const std::vector<Lesson> lessons = lessons_of(4, dice);
  const auto lesson = std::ranges::find_if(lessons, [](const Lesson& one) {
    return one.mover_wins.has_value() && one.merits.size() > 2 && std::ranges::max(one.merits) > 0;
  });
  ASSERT_NE(lesson, lessons.end());
  hex::Weights weights = random_weights(dice);
  hex::Weights slope{};
  add_slope(weights, *lesson, slope);
  double error = 0;
  double size = 0;
  for (std::size_t i = 0; i < values_of(weights).size(); i += 29) {
    constexpr float step = 0.002F;
    const auto loss_after = [&](float change) {
      hex::Weights changed = weights;
      hex::Weights ignored{};
      values_of(changed)[i] += change;
      return add_slope(changed, *lesson, ignored).sum();
    };
    error += std::abs((loss_after(step) - loss_after(-step)) / (2 * step) - values_of(slope)[i]);
    size += std::abs(values_of(slope)[i]);
  }
  EXPECT_LT(error, 0.03 * size);
}

TEST(Training, PredictsUnseenSearchesBetterThanItsStart) {
  Dice dice(1);
  const std::vector<Lesson> seen = lessons_of(4, dice);
  const std::vector<Lesson> unseen = lessons_of(3, dice);
  const auto loss = [&](const hex::Weights& weights) {
    hex::Weights ignored{};
    double sum = 0;
    for (const Lesson& lesson : unseen) sum += add_slope(weights, lesson, ignored).sum();
    return sum;
  };
  hex::Weights weights = random_weights(dice);
  const double before = loss(weights);
  train(weights, seen, 4000, dice);
  EXPECT_LT(loss(weights), 0.85 * before);
}

TEST(Descent, FindsTheLeastOfABowl) {
  float x = 1;
  float y = 1;
  Dice dice(1);
  const auto cost = [&](int) { return std::exp(std::pow(std::log(x / 2), 2) + std::pow(std::log(y * 3), 2)); };
  descend(std::array{Field{"x", &x}, Field{"y", &y}}, 1000, cost, dice);
  EXPECT_NEAR(x, 2, 0.05);
  EXPECT_NEAR(y, 1.0 / 3, 0.01);
}

template <class Weights>
void expect_every_weight_named() {
  Weights weights;
  std::set<const float*> values;
  for (const Field& field : fields(weights)) values.insert(field.value);
  EXPECT_EQ(values.size(), sizeof(Weights) / sizeof(float));
}

TEST(Fit, WritesEveryWeight) {
  expect_every_weight_named<positional::Weights>();
  hex::Weights weights{};
  values_of(weights).back() = -0.5F;
  const std::string text = hex_source_text("make fit", weights);
  EXPECT_EQ(std::ranges::count(text, ','), hex::count_of<hex::Weights>);
  EXPECT_NE(text.find(",-64,\n});"), std::string::npos);
}

TEST(Fit, GivesTheSameWeightsForTheSameSeed) {
  const auto fitted = [](std::uint64_t seed) {
    Dice dice(seed);
    return hex_source_text("make fit", fit_hex(std::array{2}, 0.02, dice));
  };
  const std::string first = fitted(1);
  EXPECT_EQ(fitted(1), first);
  EXPECT_NE(fitted(2), first);
}

TEST(Fit, ShipsAHexNetworkThatBeatsItsStartOnUnseenPositions) {
  constexpr Efforts efforts{0.01, 0.1};
  Dice dice(1);
  const std::vector<Puzzle> unseen = hex_puzzles(12, efforts, dice);
  ASSERT_GE(unseen.size(), 6U);
  const Contestant shipped = contestant(hex::fitted_weights);
  EXPECT_LT(compare(unseen, contestant(naive_hex_weights()), shipped, efforts.most).back().ratio(), 0.7);
}

TEST(Fit, MendsAStyleThatIgnoresTheWorthOfMoves) {
  constexpr Efforts efforts{0.0003, 0.004};
  constexpr positional::Style style = positional::Style::plain;
  Dice dice(1);
  positional::Weights poor = positional::fitted_weights;
  poor.plain.odds_power = 0.3F;
  poor.plain.steepness = 1.1F;
  positional::Weights weights = poor;
  fit_style(style, positional_puzzles(style, 20, efforts, dice), 60, efforts.most, dice, weights);
  const std::vector<Puzzle> unseen = positional_puzzles(style, 20, efforts, dice);
  ASSERT_GE(unseen.size(), 6U);
  EXPECT_LT(compare(unseen, contestant(poor, style), contestant(weights, style), efforts.most).back().ratio(), 0.9);
}

}  // namespace
}  // namespace gamecert::fit
