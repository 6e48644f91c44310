// `formula`: refute it, or show a model.
#include "checker/claims/formula.hpp"

#include <set>

#include "checker/claims/claims.hpp"
#include "checker/dimacs.hpp"
#include "model/text.hpp"

namespace gamecert {

Cnf encode_cube(const Formula& claim) {
  Input input = Input::from_memory(claim.dimacs);
  Cnf formula;
  try {
    formula = read_dimacs(input);
  } catch (const Rejection& flaw) {
    Place place = claim.dimacs_place;
    if (!claim.file.empty()) place.line = std::max<int>(1, input.line_number());
    throw FileError(place, flaw.what());
  }
  for (const int literal : claim.cube) {
    if (std::abs(literal) > formula.variables())
      throw FileError(claim.cube_place, "the cube has a variable that the formula lacks");
    formula.add({Literal{literal}});
  }
  return formula;
}

Verdict check_formula(Proof& proof) {
  const Cnf formula = encode_cube(proof.stated().as<Formula>());
  Step& end = proof.conclusion();
  if (end.proves()) {
    end.arguments.finish();
    proof.refute("cube-1", formula);
    return {Status::proved};
  }
  std::set<int> ones;
  while (!end.arguments.empty()) ones.insert(end.arguments.integer(1, formula.variables()));
  const auto holds = [&](Literal literal) { return ones.contains(variable(literal)) == (dimacs(literal) > 0); };
  for (std::size_t i = 0; i < formula.size(); ++i) {
    require(std::any_of(formula[i].begin(), formula[i].end(), holds), "the model falsifies a clause");
  }
  return {Status::refuted, "the certificate lists a model, with " + count_of(std::ssize(ones), "true variable")};
}

}  // namespace gamecert
