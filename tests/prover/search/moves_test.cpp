#include "prover/search/moves.hpp"

#include <gtest/gtest.h>

namespace gamecert {
namespace {

/// Black's choice between a move that has had some work and one that looks a hundred times cheaper.
int chosen_after(std::uint64_t work, Player underdog, int threads_below = 0) {
  const Moves moves{{Cell{0}, {1, 1}}, {Cell{1}, {100, 1}, threads_below}};
  const Favourite favourite{Cell{1}, work};
  const SearchOptions options{.underdog = underdog};
  const ProofNumbers numbers = sum_up(moves, favourite, Player::black, options);
  return index(choose(moves, favourite, Player::black, numbers, {1e9F, 1e9F}, options).cell);
}

TEST(Moves, TheUnderdogKeepsToAMoveThatHasHadMuchWork) {
  EXPECT_EQ(chosen_after(5, Player::black), 0);
  EXPECT_EQ(chosen_after(1000, Player::black), 1);
  EXPECT_EQ(chosen_after(1000, Player::white), 0);
}

TEST(Moves, ASecondThreadTakesAnotherOfTheUnderdogsMoves) { EXPECT_EQ(chosen_after(1000, Player::black, 1), 0); }

}  // namespace
}  // namespace gamecert
