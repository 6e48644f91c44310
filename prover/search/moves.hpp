// An open position's moves with their proof numbers, and the arithmetic on them, which is the same for every game.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "model/cell_set.hpp"
#include "model/player.hpp"

namespace gamecert {

/// For each player, an estimate of the work left to show that he succeeds. Positive while the position is open.
using ProofNumbers = PerPlayer<float>;

struct Move {
  Cell cell{};
  ProofNumbers numbers{1, 1};  // Of the position after it. The domain gives the first estimate.
  std::uint16_t threads = 0;   // How many were below it when the driver last looked.
  std::uint8_t doubt = 0;      // The domain's. The mover's number counts twice as much for every four.
  std::uint64_t key = 0;       // Of the position after it. If the domain leaves it 0, the driver calls `key_after`.
};
using Moves = std::vector<Move>;

/// Of a position's open moves, the one that has had the most work.
struct Favourite {
  Cell cell{};
  std::uint64_t work = 0;
};

struct SearchOptions {
  float epsilon = 0.25F;  // How far a move's number may pass the runner-up's before the search turns away.
  int focus_base = 1;     // Of n open moves, only the first focus_base + focus_share * n are looked at.
  float focus_share = 1;
  float sum_share = 1;    // The opponent's number is the greatest of the moves' plus this share of the others.
  float crowding = 1;     // Each thread below a move makes it look dearer by this share.
  int look_again = 0;     // After a move's search has opened this many positions, the others are looked up again.
  int reconsider_at = 0;  // The work at which the moves get a second opinion, and again at each fourfold; 0 for never.
  bool keep_leaves = true;  // Whether the table keeps the positions that were settled as soon as they were opened.
  float table_share = 1;    // Of the budget's `table_bytes`, for searches that run side by side.
  /// The player who is expected to fail, so that all his moves will need an answer. The more work his favourite has
  /// had, the dearer his other moves look. Answers then come one by one, and each helps with the next; without this, a
  /// long search carries them all along side by side.
  std::optional<Player> underdog{};
};

/// How many of the first moves are looked at.
inline std::size_t focus(const Moves& moves, const SearchOptions& options) {
  const auto share = static_cast<std::size_t>(options.focus_share * static_cast<float>(moves.size()));
  return std::min(moves.size(), options.focus_base + share);
}

/// A move to search, and the numbers at which the search should come back from it.
struct Descent {
  Cell cell{};
  ProofNumbers limits{};
};

/// A position's moves as their mover sees them. It must not outlive its arguments.
class Prices {
 public:
  Prices(const Moves& moves, const Favourite& favourite, Player mover, const SearchOptions& options);

  /// The position's numbers, from those of its moves.
  ProofNumbers sum_up() const;
  /// Picks the move that looks cheapest, among the cheapest and those under the mover's limit. `numbers` and `limits`
  /// are those of the position.
  Descent choose(ProofNumbers numbers, ProofNumbers limits) const;

 private:
  /// How many times dearer the move looks than its number says.
  float factor(const Move& move) const;
  float price(const Move& move) const;

  const Moves& moves_;
  const SearchOptions& options_;
  Player mover_;
  Cell favourite_;
  float handicap_ = 1;  // Of the other moves.
};

/// The moves, with those in focus sorted by the mover's odds.
Moves best_first(Moves moves, Player mover, const SearchOptions& options);

}  // namespace gamecert
