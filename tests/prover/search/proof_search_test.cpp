#include "prover/search/proof_search.hpp"

#include <gtest/gtest.h>

namespace gamecert {
namespace {

/// Nim: a move takes one to three counters from one of two heaps, and who cannot move loses.
struct Nim {
  struct State {
    int left;
    int right;
    Player mover;
  };
  struct Proof {
    Player winner;
  };
  struct Notes {
    static std::size_t heap_bytes() { return 0; }
  };

  static Player mover(const State& state) { return state.mover; }
  static State after(State state, Cell move) {
    (index(move) < 3 ? state.left : state.right) -= index(move) % 3 + 1;
    state.mover = opponent(state.mover);
    return state;
  }
  static std::uint64_t key(const State& s) { return mix((s.left * 1000 + s.right) * 2 + static_cast<int>(s.mover)); }
  static std::uint64_t key_after(const State& state, Cell move) { return key(after(state, move)); }
  static std::optional<Proof> open(State& state, Notes&, Moves& moves) {
    for (int i = 0; i < 6; ++i) {
      const State next = after(state, Cell{i});
      if (next.left >= 0 && next.right >= 0) moves.push_back({Cell{i}});
    }
    return std::nullopt;
  }
  static Proof won(State& state, Cell, const Proof&) { return {state.mover}; }
  static void refuted(State&, Notes&, Cell, const Proof&) {}
  static bool must_try(const Notes&, Cell) { return true; }
  static std::optional<Proof> lost(State& state, Notes&, Moves&) { return Proof{opponent(state.mover)}; }
};

TEST(SearchDomain, AsksForEachFunctionWithItsResult) {
  struct Undecided : Nim {
    static void lost(State&, Notes&, Moves&) {}
  };
  struct Reviewing : Nim {
    static std::optional<Proof> review(State&, Notes&) { return std::nullopt; }
  };
  static_assert(SearchDomain<Nim> && !SearchDomain<Undecided>);
  static_assert(Reviews<Reviewing> && !Reviews<Nim>);
}

TEST(SortBy, KeepsTheOrderOfItemsWithEqualKeys) {
  std::vector<int> items{31, 12, 35, 11, 20, 30};
  sort_by(items, [](int item) { return item / 10; });
  EXPECT_EQ(items, (std::vector{12, 11, 20, 31, 35, 30}));
}

TEST(ProofSearch, AgreesWithTheTheoryOfNim) {
  Nim nim;
  const Budget budget;
  for (const SearchOptions options :
       {SearchOptions{}, SearchOptions{.focus_share = 0.25F, .sum_share = 0.1F},
        SearchOptions{.underdog = Player::black}, SearchOptions{.underdog = Player::white}}) {
    ProofSearch search(nim, budget, options);
    for (int left = 24; left >= 0; --left) {
      const Player winner = left % 4 == 21 % 4 ? Player::white : Player::black;
      EXPECT_EQ(search.solve({left, 21, Player::black}).value_or(Nim::Proof{opponent(winner)}).winner, winner) << left;
    }
  }
}

TEST(ProofSearch, StopsAfterTheGivenEffortAndGoesOnLater) {
  Nim nim;
  const Budget budget;
  ProofSearch search(nim, budget);
  EXPECT_FALSE(search.solve({20, 20, Player::black}, 10));
  EXPECT_EQ(search.opened(), 10U);
  EXPECT_TRUE(search.solve({20, 20, Player::black}));
}

template <class Domain>
void solve_with_threads(SearchOptions options) {
  Domain nim;
  std::atomic<int> idle = 3;
  Budget budget(std::nullopt, Budget::default_memory(), &idle);
  for (int left = 40; left < 44; ++left) {
    ProofSearch search(nim, budget, options);
    search.borrow_threads_from(budget);
    const Player winner = left == 41 ? Player::white : Player::black;
    EXPECT_EQ(search.solve({left, 21, Player::black}).value_or(Nim::Proof{opponent(winner)}).winner, winner) << left;
    EXPECT_EQ(idle, 3);
  }
}

TEST(ProofSearch, FindsTheSameWinnersWithThreadsAndGivesThemBack) { solve_with_threads<Nim>({}); }

/// Doubts every move but the one that the theory picks.
struct AdvisedNim : Nim {
  void reconsider(const State& state, std::uint64_t /*work*/, Moves& moves) {
    ++opinions;
    for (Move& move : moves) {
      const State next = after(state, move.cell);
      move.doubt = next.left % 4 == next.right % 4 ? 0 : 80;
    }
  }

  std::atomic<int> opinions = 0;
};

TEST(ProofSearch, FollowsASecondOpinionOnlyIfAsked) {
  const auto opened = [](int reconsider_at) {
    AdvisedNim nim;
    const Budget budget;
    ProofSearch search(nim, budget, {.reconsider_at = reconsider_at});
    EXPECT_TRUE(search.solve({22, 21, Player::black}));
    EXPECT_EQ(nim.opinions > 0, reconsider_at > 0);
    return search.opened();
  };
  EXPECT_LT(opened(1), opened(0));
}

TEST(ProofSearch, FindsTheSameWinnersWhileThreadsReconsider) { solve_with_threads<AdvisedNim>({.reconsider_at = 2}); }

TEST(ProofSearch, PassesOnWhatAnyThreadThrows) {
  struct FailingNim : Nim {
    static std::optional<Proof> open(State& state, Notes& notes, Moves& moves) {
      if (state.left + state.right < 10) throw GaveUp("too deep");
      return Nim::open(state, notes, moves);
    }
  } nim;
  std::atomic<int> idle = 2;
  Budget budget(std::nullopt, Budget::default_memory(), &idle);
  ProofSearch search(nim, budget);
  search.borrow_threads_from(budget);
  EXPECT_THROW(search.solve({30, 30, Player::black}), GaveUp);
  EXPECT_THROW(search.solve({30, 30, Player::black}), GaveUp);
  EXPECT_EQ(idle, 2);
}

TEST(Table, ForgetsCheapNodesAndKeepsDearOnesAndThoseInUse) {
  struct Node {
    std::uint64_t work;
    bool in_use;
    static std::size_t bytes() { return 100; }
  };
  Table<Node> table(100'000);
  table.insert(mix(0), std::make_unique<Node>(Node{1000, false}));
  table.insert(mix(1), std::make_unique<Node>(Node{1, true}));
  for (int i = 2; i < 10'000; ++i) table.insert(mix(i), std::make_unique<Node>(Node{1, false}));
  EXPECT_LE(table.size(), 1000U);
  EXPECT_TRUE(table.find(mix(0)) && table.find(mix(1)));
}

TEST(Bits, HoldsTheSameCellsAsACellSet) {
  const CellSet cells{Cell{0}, Cell{63}, Cell{130}};
  const Bits<4> bits(cells);
  CellSet visited;
  for (Cell cell : bits) visited.insert(cell);
  EXPECT_EQ(visited, cells);
  EXPECT_EQ(bits.cells(), cells);
  EXPECT_EQ(bits.without(Cell{0}).front(), Cell{63});
}

}  // namespace
}  // namespace gamecert
