// The ways to search a game. Each is far quicker than the others on the games that it suits, and which
// those are is not known beforehand, so the solver takes turns between two. A style only steers: every one is complete.
#pragma once

#include <span>
#include <vector>

#include "prover/positional/contest.hpp"
#include "prover/positional/paving_walk.hpp"
#include "prover/positional/weights.hpp"
#include "prover/positional/worth.hpp"
#include "prover/search/moves.hpp"

namespace gamecert::positional {

enum class Style {
  orderly,  // Tries moves strictly in order. For games that are not monotone, where only transpositions share work.
  plain,    // Takes no side. It stands in for the defence where there are no pavings.
  attack,   // Expects the player who has sets to win, and follows the lines in which his potential grows.
  defence,  // Looks for a paving at each of the blocker's turns, and steers by how far off one is. It suits close games
            // too.
};

/// A move that places no stone. Where a stone never hurts, what refutes it refutes every move outside its zone.
constexpr Cell pass{-1};

/// What the first estimates for a position's moves are made from.
struct Outlook {
  Player mover = Player::black;
  Player attacker = Player::black;
  int stones = 0;                    // That the attacker has gained since the game's start.
  bool may_pass = false;             // A pass would show the attacker's threat, and none is known.
  float potential = 0;               // The weight of the live sets that the attacker has begun.
  float rival_potential = 0;         // In a race, that of his opponent's.
  const PavingWalk* walk = nullptr;  // The mover's failed attempt at a paving, if he made one.
};

/// The styles that take turns on play from this ply. `listed` tells whether the game is monotone with listed sets.
std::vector<Style> suitable_styles(const Contest& contest, int ply, bool listed);

const StyleWeights& weights_of(Style style, const Weights& weights);
SearchOptions search_options(Style style, const Weights& weights, Player attacker);

/// Puts the moves in order, drops those that can wait, and gives the rest their first proof numbers.
void estimate(Style style, const Weights& weights, const Outlook& outlook, Worth& worth, Moves& moves);

/// The share of the work that the attack gets beside another style, whose yield is the share of its positions that it
/// has settled for the defender.
float share_of_attack(const Contest& contest, float defence_yield);

}  // namespace gamecert::positional
