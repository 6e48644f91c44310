// What a certificate must show to prove or refute each kind of claim.
#pragma once

#include "checker/check.hpp"

namespace gamecert {

/// Reads the proof of one case to its end, with the function for its kind.
Verdict check_case(Proof& proof);

Verdict check_wins(Proof& proof);
Verdict check_draw(Proof& proof);
Verdict check_winning_moves(Proof& proof);
Verdict check_strategy(Proof& proof);
Verdict check_theorem(Proof& proof);
Verdict check_no_draw(Proof& proof);
Verdict check_pairing(Proof& proof);
Verdict check_formula(Proof& proof);
Verdict check_design(Proof& proof);
Verdict check_potential(Proof& proof);
Verdict check_wins_against(Proof& proof);

/// What is wrong with a `potential` case; empty if nothing is.
std::string wrong_figure(const Case& stated);

}  // namespace gamecert
