// `strategy` claims: a strategy written as a paper writes it. docs/strategies.md defines the notation.
#pragma once

#include "model/claims/play.hpp"

namespace gamecert {

/// One phrase of a strategy, with the cells that it means under the symmetry in force. Phrases name each other by their
/// numbers in `Strategy::phrases`.
struct Phrase {
  enum class Kind { end, play, pair, join, cases, either };
  struct Branch {
    CellSet moves;  // In `cases`, the opposing moves that it answers. No move is in two branches.
    int next = 0;
  };

  Kind kind{};
  std::string step;  // The step that it stands in.
  Place place;
  std::vector<Cell> cells = {};  // The move, the pairs, or the cells and terminals to join.
  std::string by = {};           // `join`: the name of a step, or of a cited file without its folder and ending.
  std::optional<int> part = {};  // `join`: where that step starts.
  std::vector<Branch> branches = {};
  int next = 0;
};

/// Once proved, it can be cited as the win that it is.
struct Strategy : Wins {
  std::vector<Phrase> phrases;
  int start = 0;

  std::string_view type() const override { return "strategy"; }
  std::string statement(const Game& game) const override;
  std::string fingerprint() const override;
};

std::shared_ptr<const Assertion> read_strategy(const Value& table, Game& game);

/// The cited claim that a `join` names. Throws FileError unless there is exactly one.
const Claim& template_of(const Phrase& phrase, const Claim& claim);
/// The same for every `join` in the claim that names no step.
void find_templates(const Claim& claim);
/// A cell's name, or the side that a terminal of the player stands for.
std::string node_name(const Game& game, Player player, Cell node);

}  // namespace gamecert
