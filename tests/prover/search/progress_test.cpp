#include "prover/search/progress.hpp"

#include <gtest/gtest.h>

#include <set>

#include "prover/claims/prove.hpp"
#include "runner/output.hpp"

namespace gamecert {
namespace {

TEST(Progress, AddsUpThePositionsAndNamesWhoHasMoreOrLargerResults) {
  std::string shown;
  Progress progress([&](const std::string& account) { shown = account; });
  progress.take({100, {5, 5}, {40, 30}, 2, 5});
  EXPECT_EQ(shown, "100 positions, 2 of 7 moves settled, neither seems ahead");
  progress.take({100, {5, 5}, {0, 90}, 3, 4});
  EXPECT_EQ(shown, "200 positions, 3 of 7 moves settled, White seems ahead");
  progress.take({100, {90, 0}, {1, 90}, 3, 4});
  EXPECT_EQ(shown, "300 positions, 3 of 7 moves settled, Black seems ahead");
}

TEST(Progress, ComesFromASearch) {
  std::string shown;
  Progress progress([&](const std::string& account) { shown = account; });
  Budget budget;
  budget.report_to(progress);
  prove(*parse_claim("game = { type = 'polyomino', line = 4, board = [7, 4], strong = true }\n"
                     "claim = { type = 'cannot-win', player = 'black' }",
                     "race.toml"),
        budget);
  EXPECT_TRUE(shown.ends_with("moves settled, White seems ahead")) << shown;
}

TEST(Progress, CountsEveryLegalMoveOnceThoughTheSearchListsThemAgainAfterAPass) {
  std::set<std::string> totals;
  Progress progress([&](const std::string& account) {
    const std::size_t from = account.find(" of ") + 4;
    totals.insert(account.substr(from, account.find(' ', from) - from));
  });
  Budget budget;
  budget.report_to(progress);
  prove(*parse_claim("game = { type = 'polyomino', line = 5, board = [8, 7], black = ['d4'], turns = 'WB' }\n"
                     "claim = { type = 'wins', player = 'white' }",
                     "block.toml"),
        budget);
  EXPECT_EQ(totals, std::set<std::string>{"55"});
}

TEST(Progress, GoesToALogOnceAMinute) {
  double now = 0;
  testing::internal::CaptureStderr();
  Ticker ticker("a.toml", [&] { return now; });
  for (const double time : {1.0, 59.0, 61.0, 100.0, 122.0}) {
    now = time;
    ticker.show("so far");
  }
  EXPECT_EQ(testing::internal::GetCapturedStderr(),
            "gamecert: 61 s, so far: a.toml\ngamecert: 122 s, so far: a.toml\n");
}

}  // namespace
}  // namespace gamecert
