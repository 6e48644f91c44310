// The formulas of `no-draw` claims. In both, variable c + 1 says that cell c is Black's and not White's.
#pragma once

#include "encoder/cnf.hpp"
#include "model/game.hpp"

namespace gamecert {

/// `neither-1`: on some full board, neither player has reached their goal.
Cnf encode_neither(const Game& game);
/// `both-1`: on some full board, both have.
Cnf encode_both(const Game& game);

}  // namespace gamecert
