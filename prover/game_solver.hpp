// The prover's one question about play: can this player force a win from here?
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "model/claim.hpp"
#include "prover/budget.hpp"
#include "prover/derivation.hpp"

namespace gamecert {

/// What a solver works with. All of it outlives the solver.
struct Workspace {
  const Game& game;
  const std::vector<std::shared_ptr<const Claim>>& uses;  // The cited claims, all proved.
  Derivation& derivation;
  Budget& budget;
};

struct Answer {
  bool wins = false;
  /// A lemma or fact that covers the position asked about: for the aim to win if `wins`, else for the opposite aim.
  StepId step = StepId::none;
};

/// Keeps what it learns from one question for the next.
class GameSolver {
 public:
  virtual ~GameSolver() = default;
  /// The position may be finished. Throws GaveUp.
  virtual Answer solve(const Position& position, int ply, Player player) = 0;
  /// The same, if about a second's work is enough. A solver that cannot tell its work gives nothing.
  virtual std::optional<Answer> solve_briefly(const Position& /*position*/, int /*ply*/, Player /*player*/) {
    return std::nullopt;
  }
};

/// The best solver for a game on a finite board or window.
std::unique_ptr<GameSolver> make_solver(const Workspace& workspace);

}  // namespace gamecert
