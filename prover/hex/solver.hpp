// The Hex solver on bitboards of one width. Each width has a source file of its own, so that they compile side by side.
#pragma once

#include "prover/hex/domain.hpp"
#include "prover/hex/hex_solver.hpp"
#include "prover/hex/transcript.hpp"
#include "prover/hex/wide_board.hpp"

namespace gamecert::hex {

template <int Words>
class Solver : public GameSolver {
 public:
  Solver(const Workspace& workspace, const std::optional<Outline>& outline)
      : game_(workspace.game),
        only_black_counts_(outline || game_.unbounded),
        arena_(game_, outline),
        domain_(arena_, Cited<Words>(workspace, arena_), workspace.budget.table_bytes()),
        search_(domain_, workspace.budget, {.epsilon = 0.15F, .focus_base = 2, .focus_share = 0.25F}),
        transcript_(arena_, workspace.derivation),
        wide_board_(workspace) {
    search_.borrow_threads_from(workspace.budget);
  }

  Answer solve(const Position& position, int ply, Player player) override {
    return solve_within(position, ply, player, Search::no_limit).value_or(Answer{});
  }

  std::optional<Answer> solve_briefly(const Position& position, int ply, Player player) override {
    return solve_within(position, ply, player, 400'000 / (arena_.size() + 1));
  }

  std::uint64_t opened() const { return search_.opened(); }

 private:
  using Search = ProofSearch<Domain<Words>>;

  std::optional<Answer> solve_within(const Position& position, int ply, Player player, std::uint64_t effort) {
    const Player mover = game_.turns.mover(ply);
    if (const auto win = wide_board_.find(position, mover)) return Answer{win->player == player, win->step};
    const Stones<Words> stones{arena_.from_board(position.black), arena_.from_board(position.white)};
    FillLog<Words> log;
    const auto proof = search_.solve(domain_.enter(stones, mover, log), effort);
    if (!proof) return std::nullopt;
    const auto lemma = log.undo(arena_, proof->lemma);
    domain_.learn_with_images(lemma);
    if (only_black_counts_ && lemma->player == Player::white) return Answer{player == Player::white, StepId::none};
    return Answer{lemma->player == player, transcript_.step(*lemma)};
  }

  const Game& game_;
  bool only_black_counts_;  // White's lemmas prove nothing between banks, or in a window.
  Arena<Words> arena_;
  Domain<Words> domain_;
  Search search_;
  Transcript<Words> transcript_;
  WideBoard wide_board_;
};

template <int Words>
std::unique_ptr<GameSolver> make_solver_of_width(const Workspace& workspace, const std::optional<Outline>& outline) {
  return std::make_unique<Solver<Words>>(workspace, outline);
}

}  // namespace gamecert::hex
