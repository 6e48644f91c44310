#include "prover/search/moves.hpp"

#include <gtest/gtest.h>

namespace gamecert {
namespace {

/// Black's choice between a move that has had some work and one that looks a hundred times cheaper.
int chosen_after(std::uint64_t work, Player underdog, std::uint16_t threads_below = 0) {
  const Moves moves{{Cell{0}, {1, 1}}, {Cell{1}, {100, 1}, threads_below}};
  const Favourite favourite{Cell{1}, work};
  const SearchOptions options{.underdog = underdog};
  const Prices prices(moves, favourite, Player::black, options);
  return index(prices.choose(prices.sum_up(), {1e9F, 1e9F}).cell);
}

TEST(Moves, TheUnderdogKeepsToAMoveThatHasHadMuchWork) {
  EXPECT_EQ(chosen_after(5, Player::black), 0);
  EXPECT_EQ(chosen_after(1000, Player::black), 1);
  EXPECT_EQ(chosen_after(1000, Player::white), 0);
}

TEST(Moves, DoubtMakesAMoveDearer) {
  const SearchOptions options;
  const Moves moves{{.cell = Cell{0}, .numbers = {3, 1}, .doubt = 8}, {.cell = Cell{1}, .numbers = {10, 1}}};
  const Prices prices(moves, {}, Player::black, options);
  EXPECT_EQ(prices.sum_up().black, 10);
  EXPECT_EQ(prices.choose(prices.sum_up(), {1e9F, 1e9F}).cell, Cell{1});
}

TEST(Moves, ASecondThreadTakesAnotherOfTheUnderdogsMoves) { EXPECT_EQ(chosen_after(1000, Player::black, 1), 0); }

}  // namespace
}  // namespace gamecert
