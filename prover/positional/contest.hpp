// One question about a game: can this player force a win? The opponent's aim is then to hold. A Contest knows, for each
// ply, who moves, how many moves are left, and which lemmas may cover a position there.
#pragma once

#include <vector>

#include "model/game.hpp"

namespace gamecert::positional {

/// What the calculus allows one player at one ply.
struct Allowance {
  int moves = 0;           // That he has left.
  bool may_reach = false;  // A reach lemma can cover a position.
  bool may_block = false;  // A block lemma can.
  int horizon = 0;         // The least that a block lemma must have.
  int block_height = 0;    // The most that it may have.
};

struct Turn {
  Player mover = Player::black;
  int run = 0;              // The mover's moves in a row from here; none once time is up.
  int alternating = 1;      // The plies from here on in which the players take turns, as far as a search looks.
  int stage = 0;            // Equal for plies whose facts cover each other.
  bool restricted = false;  // By `first-moves`.
  PerPlayer<Allowance> allows;
};

class Contest {
 public:
  /// The longest line of play that a search may follow. It keeps the recursion within a thread's stack.
  static constexpr int longest_line = 600;

  Contest(const Game& game, Player challenger) : game_(game), challenger_(challenger) {}

  const Game& game() const { return game_; }
  Player challenger() const { return challenger_; }
  /// The player who must complete a set, if only one has any, and otherwise the challenger.
  Player attacker() const { return game_.goal.white ? challenger_ : Player::black; }
  Aim aim(Player player) const { return {player, player == challenger_ ? Aim::Kind::win : Aim::Kind::hold}; }
  /// Whose aim a finished game suits.
  Player suited_by(Outcome outcome) const {
    return outcome == win_for(challenger_) ? challenger_ : opponent(challenger_);
  }
  /// Whether the player's aim succeeds once the opponent cannot reach her goal in time.
  bool blocking_is_enough(Player player) const;
  /// Whether the checker takes the position as settled in the player's favour.
  bool settled(Player player, const Position& position, int ply) const;

  /// Makes `turn` ready for play that starts at this ply.
  void start_at(int ply);
  const Turn& turn(int ply) const { return turns_[ply]; }
  /// Whether the players take turns at this ply and the next, and a proof for one of them holds two plies later too.
  bool steady(int ply) const {
    return game_.monotone() && ply + 2 < std::ssize(turns_) && !turn(ply).restricted &&
           turn(ply).mover != turn(ply + 1).mover && turn(ply).stage == turn(ply + 2).stage;
  }
  /// Throws GaveUp if the line has grown too long.
  void check_length(int ply) const;

 private:
  Turn make_turn(int ply) const;

  const Game& game_;
  Player challenger_;
  int last_searched_ = 0;
  std::vector<Turn> turns_;
};

}  // namespace gamecert::positional
