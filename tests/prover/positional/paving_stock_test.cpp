#include "prover/positional/paving_stock.hpp"

#include <gtest/gtest.h>

#include "model/limits.hpp"
#include "tests/prover/positional/listed_sets.hpp"

namespace gamecert::positional {
namespace {

/// Two triples, and three pavings that are told apart by their first cell.
class PavingStockTest : public testing::Test {
 protected:
  PavingStockTest() {
    stock.add(sets, {{}, {{Cell{0}, Cell{1}}, {Cell{3}, Cell{4}}}});
    stock.add(sets, {{}, {{Cell{1}, Cell{2}}, {Cell{4}, Cell{5}}}});
    stock.add(sets, {{}, {{Cell{2}, Cell{0}}}});
  }

  int chosen(const std::vector<int>& maker, const std::vector<int>& blocker, int depth = 3) {
    Tally tally(sets);
    Word free = 0b111111;
    for (const int cell : maker) tally.fill(Cell{cell});
    for (const int cell : blocker) tally.block(Cell{cell});
    for (const auto& cells : {maker, blocker}) {
      for (const int cell : cells) free &= ~(Word{1} << cell);
    }
    return index(stock.best_for(tally, CellView(&free), unlimited, depth)->pairs.front().first);
  }

  const SetIndex sets = index_of({{0, 1, 2}, {3, 4, 5}}, 6);
  PavingStock stock;
};

TEST_F(PavingStockTest, GivesTheNewestOfThoseThatLeaveFewestSetsOpen) {
  EXPECT_EQ(chosen({}, {}), 1);
  EXPECT_EQ(chosen({5}, {}), 0);
  EXPECT_EQ(chosen({}, {3}), 2);
}

TEST_F(PavingStockTest, TakesAPairThatTheBlockerHasAnsweredInAsWhole) { EXPECT_EQ(chosen({1}, {2}), 1); }

TEST_F(PavingStockTest, LooksNoDeeperThanAsked) { EXPECT_EQ(chosen({}, {}, 1), 2); }

TEST_F(PavingStockTest, ForgetsTheOldest) {
  for (int i = 0; i < 10'000; ++i) stock.add(sets, {{}, {{Cell{5}, Cell{4}}}});
  EXPECT_EQ(chosen({}, {}, unlimited), 5);
}

}  // namespace
}  // namespace gamecert::positional
