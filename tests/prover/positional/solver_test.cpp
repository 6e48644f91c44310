#include <fmt/core.h>
#include <gtest/gtest.h>

#include <map>
#include <random>

#include "formats/error.hpp"
#include "formats/text.hpp"
#include "prover/claims/prove.hpp"
#include "prover/positional/widths.hpp"

namespace gamecert::positional {
namespace {

/// Plain minimax over the model's rules.
class Minimax {
 public:
  Minimax(const Game& game, Player player) : game_(game), player_(player) {}

  bool wins(const Position& position, int ply) {
    const std::pair key{position.black.word(0), position.white.word(0)};
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    return known_[key] = search(position, ply);
  }

 private:
  bool search(const Position& position, int ply) {
    const Outcome outcome = game_.outcome(position, ply);
    if (outcome != Outcome::open) return outcome == win_for(player_);
    const Player mover = game_.turns.mover(ply);
    for (Cell cell : game_.legal_moves(position, ply)) {
      if (wins(after(position, mover, cell), ply + 1) == (mover == player_)) return mover == player_;
    }
    return mover != player_;
  }

  const Game& game_;
  Player player_;
  std::map<std::pair<std::uint64_t, std::uint64_t>, bool> known_;
};

/// Writes random claims that a player wins.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  int below(int bound) { return static_cast<int>(engine_() % bound); }

  std::string listed_game(std::string_view type, int cells, int sets, int least, int most, bool race) {
    std::vector<std::string> names(cells);
    for (int i = 0; i < cells; ++i) names[i] = fmt::format("\"c{}\"", i);
    const auto family = [&] {
      std::vector<std::string> lists(1 + below(sets));
      for (std::string& list : lists) list = "[" + join(some(names, least + below(most - least + 1)), ",") + "]";
      return "[" + join(lists, ",") + "]";
    };
    std::string game = fmt::format("type = \"{}\"\ncells = [{}]\n", type, join(names, ","));
    const std::string black = family();
    game += fmt::format("black-wins = {}\n", black);
    if (race) game += fmt::format("white-wins = {}\n", below(2) == 0 ? black : family());
    return game;
  }

  std::string graph_game(bool on_edges) {
    const int vertices = on_edges ? 5 : 9;
    std::vector<std::string> edges;
    const auto add = [&](int a, int b) { edges.push_back(fmt::format(R"(["v{}","v{}"])", a, b)); };
    for (int i = 1; i < vertices; ++i) add(i - 1, i);
    for (int i = 0; i < (on_edges ? 3 : 7); ++i) {
      const int low = below(vertices - 2);
      add(low, std::min(vertices - 1, low + 2 + below(2)));
    }
    const char* third = below(3) == 0 ? "\"v2\"," : "";
    return fmt::format("type = \"graph\"\nedges = [{}]\nplay = \"{}\"\njoin = [\"v0\",{}\"v{}\"]\nreverse = {}\n",
                       join(edges, ","), on_edges ? "edges" : "vertices", third, vertices - 1, below(4) == 0);
  }

  /// Adds stones, a turn order, and sometimes a limit, a deadline or a choice of first moves.
  std::string claim(const std::string& rules, int most_stones) {
    const std::string tail = "[claim]\ntype = \"wins\"\n";
    const Board board = parse_claim("[game]\n" + rules + tail + "player = \"black\"", "dice.toml")->cases[0].game.board;
    std::vector<std::string> names;
    for (Cell cell : board.cells()) names.push_back('"' + board.name(cell) + '"');
    names = some(names, board.size());
    const auto take = [&](int count) {
      std::vector<std::string> taken;
      for (; count > 0 && !names.empty(); --count, names.pop_back()) taken.push_back(names.back());
      return "[" + join(taken, ",") + "]\n";
    };
    constexpr std::array orders{"BW",  "BW",   "BW",   "WB",     "WB",     "BWW",
                                "BBW", "BBWW", "WBBW", "BB(WB)", "WW(BW)", "BW(B)"};
    std::string text = fmt::format("[game]\n{}turns = \"{}\"\n", rules, orders[below(orders.size())]);
    if (below(5) == 0) text += "first-moves = " + take(1 + below(3));
    text += "black = " + take(below(most_stones + 1));
    text += "white = " + take(below(most_stones + 1));
    if (below(4) == 0) text += fmt::format("move-limit = {}\n", 1 + below(board.size() + 1));
    text += tail + (below(2) == 0 ? "player = \"black\"\n" : "player = \"white\"\n");
    if (below(4) == 0) text += fmt::format("within = {}\n", 1 + below(1 + board.size() / 2));
    return text;
  }

 private:
  std::vector<std::string> some(std::vector<std::string> items, int count) {
    for (int i = 0; i < count; ++i) std::swap(items[i], items[i + below(static_cast<int>(items.size()) - i)]);
    items.resize(count);
    return items;
  }

  std::mt19937 engine_;
};

/// The checker's verdict on the solver's answer. A style that searches alone gets second opinions even in small games.
template <int W = 1>
Verdict settle(const Claim& claim, Player player, std::optional<Style> style, Budget&& budget = Budget()) {
  Derivation derivation;
  const Workspace workspace{claim.cases[0].game, claim.uses, derivation, budget};
  const Tuning tuning = style ? Tuning{.only = style, .reconsider_at = 2} : Tuning{};
  const Answer answer = make_solver_of_width<W>(workspace, tuning)->solve(workspace.game.start, 0, player);
  std::string certificate = fmt::format("gamecert 1 {}\ncase 1\n", claim.digest);
  derivation.write(certificate, {answer.wins}, std::array{answer.step});
  return check_text(claim, certificate);
}

/// Every style must give a certificate that the checker accepts and, on small boards, the answer of minimax. With
/// --gtest_shuffle, each run draws other claims.
template <class Rules>
void try_random_claims(int count, int most_stones, const Rules& rules) {
  Dice dice(GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 1);
  std::map<Status, int> statuses;
  for (int i = 0; i < count; ++i) {
    std::string text;
    std::shared_ptr<const Claim> claim;
    try {
      text = dice.claim(rules(dice), most_stones);
      claim = parse_claim(text, "dice.toml");
    } catch (const FileError&) {
      continue;  // Both players have won already, or the like.
    }
    const Game& game = claim->cases[0].game;
    const Player player = text.find("player = \"black\"") != std::string::npos ? Player::black : Player::white;
    std::optional<Status> expected;
    if (game.free(game.start).size() <= 8) {
      expected = Minimax(game, player).wins(game.start, 0) ? Status::proved : Status::refuted;
    }
    for (const Style style : {Style::orderly, Style::plain, Style::attack, Style::defence}) {
      const Verdict verdict = settle(*claim, player, style);
      ASSERT_TRUE(verdict.status == Status::proved || verdict.status == Status::refuted) << verdict.message << '\n'
                                                                                         << text;
      ASSERT_EQ(verdict.status, expected.value_or(verdict.status)) << text;
      expected = verdict.status;
      ++statuses[verdict.status];
    }
  }
  EXPECT_GE(std::min(statuses[Status::proved], statuses[Status::refuted]), count / 4);
}

TEST(PositionalSolver, AgreesWithMinimaxOnMakerBreakerGames) {
  try_random_claims(150, 1, [](Dice& dice) { return dice.listed_game("sets", 8, 14, 2, 4, false); });
}

TEST(PositionalSolver, AgreesWithMinimaxOnRaces) {
  try_random_claims(100, 1, [](Dice& dice) { return dice.listed_game("sets", 8, 12, 2, 4, true); });
}

TEST(PositionalSolver, AgreesWithMinimaxOnDivisionGames) {
  try_random_claims(100, 1, [](Dice& dice) { return dice.listed_game("division", 6, 40, 2, 4, false); });
}

TEST(PositionalSolver, AgreesWithMinimaxOnGraphGames) {
  try_random_claims(100, 1, [](Dice& dice) { return dice.graph_game(dice.below(2) == 0); });
}

TEST(PositionalSolver, AgreesWithMinimaxOnHexAndItsVariants) {
  try_random_claims(60, 2, [](Dice& dice) {
    constexpr std::array variants{"", "reverse = true\n", "max-path = 3\n", "max-path = 9\n"};
    return std::string("type = \"hex\"\nsize = 3\n") + variants[dice.below(variants.size())];
  });
}

TEST(PositionalSolver, CertifiesLargerRandomGames) {
  try_random_claims(60, 2, [](Dice& dice) { return dice.listed_game("sets", 14, 40, 3, 5, dice.below(2) == 0); });
}

TEST(PositionalSolver, CertifiesSymmetricGames) {
  try_random_claims(40, 1, [](Dice& dice) {
    constexpr std::array shapes{"i3", "v3", "l4", "t4", "z4", "o4", "i4"};
    const char* shape = shapes[dice.below(shapes.size())];
    const bool torus = dice.below(2) == 0;
    return fmt::format("type = \"polyomino\"\nshape = \"{}\"\nboard = 4\ntorus = {}\nstrong = {}\n", shape, torus,
                       dice.below(2) == 0);
  });
}

TEST(PositionalSolver, CertifiesRacesWithLongThreatSequences) {
  try_random_claims(40, 5, [](Dice& dice) {
    constexpr std::array games{"line = 4\nboard = [5, 4]", "line = 3\nboard = [3, 3, 3]",
                               "shape = \"t4\"\nboard = [5, 4]"};
    return fmt::format("type = \"polyomino\"\n{}\nstrong = true\n", games[dice.below(games.size())]);
  });
}

TEST(PositionalSolver, CertifiesGamesWithLargeGroups) {
  try_random_claims(30, 1, [](Dice& dice) {
    constexpr std::array patterns{"K3", "C4", "C5", "P5", "K4"};
    return fmt::format("type = \"graph\"\ngraph = \"K6\"\ngoal = \"copy\"\npattern = \"{}\"\nstrong = {}\n",
                       patterns[dice.below(patterns.size())], dice.below(3) == 0);
  });
}

std::shared_ptr<const Claim> black_wins(const std::string& shape, const std::string& board) {
  return parse_claim(
      fmt::format(
          "[game]\ntype = \"polyomino\"\nshape = \"{}\"\nboard = {}\n[claim]\ntype = \"wins\"\nplayer = \"black\"",
          shape, board),
      "game.toml");
}

TEST(PositionalSolver, GivesTheSameAnswerAtEveryWidth) {
  const auto claim = black_wins("n5", "5");
  EXPECT_EQ(settle<4>(*claim, Player::black, std::nullopt).status, Status::proved);
  EXPECT_EQ(settle<24>(*claim, Player::black, std::nullopt).status, Status::proved);
  EXPECT_EQ(settle<widest>(*claim, Player::black, std::nullopt).status, Status::proved);
}

TEST(PositionalSolver, WinsOnLargeAndUnboundedBoards) {
  for (const char* board : {"50", "\"plane\"", "\"space\""}) {
    const auto claim = black_wins("t4", board);
    Budget budget;
    EXPECT_EQ(check_text(*claim, prove(*claim, budget)).status, Status::proved) << board;
  }
}

TEST(PositionalSolver, SharesASearchAmongThreads) {
  std::atomic<int> idle = 3;
  const Verdict verdict = settle(*black_wins("snaky", "7"), Player::black, std::nullopt,
                                 Budget(std::nullopt, Budget::default_memory(), &idle));
  EXPECT_EQ(verdict.status, Status::refuted);
  EXPECT_EQ(idle, 3);
}

TEST(PositionalSolver, GivesUpWhenTimeRunsOut) {
  EXPECT_THROW(settle(*black_wins("snaky", "8"), Player::black, std::nullopt, Budget(0.0, Budget::default_memory())),
               GaveUp);
}

}  // namespace
}  // namespace gamecert::positional
