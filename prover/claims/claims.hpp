// How each kind of claim is settled. docs/certificates.md says what each must conclude.
#pragma once

#include <optional>
#include <string>

#include "model/claim.hpp"
#include "prover/game_solver.hpp"

namespace gamecert {

struct Attempt {
  const Claim& claim;
  const Case& stated;
  Budget& budget;
  SearchFactory stand_in = {};  // For the workspace of a game search.
};

struct CaseProof {
  bool proved = false;
  std::string body;                // All that follows the `case` line.
  std::optional<Box> window = {};  // On an unbounded board.
};

/// Uses the function for the case's kind. They all throw GaveUp.
CaseProof prove_case(const Attempt& attempt);

CaseProof prove_wins(const Attempt& attempt);
CaseProof prove_draw(const Attempt& attempt);
CaseProof prove_winning_moves(const Attempt& attempt);
CaseProof prove_strategy(const Attempt& attempt);
CaseProof prove_theorem(const Attempt& attempt);
CaseProof prove_no_draw(const Attempt& attempt);
CaseProof prove_pairing(const Attempt& attempt);
CaseProof prove_formula(const Attempt& attempt);
CaseProof prove_design(const Attempt& attempt);
CaseProof prove_potential(const Attempt& attempt);
CaseProof prove_wins_against(const Attempt& attempt);

}  // namespace gamecert
