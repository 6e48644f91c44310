// The one search driver: depth-first proof-number search (Nagai), with the 1+epsilon thresholds of Pawlewicz and Lew
// and the focus on a node's first few moves of Henderson's Hex solver.
//
// Exactly one player succeeds in each position. A position's two numbers estimate the work left to show that Black
// does, or that White does. The mover needs one good move, so his number is the least of his moves'; the opponent must
// refute them all, so hers is their sum. The search goes down the mover's cheapest move and stays there until the
// numbers say that another is cheaper. Turns need not alternate.
//
// A domain supplies the game:
//
//   State    A position with its ply. It lives on the stack while the search is below it.
//   Proof    A settled position's result, with a member `Player winner`. It is kept in the table.
//   Notes    What the domain keeps about an open position, such as the refutations so far and the cells common to
//            their zones (the must-play). It has `heap_bytes()`.
//
//   Player mover(const State&)
//   State after(const State&, Cell move)
//   uint64_t key(const State&)
//   uint64_t key_after(const State&, Cell move)           The same as key(after(state, move)).
//   optional<Proof> open(State&, Notes&, Moves&)          Settles a new position, or lists its moves, best first.
//   Proof won(State&, Cell move, const Proof& child)      The move succeeds.
//   void refuted(State&, Notes&, Cell move, const Proof&) The move fails; its zone may refute others too.
//   bool must_try(const Notes&, Cell move)                False if the refutations so far deal with this move.
//   optional<Proof> lost(State&, Notes&, Moves&)          No listed move is left. Concludes, or lists more moves.
//
// The driver never looks inside a move, so a domain may use a cell off the board for a pass.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "model/player.hpp"
#include "prover/budget.hpp"
#include "prover/search/bits.hpp"
#include "prover/search/table.hpp"

namespace gamecert {

/// For each player, an estimate of the work left to show that he succeeds. Positive while the position is open.
using ProofNumbers = PerPlayer<float>;

struct Move {
  Cell cell{};
  ProofNumbers numbers{1, 1};  // Of the position after it. The domain gives the first estimate.
};
using Moves = std::vector<Move>;

struct SearchOptions {
  float epsilon = 0.25F;  // How far a move's number may pass the runner-up's before the search turns away.
  int focus_base = 1;     // Of n open moves, only the first focus_base + focus_share * n are looked at.
  float focus_share = 1;
  float sum_share = 1;  // The opponent's number is the greatest of the moves' plus this share of the others.
};

template <class Domain>
class ProofSearch {
 public:
  using State = typename Domain::State;
  using Proof = typename Domain::Proof;
  static constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

  ProofSearch(Domain& domain, const Budget& budget, SearchOptions options = {})
      : domain_(domain), budget_(budget), options_(options), table_(budget.table_bytes()) {}

  /// Nothing if the position is still open after `effort` more positions; a later call goes on from there. Throws
  /// GaveUp.
  std::optional<Proof> solve(State root, std::uint64_t effort = no_limit) {
    stop_at_ = effort == no_limit ? no_limit : opened_ + effort;
    for (;;) {
      const Node& node = visit(root, {infinity, infinity});
      if (node.proof || opened_ >= stop_at_) return node.proof;
    }
  }

  /// The result of a position that the table holds as settled, or null. It lasts until the next position is opened.
  const Proof* known(std::uint64_t key) const {
    const Node* node = table_.find(key);
    return node && node->proof ? &*node->proof : nullptr;
  }

  /// The number of positions opened so far: a signature that shows whether a change altered the search.
  std::uint64_t opened() const { return opened_; }

 private:
  using Notes = typename Domain::Notes;
  static constexpr float infinity = std::numeric_limits<float>::infinity();
  static constexpr float largest = 1e30F;

  /// The part of a node that is freed once it is settled.
  struct Frontier {
    Notes notes{};
    Moves moves;
  };

  struct Node {
    ProofNumbers numbers{1, 1};
    std::uint64_t work = 1;
    bool in_use = false;
    std::optional<Proof> proof;
    std::unique_ptr<Frontier> frontier;

    std::size_t bytes() const {
      if (!frontier) return sizeof(Node);
      return sizeof(Node) + sizeof(Frontier) + frontier->notes.heap_bytes() + frontier->moves.capacity() * sizeof(Move);
    }
  };

  /// Keeps a node in the table while the search is below it.
  struct Hold {
    explicit Hold(Node& held) : node(held) { node.in_use = true; }
    Hold(const Hold&) = delete;
    ~Hold() { node.in_use = false; }
    Node& node;
  };

  struct Choice {
    std::size_t best = 0;
    float runner_up = infinity;
  };

  /// Searches until the position is settled or one of its numbers reaches its limit.
  const Node& visit(State& state, ProofNumbers limits) {
    if (++visits_ % 16 == 0) budget_.check();
    const std::uint64_t key = domain_.key(state);
    const std::uint64_t opened_before = opened_;
    Node* found = table_.find(key);
    Node& node = found ? *found : open(state, key);
    const Hold hold(node);
    const Player mover = domain_.mover(state);
    const Player other = opponent(mover);
    // A known node takes at least one step, so that the search advances whatever rounding does to the limits.
    for (bool must_step = found != nullptr; !node.proof; must_step = false) {
      refresh(state, node);
      if (node.proof) break;
      const Choice choice = choose(node, mover);
      const bool spent = node.numbers[mover] >= limits[mover] || node.numbers[other] >= limits[other];
      if ((spent && !(must_step && stalled_)) || opened_ >= stop_at_) {
        stalled_ = must_step;
        break;
      }
      Move& move = node.frontier->moves[choice.best];
      ProofNumbers child_limits;
      child_limits[mover] = std::min(limits[mover], choice.runner_up * (1 + options_.epsilon) + 0.5F);
      child_limits[other] = limits[other] - node.numbers[other] + move.numbers[other];
      State next = domain_.after(state, move.cell);
      take(state, node, choice.best, visit(next, child_limits));
    }
    node.work += opened_ - opened_before;
    return node;
  }

  Node& open(State& state, std::uint64_t key) {
    ++opened_;
    auto node = std::make_unique<Node>();
    Frontier frontier;
    node->proof = domain_.open(state, frontier.notes, frontier.moves);
    if (!node->proof) node->frontier = std::make_unique<Frontier>(std::move(frontier));
    return table_.insert(key, std::move(node));
  }

  std::size_t focus(const Moves& moves) const {
    const auto share = static_cast<std::size_t>(options_.focus_share * static_cast<float>(moves.size()));
    return std::min(moves.size(), options_.focus_base + share);
  }

  /// Takes in what the table knows of the moves in focus. Leaves the node settled or with a move to try.
  void refresh(State& state, Node& node) {
    for (std::size_t i = 0; !node.proof;) {
      Moves& moves = node.frontier->moves;
      if (moves.empty()) {
        const std::size_t before = node.bytes();
        node.proof = domain_.lost(state, node.frontier->notes, moves);
        tidy(node, before);
      } else if (i == focus(moves)) {
        return;
      } else if (const Node* child = table_.find(domain_.key_after(state, moves[i].cell))) {
        i = take(state, node, i, *child) ? 0 : i + 1;
      } else {
        ++i;
      }
    }
  }

  /// Takes in the node that the ith move leads to, and tells whether that one is settled.
  bool take(State& state, Node& node, std::size_t i, const Node& child) {
    Frontier& frontier = *node.frontier;
    if (!child.proof) {
      frontier.moves[i].numbers = child.numbers;
      return false;
    }
    const std::size_t before = node.bytes();
    const Cell cell = frontier.moves[i].cell;
    if (child.proof->winner == domain_.mover(state)) {
      node.proof = domain_.won(state, cell, *child.proof);
    } else {
      domain_.refuted(state, frontier.notes, cell, *child.proof);
      std::erase_if(frontier.moves, [&](const Move& move) {
        return move.cell == cell || !domain_.must_try(frontier.notes, move.cell);
      });
    }
    tidy(node, before);
    return true;
  }

  void tidy(Node& node, std::size_t bytes_before) {
    if (node.proof) node.frontier.reset();
    table_.resized(bytes_before, node.bytes());
  }

  /// Sets the node's numbers from those of its moves, and picks the mover's cheapest.
  Choice choose(Node& node, Player mover) const {
    const Moves& moves = node.frontier->moves;
    Choice choice;
    float least = infinity;
    float sum = 0;
    float greatest = 0;
    for (std::size_t i = 0, end = focus(moves); i < end; ++i) {
      const float own = moves[i].numbers[mover];
      choice.runner_up = std::min(choice.runner_up, std::max(least, own));
      if (own < least) {
        least = own;
        choice.best = i;
      }
      sum += moves[i].numbers[opponent(mover)];
      greatest = std::max(greatest, moves[i].numbers[opponent(mover)]);
    }
    node.numbers[mover] = least;
    node.numbers[opponent(mover)] = std::min(largest, greatest + options_.sum_share * (sum - greatest));
    return choice;
  }

  Domain& domain_;
  const Budget& budget_;
  SearchOptions options_;
  Table<Node> table_;
  std::uint64_t opened_ = 0;
  std::uint64_t visits_ = 0;
  std::uint64_t stop_at_ = no_limit;
  bool stalled_ = false;  // The last visit returned without a step.
};

}  // namespace gamecert
