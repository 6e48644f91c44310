// The Hex solver on bitboards of one width. narrow.cpp, wide.cpp and widest.cpp compile it.
#pragma once

#include "prover/hex/domain.hpp"
#include "prover/hex/hex_solver.hpp"
#include "prover/hex/transcript.hpp"
#include "prover/hex/unfolding.hpp"
#include "prover/hex/wide_board.hpp"

namespace gamecert::hex {

template <int Words>
class Solver : public GameSearch {
 public:
  Solver(const Workspace& workspace, const std::optional<Outline>& outline, const Tuning& tuning)
      : workspace_(workspace),
        only_black_counts_(outline || workspace.game.unbounded),
        arena_(workspace.game, outline),
        tables_(std::make_shared<Tables>(workspace, arena_, tuning)),
        transcript_(arena_, workspace.derivation),
        unfolding_(arena_, Domain<Words>::library_capacity(workspace.budget.table_bytes())),
        wide_board_(workspace) {
    search_.borrow_threads_from(workspace.budget);
  }
  Solver(const Solver&) = delete;
  ~Solver() override {
    if (opened() >= worth_a_thread) workspace_.budget.discard(std::move(tables_));
  }

  Standing advance(const Position& position, int ply, Player player, double effort) override {
    const Player mover = workspace_.game.turns.mover(ply);
    if (const auto win = wide_board_.find(position, mover)) return {Answer{win->player == player, win->step}};
    const Stones<Words> stones{arena_.from_board(position.black), arena_.from_board(position.white)};
    FillLog<Words> log;
    const auto root = domain_.enter(stones, mover, log);
    const std::uint64_t positions = in_units(effort, 400'000.0 / (arena_.size() + 1));
    const auto proof = search_.solve(root, positions);
    if (!proof) return open_standing(root);
    const auto lemma = log.undo(arena_, proof->lemma);
    domain_.learn_with_images(lemma, proof->positions);
    if (!only_black_counts_ || lemma->player == Player::black) {
      return {Answer{lemma->player == player, transcript_.step(*lemma)}};
    }
    if (workspace_.game.unbounded) return {Answer{player == Player::white, StepId::none}};
    const auto block = unfolding_.block(*lemma, stones.white, 4 * std::min(positions, std::uint64_t{1} << 60));
    if (!block && !unfolding_.failed()) return {};
    return {Answer{player == Player::white, block ? transcript_.step(*block) : StepId::none}};
  }

  std::vector<StepId> harvest() override {
    std::vector<StepId> steps;
    for (const auto* proof : search_.dearest()) {
      if (only_black_counts_ && proof->winner == Player::white) continue;
      if (proof->lemma->step != StepId::none || workspace_.has_room()) steps.push_back(transcript_.step(*proof->lemma));
    }
    return steps;
  }

  std::uint64_t opened() const { return search_.opened(); }

 private:
  using Search = ProofSearch<Domain<Words>>;
  static constexpr std::uint64_t worth_a_thread = 2'000;  // Positions opened, which take a few milliseconds to free.

  /// What holds the lemmas. It may be destroyed after the solver, so its destructors must touch nothing else.
  struct Tables {
    Tables(const Workspace& workspace, const Arena<Words>& arena, const Tuning& tuning)
        : domain(arena, Cited<Words>(workspace, arena), workspace.budget.table_bytes(), tuning),
          search(domain, workspace.budget, search_options) {}

    Domain<Words> domain;
    Search search;
  };

  Standing open_standing(const typename Search::State& root) const {
    const auto [numbers, moves] = search_.standing(root);
    Standing standing{std::nullopt, numbers};
    for (const Move& move : moves) standing.moves.push_back(arena_.to_board(move.cell));
    return standing;
  }

  Workspace workspace_;
  bool only_black_counts_;  // White's lemmas prove nothing between banks, or in a window.
  Arena<Words> arena_;
  std::shared_ptr<Tables> tables_;
  Domain<Words>& domain_ = tables_->domain;
  Search& search_ = tables_->search;
  Transcript<Words> transcript_;
  Unfolding<Words> unfolding_;
  WideBoard wide_board_;
};

template <int Words>
std::unique_ptr<GameSearch> make_solver_of_width(const Workspace& workspace, const std::optional<Outline>& outline,
                                                 const Tuning& tuning) {
  return std::make_unique<Solver<Words>>(workspace, outline, tuning);
}

}  // namespace gamecert::hex
