#include "prover/positional/threat_space.hpp"

#include <gtest/gtest.h>

#include "tests/prover/positional/listed_sets.hpp"

namespace gamecert::positional {
namespace {

/// His moves in the first sequence that is found on an empty board. Small and large boards must agree.
std::vector<int> first_sequence(const Lists& own, const Lists& rival = {}, int most_moves = 10) {
  std::vector<std::vector<int>> found;
  for (const int cells : {20, 100}) {
    const SetIndex his = index_of(own, cells);
    const SetIndex hers = index_of(rival, cells);
    const Tally rival_tally(hers);
    const std::array<Word, 2> free{~Word{0}, ~Word{0}};
    std::vector<int>& moves = found.emplace_back();
    ThreatSpace().search(Tally(his), rival.empty() ? nullptr : &rival_tally, CellView(free.data()), most_moves,
                         [&](Sequence sequence) {
                           for (const Threat& threat : sequence.first(sequence.size() - 1))
                             moves.push_back(index(threat.move));
                           return true;
                         });
  }
  EXPECT_EQ(found[0], found[1]);
  return found[0];
}

// With 0 and 2, each gained by a threat of its own, 4 threatens both 5 and 6.
const Lists two_threats{{0, 1}, {2, 3}, {0, 2, 4, 5}, {0, 2, 4, 6}};

TEST(ThreatSpace, CombinesThreatsThatDoNotDependOnEachOther) {
  EXPECT_EQ(first_sequence(two_threats), (std::vector{2, 0, 4}));
}

TEST(ThreatSpace, FindsNoneWhereTwoThreatsShareTheirAnswerWithTheFinish) {
  EXPECT_TRUE(first_sequence({{0, 5}, {2, 3}, {0, 2, 4, 5}, {0, 2, 4, 6}}).empty());
}

TEST(ThreatSpace, KeepsToTheMovesAllowed) {
  EXPECT_EQ(first_sequence(two_threats, {}, 4).size(), 3U);
  EXPECT_TRUE(first_sequence(two_threats, {}, 3).empty());
}

TEST(ThreatSpace, FindsNoneWhereHerAnswersMakeAThreatOfHerOwn) {
  EXPECT_TRUE(first_sequence(two_threats, {{1, 3, 9}}).empty());
}

TEST(ThreatSpace, GoesOnWhereHisNextThreatAlsoBlocksHers) {
  EXPECT_EQ(first_sequence(two_threats, {{1, 3, 4}}), (std::vector{2, 0, 4}));
}

}  // namespace
}  // namespace gamecert::positional
