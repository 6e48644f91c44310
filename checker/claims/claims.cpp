#include "checker/claims/claims.hpp"

namespace gamecert {

Verdict check_case(Proof& proof) {
  static const std::map<std::string_view, Verdict (*)(Proof&)> kinds = {
      {"wins", check_wins},                    //
      {"draw", check_draw},                    //
      {"winning-moves", check_winning_moves},  //
      {"strategy", check_strategy},            //
      {"theorem", check_theorem},              //
      {"no-draw", check_no_draw},              //
      {"formula", check_formula},              //
      {"pairing", check_pairing},              //
      {"design", check_design},                //
      {"potential", check_potential},          //
      {"wins-against", check_wins_against},    //
  };
  return kinds.at(proof.stated().assertion->type())(proof);
}

}  // namespace gamecert
