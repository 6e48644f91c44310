#include "prover/positional/need_index.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <random>
#include <set>

namespace gamecert::positional {
namespace {

using Need = std::vector<Cell>;

/// The cells are 32 apart, so that many share a bit of a node's filter.
Need random_need(std::mt19937& dice, unsigned one_in) {
  Need cells;
  for (int i = 0; i < 14; ++i) {
    if (dice() % one_in == 0) cells.push_back(Cell{32 * i});
  }
  return cells;
}

TEST(NeedIndex, FindsEveryUnreadStepInsideTheStonesAndNoNeedOutside) {
  std::mt19937 dice(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  NeedIndex needs;
  std::vector<Need> by_number;
  std::vector<int> by_age;
  std::vector<NeedIndex::Found> found;
  for (std::uint64_t age = 0; age < 600; ++age) {
    const Need need = random_need(dice, 4);
    const auto number = std::ranges::find(by_number, need) - by_number.begin();
    if (number == std::ssize(by_number)) by_number.push_back(need);
    by_age.push_back(needs.enter(need, age));
    ASSERT_EQ(by_age.back(), number);

    const Need stones = random_need(dice, 2);
    const Cell cell{32 * static_cast<int>(dice() % 15)};
    const Unread unread{dice() % (age + 2), dice() % 3 == 0 ? std::nullopt : std::optional(cell)};
    needs.inside(stones, unread, found);
    std::map<int, std::uint64_t> from;
    for (const NeedIndex::Found& one : found) ASSERT_TRUE(from.emplace(one.need, one.from).second);
    for (std::uint64_t step = 0; step <= age; ++step) {
      const Need& own = by_number[by_age[step]];
      const bool wanted = std::ranges::includes(stones, own) &&
                          (step >= unread.from || (unread.cell && std::ranges::count(own, cell) > 0));
      ASSERT_EQ(from.contains(by_age[step]) && step >= from[by_age[step]], wanted) << age << ' ' << step;
    }
  }
}

TEST(NeedIndex, TellsANeedFromThePathToIt) {
  NeedIndex needs;
  std::vector<NeedIndex::Found> found;
  const Need need{Cell{1}, Cell{5}};
  needs.enter(need, 0);
  needs.equal_to(std::span(need).first(1), found);
  EXPECT_TRUE(found.empty());
  needs.equal_to(need, found);
  EXPECT_EQ(found.size(), 1U);
}

}  // namespace
}  // namespace gamecert::positional
