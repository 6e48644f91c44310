// Follows a written strategy against every defence. This is Move, Fork, Chain and Cite, read from the position
// forwards: `play` is Move, cases are Fork, and `join` sets a zone aside, inside which he answers whatever happens
// elsewhere.
#pragma once

#include "checker/results.hpp"
#include "model/claims/strategy.hpp"

namespace gamecert {

/// A moment of play.
struct Situation {
  Position position;
  int ply = 0;                      // 0 or 1: who is to move.
  std::vector<Cell> line = {};      // The moves that led here.
  CellSet aside = {};               // The zones and pairs that are set aside. Neither player's plans touch them.
  std::vector<CellSet> links = {};  // The nodes that each of those zones will link. He owns them all.
  std::vector<Pair> pairs = {};
  CellSet goal = {};  // In a step that a `join` calls, the nodes to link. Winning the game will always do.
};

struct Failure {
  const Phrase* phrase;
  Situation situation;
  std::string reason;
  // For a repair: the phrase at which the opponent moved last, the moment before, and the moves that need an answer.
  const Phrase* asked = nullptr;
  Situation before = {};
  CellSet moves = {};
};

/// A cited case's lemma, laid on the board.
struct Placement {
  const Claim* claim;
  const Case* cited;
  std::vector<std::optional<Cell>> images;
  Lemma lemma;
};

/// What came of following a phrase and all that it leads to.
struct Audit {
  const Phrase* phrase = nullptr;  // Null if nothing was left to do.
  bool branches = false;           // The opponent moves here, and each part answers its `moves`.
  CellSet zone = {};               // The free cells that it relies on.
  CellSet moves = {};
  std::shared_ptr<const Placement> placement = {};
  std::vector<Audit> parts = {};
  std::vector<Failure> failures = {};  // In the order of the text, one for each case that fails.
  CellSet untried = {};  // Opposing moves that some list of cases from here on omits, or has no tried plan for.
};

/// Every way to lay one of the claim's cases on the board so that it links the nodes or, with none, serves the player.
std::vector<Placement> placements(const Claim& cited, const Game& game, Player player, const std::vector<Cell>& nodes);
/// Throws Rejection if the work is over the limit.
Audit audit_strategy(const Claim& claim, const Case& stated);
/// "step 'left' (line 12) fails after a4 b2: ...".
std::string describe(const Failure& failure, const Game& game);

}  // namespace gamecert
