#include "prover/claims/claims.hpp"

namespace gamecert {

CaseProof prove_case(const Attempt& attempt) {
  static const std::map<std::string_view, CaseProof (*)(const Attempt&)> kinds = {
      {"wins", prove_wins},                    //
      {"draw", prove_draw},                    //
      {"winning-moves", prove_winning_moves},  //
      {"strategy", prove_strategy},            //
      {"theorem", prove_theorem},              //
      {"no-draw", prove_no_draw},              //
      {"formula", prove_formula},              //
      {"pairing", prove_pairing},              //
      {"design", prove_design},                //
      {"potential", prove_potential},          //
      {"wins-against", prove_wins_against},    //
  };
  attempt.budget.check();
  return kinds.at(attempt.stated.assertion->type())(attempt);
}

}  // namespace gamecert
