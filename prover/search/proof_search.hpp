// The one search driver: depth-first proof-number search (Nagai), with the 1+epsilon thresholds of Pawlewicz and Lew
// and the focus on a node's first few moves of Henderson's Hex solver.
//
// Exactly one player succeeds in each position. A position's two numbers estimate the work left to show that Black
// does, or that White does. The mover needs one good move, so his number is the least of his moves'; the opponent must
// refute them all, so hers is their sum. The search goes down the mover's cheapest move and stays there until the
// numbers say that another is cheaper. Turns need not alternate.
//
// A domain supplies the game (domain.hpp), and moves.hpp has the arithmetic.
//
// Threads share the table, as in Kaneko's parallel search: each runs the same descent, and a move looks dearer while
// another thread is below it. They hold one lock except inside `open` and `reconsider`, so threads pay off as far as
// the time goes there.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "model/player.hpp"
#include "prover/search/bits.hpp"
#include "prover/search/budget.hpp"
#include "prover/search/crew.hpp"
#include "prover/search/domain.hpp"
#include "prover/search/moves.hpp"
#include "prover/search/progress.hpp"
#include "prover/search/sort_by.hpp"
#include "prover/search/table.hpp"

namespace gamecert {

template <SearchDomain Domain>
class ProofSearch {
 public:
  using State = typename Domain::State;
  using Proof = typename Domain::Proof;
  static constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

  ProofSearch(Domain& domain, const Budget& budget, SearchOptions options = {})
      : domain_(domain),
        budget_(budget),
        options_(options),
        table_(static_cast<std::size_t>(options.table_share * static_cast<double>(budget.table_bytes()))) {}

  /// From now on, searches also run on the idle threads that they can borrow from this budget.
  void borrow_threads_from(Budget& lender) { lender_ = &lender; }

  /// Nothing if the position is still open after `effort` more positions; a later call goes on from there. Throws
  /// GaveUp.
  std::optional<Proof> solve(const State& root, std::uint64_t effort = no_limit) {
    stop_at_ = effort == no_limit ? no_limit : opened_ + effort;
    recruit_at_ = opened_ + recruiting_interval;
    root_key_ = domain_.key(root);
    std::optional<Proof> result;
    Crew crew(lender_, [&](Crew& self) {
      State state = root;
      Walk walk{self};
      do {
        const Node& node = visit(walk, nullptr, state, {infinity, infinity});
        if (node.proof) result = node.proof;
      } while (!result && !must_stop(walk));
    });
    crew.run();
    return result;
  }

  /// The result of a position that the table holds as settled, or null. It lasts until the next position is opened.
  /// With threads, `open` must not call it.
  const Proof* known(std::uint64_t key) const {
    const Node* node = table_.find(key);
    return node && node->proof ? &*node->proof : nullptr;
  }

  /// The numbers and the moves of a position that a search has left open, the best move first.
  std::pair<ProofNumbers, Moves> standing(const State& state) const {
    const Node* node = table_.find(domain_.key(state));
    if (!node || !node->frontier) return {{1, 1}, {}};
    return {node->numbers, best_first(node->frontier->moves, domain_.mover(state), options_)};
  }

  /// The results in the table that took the most work. They last until the next position is opened.
  std::vector<const Proof*> dearest() const {
    constexpr std::size_t most = 20'000;
    std::vector<const Node*> settled;
    table_.for_each([&](const Node& node) {
      if (node.proof && node.work > 2) settled.push_back(&node);
    });
    sort_by(settled, [](const Node* node) { return -static_cast<double>(node->work); });
    std::vector<const Proof*> proofs(std::min(most, settled.size()));
    for (std::size_t i = 0; i < proofs.size(); ++i) proofs[i] = &settled[i]->proof.value();
    return proofs;
  }

  /// The number of positions opened so far: a signature that shows whether a change altered the search.
  std::uint64_t opened() const { return opened_; }

 private:
  using Notes = typename Domain::Notes;
  static constexpr float infinity = std::numeric_limits<float>::infinity();
  static constexpr std::uint64_t recruiting_interval = 32;  // Positions opened between two looks for an idle thread.
  static constexpr std::uint64_t reporting_interval = 2048;
  static constexpr int being_opened = 1'000;  // As a move's `threads`: nothing can be done there yet.

  /// The part of a node that is freed once it is settled.
  struct Frontier {
    Notes notes{};
    Moves moves;
    Favourite favourite;
    int settled_moves = 0;
    int second_opinions = 0;
  };

  struct Node {
    ProofNumbers numbers{1, 1};
    std::uint64_t work = 1;
    int in_use = 0;  // The threads at or below it.
    std::optional<Proof> proof;
    std::unique_ptr<Frontier> frontier;

    bool opened() const { return proof || frontier; }
    std::size_t bytes() const {
      if constexpr (OwnsMemory<Proof>) {
        if (proof) return sizeof(Node) + proof->heap_bytes();
      }
      if (!frontier) return sizeof(Node);
      return sizeof(Node) + sizeof(Frontier) + frontier->notes.heap_bytes() + frontier->moves.capacity() * sizeof(Move);
    }
  };

  /// One node of a thread's path, which stays in the table while the thread is below it.
  struct Hold {
    Hold(Node& held, const Hold* above) : node(held), parent(above) { ++node.in_use; }
    Hold(const Hold&) = delete;
    ~Hold() { --node.in_use; }

    bool below_a_settled_node() const { return parent && (parent->node.proof || parent->below_a_settled_node()); }

    Node& node;
    const Hold* parent;
  };

  /// What each thread has to itself.
  struct Walk {
    Crew& crew;
    bool stalled = false;  // The last visit returned without a step.
  };

  bool must_stop(const Walk& walk) const { return opened_ >= stop_at_ || walk.crew.dismissed(); }

  void mind_the_budget() {
    budget_.check();
    if (budget_.progress() && news_.opened >= reporting_interval) report(*budget_.progress());
    if (budget_.pressure() == pressure_) return;
    pressure_ = budget_.pressure();
    table_.shrink();
    if constexpr (Shrinks<Domain>) domain_.shrink(pressure_);
  }

  void report(Progress& progress) {
    Progress::News news = std::exchange(news_, {});
    for (const Node* node = table_.find(root_key_); node && node->frontier;) {
      const Frontier& frontier = *node->frontier;
      news.moves_settled = frontier.settled_moves;
      news.moves_open = static_cast<int>(frontier.moves.size());
      node = news.moves_open == 1 && news.moves_settled == 0 ? table_.find(frontier.moves[0].key) : nullptr;
      if constexpr (CountsMoves<Domain>)
        std::tie(news.moves_settled, news.moves_open) = Domain::count_moves(frontier.notes);
    }
    progress.take(news);
  }

  /// Searches until the position is settled or one of its numbers reaches its limit.
  const Node& visit(Walk& walk, const Hold* parent, State& state, ProofNumbers limits) {
    if (++visits_ % 16 == 0) mind_the_budget();
    const std::uint64_t key = domain_.key(state);
    const std::uint64_t opened_before = opened_;
    Node* found = table_.find(key);
    Node& node = found ? *found : table_.insert(key, std::make_unique<Node>());
    const Hold hold(node, parent);
    const bool fresh = !node.opened();
    if (fresh && node.in_use > 1) {
      walk.crew.give_way();
      return node;
    }
    fresh ? open(walk, state, node) : review(state, node);
    const Player mover = domain_.mover(state);
    const Player other = opponent(mover);
    // A known node takes at least one step, so that the search advances whatever rounding does to the limits.
    for (bool must_step = !fresh, look = true; !node.proof; must_step = false) {
      refresh(state, node, look);
      if (node.proof) break;
      if ((look = reconsider(walk, state, node, node.work + opened_ - opened_before))) continue;
      const Prices prices(node.frontier->moves, node.frontier->favourite, mover, options_);
      node.numbers = prices.sum_up();
      const bool spent = node.numbers[mover] >= limits[mover] || node.numbers[other] >= limits[other];
      if ((spent && !(must_step && walk.stalled)) || must_stop(walk) ||
          (walk.crew.size() > 1 && hold.below_a_settled_node())) {
        walk.stalled = must_step;
        break;
      }
      const Descent descent = prices.choose(node.numbers, limits);
      State next = domain_.after(state, descent.cell);
      const std::uint64_t opened_above = opened_;
      const Node& child = visit(walk, &hold, next, descent.limits);
      look = opened_ - opened_above >= static_cast<std::uint64_t>(options_.look_again) || walk.crew.size() > 1;
      if (node.proof) break;
      // Another thread may have changed the list meanwhile.
      for (Move& move : node.frontier->moves) {
        if (move.cell != descent.cell) continue;
        const std::uint64_t child_key = move.key != 0 ? move.key : domain_.key(next);
        const bool leaf = take(state, node, move, child) && child.work <= 2 && child.in_use == 0;
        if (leaf && !options_.keep_leaves) table_.erase(child_key);
        break;
      }
    }
    node.work += opened_ - opened_before;
    if (node.proof && opened_ > opened_before) {
      ++news_.settled[node.proof->winner];
      news_.dearest[node.proof->winner] = std::max(news_.dearest[node.proof->winner], node.work);
    }
    return node;
  }

  void open(Walk& walk, State& state, Node& node) {
    ++news_.opened;
    if (++opened_ >= recruit_at_) {
      recruit_at_ = opened_ + recruiting_interval;
      walk.crew.recruit();
    }
    const std::size_t before = node.bytes();
    Frontier frontier;
    node.proof = walk.crew.unlocked([&] { return domain_.open(state, frontier.notes, frontier.moves); });
    if (!node.proof) node.frontier = std::make_unique<Frontier>(std::move(frontier));
    tidy(node, before);
  }

  void review(State& state, Node& node) {
    if constexpr (Reviews<Domain>) {
      if (node.proof) return;
      const std::size_t before = node.bytes();
      Frontier& frontier = *node.frontier;
      node.proof = domain_.review(state, frontier.notes);
      drop_needless(frontier, nullptr);
      tidy(node, before);
    }
  }

  /// Gets a second opinion of the moves if one is due, and tells whether it was.
  bool reconsider(Walk& walk, const State& state, Node& node, std::uint64_t work) {
    if constexpr (Reconsiders<Domain>) {
      int& opinions = node.frontier->second_opinions;
      const auto due = [&] { return work >> 2 * opinions >= static_cast<std::uint64_t>(options_.reconsider_at); };
      if (options_.reconsider_at == 0 || !due()) return false;
      while (due()) ++opinions;
      Moves revised = node.frontier->moves;
      walk.crew.unlocked([&] { domain_.reconsider(state, work, revised); });
      // Another thread may have dropped moves meanwhile, or settled the position.
      if (node.proof) return true;
      for (Move& move : node.frontier->moves) {
        if (const auto same = std::ranges::find(revised, move.cell, &Move::cell); same != revised.end()) move = *same;
      }
      return true;
    }
    return false;
  }

  /// Drops the move that was just refuted, if any, and those that need no longer be tried.
  void drop_needless(Frontier& frontier, const Move* refuted) {
    std::size_t kept = 0;
    for (const Move& move : frontier.moves) {
      if (&move != refuted && domain_.must_try(frontier.notes, move.cell)) {
        frontier.moves[kept++] = move;
      } else if (move.cell == frontier.favourite.cell) {
        frontier.favourite = {};
      }
    }
    frontier.settled_moves += static_cast<int>(frontier.moves.size() - kept);
    frontier.moves.erase(frontier.moves.begin() + static_cast<std::ptrdiff_t>(kept), frontier.moves.end());
  }

  /// Takes in what the table knows of the moves in focus. Leaves the node settled or with a move to try.
  void refresh(State& state, Node& node, bool look) {
    for (std::size_t i = 0, end = look ? focus(node.frontier->moves, options_) : 0; i < end; ++i)
      table_.prefetch(node.frontier->moves[i].key);
    for (std::size_t i = 0; !node.proof;) {
      Moves& moves = node.frontier->moves;
      if (moves.empty()) {
        const std::size_t before = node.bytes();
        node.proof = domain_.lost(state, node.frontier->notes, moves);
        tidy(node, before);
        look = true;
        continue;
      }
      if (!look || i == focus(moves, options_)) return;
      Move& move = moves[i];
      if (move.key == 0) move.key = domain_.key_after(state, move.cell);
      move.threads = 0;
      const Node* child = table_.find(move.key);
      i = child && take(state, node, move, *child) ? 0 : i + 1;
    }
  }

  /// Takes in the node that one of the moves leads to, and tells whether that one is settled.
  bool take(State& state, Node& node, Move& move, const Node& child) {
    if (!child.proof) {
      if (child.opened()) move.numbers = child.numbers;
      if (child.work > node.frontier->favourite.work) node.frontier->favourite = {move.cell, child.work};
      move.threads = static_cast<std::uint16_t>(child.opened() || child.in_use == 0 ? child.in_use : being_opened);
      return false;
    }
    Frontier& frontier = *node.frontier;
    const std::size_t before = node.bytes();
    const Cell cell = move.cell;
    if (child.proof->winner == domain_.mover(state)) {
      node.proof = domain_.won(state, cell, *child.proof);
    } else {
      domain_.refuted(state, frontier.notes, cell, *child.proof);
      drop_needless(frontier, &move);
    }
    tidy(node, before);
    return true;
  }

  void tidy(Node& node, std::size_t bytes_before) {
    if (node.proof) node.frontier.reset();
    table_.resized(bytes_before, node.bytes());
  }

  Domain& domain_;
  const Budget& budget_;
  Budget* lender_ = nullptr;
  SearchOptions options_;
  Table<Node> table_;
  int pressure_ = budget_.pressure();
  std::uint64_t opened_ = 0;
  std::uint64_t visits_ = 0;
  std::uint64_t stop_at_ = no_limit;
  std::uint64_t recruit_at_ = 0;
  std::uint64_t root_key_ = 0;
  Progress::News news_;  // Since the last report.
};

}  // namespace gamecert
