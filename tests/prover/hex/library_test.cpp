#include "prover/hex/library.hpp"

#include <gtest/gtest.h>

#include <set>

#include "formats/supervision.hpp"

namespace gamecert::hex {
namespace {

Lemma<1>::Ref needing(int cell) { return Lemma<1>::block(Player::white, Bits<1>::of(Cell{cell})); }

std::set<int> cells_needed(const Library<1>& library, const Bits<1>& opposing, std::uint64_t seen) {
  std::set<int> cells;
  library.look_up(Bits<1>::all() - opposing, opposing, seen,
                  [&](const Lemma<1>::Ref& lemma, const Bits<1>&) { cells.insert(index(lemma->need.front())); });
  return cells;
}

TEST(HexLibrary, KeepsADearLemmaThroughAnyNumberOfCheapOnes) {
  Library<1> library(8, 100);
  library.add(needing(0), 1'000'000);
  library.add(needing(1), 1);
  for (int i = 0; i < 2000; ++i) library.add(needing(2), 1);
  EXPECT_EQ(cells_needed(library, {}, 0), (std::set{0, 2}));
}

TEST(HexLibrary, SkipsLemmasThatWereSeenOrAreSpoiltInEveryRack) {
  Library<1> library(8, 100);
  for (int cell = 0; cell < 6; ++cell) library.add(needing(cell), cell % 2 == 0 ? 1 : 100);
  EXPECT_EQ(cells_needed(library, Bits<1>::of(Cell{4}), 2), (std::set{2, 3, 5}));
}

TEST(HexLibrary, StaysWholeWhereverAnAllocationStopsTheSearch) {
#ifdef GAMECERT_SANITIZED
  GTEST_SKIP() << "A sanitizer has its own allocator.";
#endif
  struct Strict : Supervisor {
    void permit(std::size_t /*bytes*/) override { throw Stopped("out of time"); }
  } strict;
  int stops = 0;
  for (std::size_t allowed = 0; allowed < 40'000; allowed += 100) {
    Library<1> library(8, 100);
    const Lemma<1>::Ref lemma = needing(0);
    std::set expected{0};
    try {
      const Supervision supervision(&strict);
      effort_since_question = effort_between_questions - allowed;
      library.add(lemma, 1);
    } catch (const Stopped&) {
      expected.clear();
      ++stops;
    }
    EXPECT_EQ(cells_needed(library, {}, 0), expected) << allowed;
  }
  EXPECT_GT(stops, 100);
  EXPECT_LT(stops, 400);
}

}  // namespace
}  // namespace gamecert::hex
