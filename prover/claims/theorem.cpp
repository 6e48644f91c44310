// `theorem`, by SAT on ever more points, so that the first counterexample is a smallest one.
#include <fmt/core.h>

#include "encoder/theorems.hpp"
#include "prover/claims/claims.hpp"
#include "prover/refutation.hpp"
#include "prover/sat/solver.hpp"
#include "prover/theorem/mimicry.hpp"

namespace gamecert {
namespace {

/// The number of points and then the judges, as a conclusion lists them.
template <class Assignment>
std::string witness_text(const Theorem& claim, int points, const Assignment& model) {
  std::string text = std::to_string(points);
  for (int k = 0; k < claim.judges; ++k) {
    CellSet wins;
    for (int set = 0; set < 1 << points; ++set) {
      if (model.holds(judge_variable(points, k, set))) wins.insert(Cell{set});
    }
    text += " " + set_text(wins);
  }
  return text;
}

Cnf encode(const Attempt& attempt, int points, Sought sought) {
  try {
    return encode_theorem(attempt.stated.as<Theorem>(), points, sought, [&] { attempt.budget.check(); });
  } catch (const std::length_error& over_a_limit) {
    throw GaveUp(over_a_limit.what());
  }
}

SatAnswer solve(const Attempt& attempt, int points) {
  const Cnf formula = encode(attempt, points, Sought::counterexample);
  std::optional<std::string> lrat = refute_by_mimicry(formula, 1 << points, attempt.budget);
  return lrat ? SatAnswer{std::nullopt, std::move(*lrat)} : solve_with_proof(formula, attempt.budget);
}

}  // namespace

CaseProof prove_theorem(const Attempt& attempt) {
  const auto& claim = attempt.stated.as<Theorem>();
  std::string refutations;
  for (int points = claim.from; points <= claim.up_to; ++points) {
    const SatAnswer answer = solve(attempt, points);
    if (answer.model)
      return {false, fmt::format("refuted {}\n{}", witness_text(claim, points, *answer.model), refutations)};
    refutations += refutation_text("theorem-1", {}, answer.lrat);
  }
  for (int points = claim.from; points <= claim.up_to; ++points) {
    SatSolver solver(attempt.budget);
    solver.add(encode(attempt, points, Sought::example));
    if (solver.solve() == SatSolver::Result::satisfiable)
      return {true, fmt::format("proved {}\n{}", witness_text(claim, points, solver), refutations)};
  }
  throw GaveUp("vacuous");
}

}  // namespace gamecert
