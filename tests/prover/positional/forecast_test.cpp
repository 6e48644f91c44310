#include "prover/positional/forecast.hpp"

#include <gtest/gtest.h>

#include "model/limits.hpp"
#include "tests/prover/positional/listed_sets.hpp"

namespace gamecert::positional {
namespace {

/// The blocker's moves after a forecast. The sets are the triples of the cells 0 to 6; cells 7 and 8 lie in none.
Moves weighed(Moves moves, Word free = 0b1'1111'1111) {
  Lists lists;
  for (int a = 0; a < 7; ++a) {
    for (int b = 0; b < a; ++b) {
      for (int c = 0; c < b; ++c) lists.push_back({a, b, c});
    }
  }
  const SetIndex sets = index_of(lists, 9);
  Tally tally(sets);
  for (int cell = 0; cell < 9; ++cell) {
    if ((free >> cell & 1) == 0) tally.block(Cell{cell});
  }
  Forecast(0.6F).weigh({tally, CellView(&free), unlimited, 1}, 200'000, Player::white, moves);
  return moves;
}

TEST(Forecast, DoubtsAMoveThatBlocksNothing) {
  const Moves moves = weighed({{Cell{7}}, {Cell{0}}});
  EXPECT_GT(moves[0].doubt, 0);
  EXPECT_EQ(moves[1].doubt, 0);
}

TEST(Forecast, DoubtsNoneOfEqualMoves) {
  for (const Move& move : weighed({{Cell{0}}, {Cell{1}}, {Cell{2}}})) EXPECT_EQ(move.doubt, 0);
}

TEST(Forecast, BringsTheBestMovesNumberWithinReach) {
  const Moves moves = weighed({{Cell{7}, {1, 50}}, {Cell{0}, {1, 1e9F}}, {Cell{8}, {1, 1e9F}}});
  EXPECT_EQ(moves[0].numbers.white, 50);
  EXPECT_EQ(moves[1].numbers.white, 100);
  EXPECT_EQ(moves[2].numbers.white, 1e9F);
}

TEST(Forecast, WeighsTheLastTwoCells) {
  for (const Move& move : weighed({{Cell{0}}, {Cell{1}}}, 0b11)) EXPECT_EQ(move.doubt, 0);
}

}  // namespace
}  // namespace gamecert::positional
