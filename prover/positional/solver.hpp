// The solver for every finite positional game, for boards of up to 64 W cells.
//
// A short plain search settles most questions. Only then are the game's symmetries worked out, and two styles of search
// take turns. They share their proofs through the library.
#pragma once

#include <list>
#include <utility>

#include "prover/positional/domain.hpp"
#include "prover/positional/set_judge.hpp"
#include "prover/positional/transcript.hpp"
#include "prover/positional/widths.hpp"
#include "prover/positional/y_judge.hpp"
#include "prover/search/proof_search.hpp"

namespace gamecert::positional {

template <int W>
class Solver : public Search {
 public:
  Solver(const Workspace& workspace, const Tuning& tuning)
      : workspace_(workspace), tuning_(tuning), mappings_(workspace.game), citations_(find_citations(workspace)) {
    const Game& game = workspace.game;
    const auto listed = [](const std::shared_ptr<const Goal>& goal) { return !goal || goal->sets(); };
    if (!game.monotone() || !listed(game.goal.black) || !listed(game.goal.white)) return;
    for (const Player player : {Player::black, Player::white}) {
      if (game.goal[player]) sets_[player].emplace(*game.goal[player]->sets(), game.board.size());
    }
  }

  Solver(const Solver&) = delete;
  ~Solver() override {
    for (const Player player : {Player::black, Player::white}) {
      if (questions_[player] && opened(*questions_[player]) >= worth_a_thread)
        workspace_.budget.discard(std::move(questions_[player]));
    }
  }

  Standing advance(const Position& position, int ply, Player player, double effort) override {
    if (!questions_[player]) questions_[player] = std::make_shared<Question>(*this, player);
    Question& question = *questions_[player];
    question.contest.start_at(ply);
    const Root root{{{Bits<W>(position.black), Bits<W>(position.white)}, ply}};
    if (const StepRef<W> step = prove(question, root, in_units(effort, 1e6))) {
      return {Answer{step->player == player, write(question, *step)}};
    }
    Standing standing;
    for (const Searcher& searcher : question.searchers) {
      const auto [numbers, moves] = searcher.search.standing(root);
      if (!standing.moves.empty()) break;
      standing.numbers = numbers;
      for (const Move& move : moves) {
        if (move.cell != pass) standing.moves.push_back(move.cell);
      }
    }
    return standing;
  }

  std::vector<StepId> harvest() override {
    std::vector<StepId> steps;
    for (const Player player : {Player::black, Player::white}) {
      if (!questions_[player]) continue;
      for (const Searcher& searcher : questions_[player]->searchers) {
        for (const auto* proof : searcher.search.dearest()) {
          if (proof->step->written != StepId::none || workspace_.has_room())
            steps.push_back(write(*questions_[player], *proof->step));
        }
      }
    }
    return steps;
  }

  std::uint64_t work() const override {
    std::uint64_t sum = 0;
    for (const Player player : {Player::black, Player::white}) {
      if (!questions_[player]) continue;
      for (const Searcher& searcher : questions_[player]->searchers) sum += searcher.work();
    }
    return sum;
  }

 private:
  using Root = typename Domain<W>::State;
  static constexpr int warm_up = 200;                     // Positions.
  static constexpr std::uint64_t longest_turn = 250'000;  // In the units of Judge::work.
  static constexpr std::uint64_t worth_a_thread = 5'000;  // Positions opened, which take a few milliseconds to free.

  struct Question;

  /// One style of search, with its own table.
  struct Searcher {
    Searcher(Solver& solver, Question& question, Style style)
        : domain(question.calculus, solver.mappings_, question.library, question.isomorphs,
                 [&solver, &question, style] { return solver.make_judge(question.calculus, style); }),
          search(domain, solver.workspace_.budget, solver.options(style, question)) {
      search.borrow_threads_from(solver.workspace_.budget);
    }

    std::uint64_t work() const { return domain.work() + turns; }
    float yield(Player player) const {
      return static_cast<float>(domain.settled(player)) / static_cast<float>(search.opened() + 1);
    }

    Domain<W> domain;
    ProofSearch<Domain<W>> search;
    std::uint64_t turns = 0;
  };

  /// All that is known about whether one player can force a win. It may be destroyed after the solver, so its
  /// destructors must touch nothing else.
  struct Question {
    Question(Solver& solver, Player challenger)
        : contest(solver.workspace_.game, challenger),
          calculus(contest),
          library(calculus, solver.mappings_, solver.workspace_.budget.table_bytes()),
          isomorphs(calculus, solver.mappings_) {
      for (int i = 0; i < std::ssize(solver.citations_); ++i) {
        if (const StepRef<W> step = calculus.cited(solver.citations_[i].lemma, i)) library.offer(step);
      }
      for (const Known& known : solver.workspace_.known) {
        const Fact* fact = std::get_if<Fact>(&known.result);
        if (!fact || fact->aim != contest.aim(fact->aim.player)) continue;
        contest.start_at(fact->ply);
        library.offer(calculus.known(*fact, known.step));
      }
    }

    Contest contest;
    Calculus<W> calculus;
    Library<W> library;
    Isomorphs<W> isomorphs;
    std::list<Searcher> searchers;
    float table_share = 1;  // Of each searcher.
    bool warmed_up = false;
  };

  static std::uint64_t opened(const Question& question) {
    std::uint64_t positions = 0;
    for (const Searcher& searcher : question.searchers) positions += searcher.search.opened();
    return positions;
  }

  SearchOptions options(Style style, const Question& question) const {
    SearchOptions options = search_options(style, *tuning_.weights, question.contest.attacker());
    options.table_share = question.table_share;
    if (style == Style::defence) options.reconsider_at = tuning_.reconsider_at;
    return options;
  }

  /// In a window, only the win of Black or of the racer proves anything, and the other player gets no step.
  StepId write(const Question& question, const Step<W>& step) {
    if (workspace_.game.unbounded && step.player != workspace_.game.racer.value_or(Player::black)) return StepId::none;
    return Transcript<W>(question.calculus, sets_, mappings_, citations_, workspace_.derivation).write(step);
  }

  std::unique_ptr<Judge<W>> make_judge(const Calculus<W>& calculus, Style style) const {
    if (sets_.black) return std::make_unique<SetJudge<W>>(calculus, sets_, style, *tuning_.weights);
    if constexpr (W <= widest_y) {
      if (workspace_.game.board.is_triangle()) return make_y_judge(calculus);
    }
    return std::make_unique<GoalJudge<W>>(calculus);
  }

  std::vector<Style> styles(const Contest& contest, int ply) const {
    return tuning_.only ? std::vector{*tuning_.only} : suitable_styles(contest, ply, sets_.black.has_value());
  }

  /// Null if the position is still open after twice that much more work.
  StepRef<W> prove(Question& question, const Root& root, std::uint64_t work) {
    std::list<Searcher>& searchers = question.searchers;
    if (!question.warmed_up) {
      const Style last = styles(question.contest, root.ply).back();
      Searcher first(*this, question, last == Style::defence && !tuning_.only ? Style::plain : last);
      if (const auto proof = first.search.solve(root, tuning_.only ? 0 : std::min<std::uint64_t>(warm_up, work)))
        return proof->step;
      if (!std::exchange(mapped_, true)) mappings_.find();
      const std::vector<Style> all = styles(question.contest, root.ply);
      question.table_share = 1.2F / static_cast<float>(all.size());
      for (const Style style : all) searchers.emplace_back(*this, question, style);
      question.warmed_up = true;
    }
    const auto done = [&] { return searchers.front().work() + searchers.back().work(); };
    for (const std::uint64_t limit = done() + 2 * work; done() < limit;) {
      Searcher& next = whose_turn(question);
      ++next.turns;
      const std::uint64_t opened = next.search.opened();
      const std::uint64_t turn = std::min({work, 1000 + next.work() / 16, longest_turn});
      const std::uint64_t positions = 1 + std::min(opened, turn * opened / next.work());
      if (const auto proof = next.search.solve(root, positions)) return proof->step;
    }
    return nullptr;
  }

  /// The attack is the first of two styles.
  static Searcher& whose_turn(Question& question) {
    Searcher& first = question.searchers.front();
    Searcher& second = question.searchers.back();
    const float share = share_of_attack(question.contest, second.yield(opponent(question.contest.attacker())));
    return static_cast<float>(first.work()) * (1 - share) <= static_cast<float>(second.work()) * share ? first : second;
  }

  Workspace workspace_;
  Tuning tuning_;
  SetIndexes sets_;
  Mappings mappings_;
  std::vector<Citation> citations_;
  bool mapped_ = false;
  PerPlayer<std::shared_ptr<Question>> questions_;
};

template <int W>
std::unique_ptr<Search> make_solver_of_width(const Workspace& workspace, const Tuning& tuning) {
  return std::make_unique<Solver<W>>(workspace, tuning);
}

}  // namespace gamecert::positional
