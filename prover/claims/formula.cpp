// `formula`, by SAT.
#include "checker/claims/formula.hpp"

#include "prover/claims/claims.hpp"
#include "prover/refutation.hpp"
#include "prover/sat/solver.hpp"

namespace gamecert {

CaseProof prove_formula(const Attempt& attempt) {
  const Cnf formula = encode_cube(attempt.stated.as<Formula>());
  const SatAnswer answer = solve_with_proof(formula, attempt.budget);
  if (!answer.model) return {true, "proved\n" + refutation_text("cube-1", {}, answer.lrat)};
  std::string body = "refuted";
  for (int number = 1; number <= formula.variables(); ++number) {
    if (answer.model->holds(Literal{number})) body += " " + std::to_string(number);
  }
  return {false, body + "\n"};
}

}  // namespace gamecert
