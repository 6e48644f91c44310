// The solver for every finite positional game, for boards of up to 64 W cells.
//
// A short plain search settles most questions. Only then are the game's symmetries worked out, and the styles of search
// that the game allows take turns, each getting as much work as the others. They share their proofs through the
// library.
#pragma once

#include <utility>

#include "prover/game_solver.hpp"
#include "prover/positional/domain.hpp"
#include "prover/positional/set_judge.hpp"
#include "prover/positional/transcript.hpp"

namespace gamecert::positional {

template <int W>
class Solver : public GameSolver {
 public:
  explicit Solver(const Workspace& workspace) : workspace_(workspace), mappings_(workspace.game) {
    const Game& game = workspace.game;
    const auto listed = [](const std::shared_ptr<const Goal>& goal) { return !goal || goal->sets(); };
    if (!game.monotone() || !listed(game.goal.black) || !listed(game.goal.white)) return;
    for (const Player player : {Player::black, Player::white}) {
      if (game.goal[player]) sets_[player].emplace(*game.goal[player]->sets(), game.board.size());
    }
  }

  Answer solve(const Position& position, int ply, Player player) override {
    if (!questions_[player]) questions_[player] = std::make_unique<Question>(*this, player);
    Question& question = *questions_[player];
    question.contest.start_at(ply);
    const StepRef<W> step = prove(question, {{Bits<W>(position.black), Bits<W>(position.white)}, ply});
    Answer answer{step->player == player};
    if (!workspace_.game.unbounded || step->player == Player::black) {
      answer.step = Transcript<W>(question.calculus, mappings_, workspace_.derivation).write(*step);
    }
    return answer;
  }

 private:
  struct Question;

  /// One style of search, with its own table.
  struct Searcher {
    Searcher(Solver& solver, Question& question, Style style)
        : judge(solver.make_judge(question.calculus, style)),
          domain(question.calculus, solver.mappings_, question.library, *judge),
          search(domain, solver.workspace_.budget, options(style)) {}

    std::unique_ptr<Judge<W>> judge;
    Domain<W> domain;
    ProofSearch<Domain<W>> search;
  };

  /// All that is known about whether one player can force a win.
  struct Question {
    Question(Solver& solver, Player challenger)
        : contest(solver.workspace_.game, challenger),
          calculus(contest),
          library(calculus, solver.mappings_, solver.workspace_.budget.table_bytes()) {}

    Contest contest;
    Calculus<W> calculus;
    Library<W> library;
    std::deque<Searcher> searchers;
    bool warmed_up = false;
  };

  static SearchOptions options(Style style) {
    if (style == Style::attack) return {.epsilon = 0.5F, .focus_base = 1, .focus_share = 1, .sum_share = 1};
    return {.epsilon = 0.5F, .focus_base = 2, .focus_share = 0.25F, .sum_share = 1};
  }

  std::unique_ptr<Judge<W>> make_judge(const Calculus<W>& calculus, Style style) const {
    if (sets_.black) return std::make_unique<SetJudge<W>>(calculus, sets_, style);
    return std::make_unique<GoalJudge<W>>(calculus);
  }

  std::vector<Style> styles(const Contest& contest, int ply) const {
    std::vector<Style> styles{Style::plain};
    if (!sets_.black) return styles;
    const Turn& later = contest.turn(ply + workspace_.game.board.size() / 4);
    if (!sets_.white) styles.push_back(Style::attack);
    if (later.allows.black.may_block || later.allows.white.may_block) styles.push_back(Style::defence);
    return styles;
  }

  StepRef<W> prove(Question& question, const State<W>& root) {
    std::deque<Searcher>& searchers = question.searchers;
    if (!question.warmed_up) {
      Searcher first(*this, question, Style::plain);
      if (const auto proof = first.search.solve(root, 200)) return proof->step;
      if (!std::exchange(mapped_, true)) mappings_.find();
      for (const Style style : styles(question.contest, root.ply)) searchers.emplace_back(*this, question, style);
      question.warmed_up = true;
    }
    for (;;) {
      Searcher& idlest = *std::ranges::min_element(searchers, {}, [](const Searcher& s) { return s.judge->work; });
      const std::uint64_t turn = 1000 + idlest.judge->work / 16;
      const std::uint64_t positions = 1 + turn * idlest.search.opened() / (idlest.judge->work + 1);
      if (const auto proof = idlest.search.solve(root, positions)) return proof->step;
    }
  }

  Workspace workspace_;
  SetIndexes sets_;
  Mappings mappings_;
  bool mapped_ = false;
  PerPlayer<std::unique_ptr<Question>> questions_;
};

}  // namespace gamecert::positional
