// What a game supplies to the search driver of proof_search.hpp.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "prover/search/moves.hpp"

namespace gamecert {

/// A game in which exactly one player succeeds in each position. It names three types:
///
///   State  A position with its ply. It lives on the stack while the search is below it.
///   Proof  A settled position's result. It is kept in the table.
///   Notes  What the domain keeps about an open position, such as the refutations so far and the cells common to their
///          zones (the must-play).
///
/// The driver never looks inside a move, so a domain may use a cell off the board for a pass. With threads, `open` and
/// `reconsider` must be safe to call beside any of the domain's functions; the others are called one at a time.
template <class Domain>
concept SearchDomain = std::copyable<typename Domain::State> && std::copyable<typename Domain::Proof> &&
    std::movable<typename Domain::Notes> &&
    requires(Domain& domain, typename Domain::State& state, const typename Domain::State& seen,
             typename Domain::Notes& notes, const typename Domain::Proof& child, Cell move, Moves& moves) {
  { child.winner } -> std::convertible_to<Player>;
  { notes.heap_bytes() } -> std::same_as<std::size_t>;

  { domain.mover(seen) } -> std::same_as<Player>;
  { domain.after(seen, move) } -> std::same_as<typename Domain::State>;
  { domain.key(seen) } -> std::same_as<std::uint64_t>;
  // The same as key(after(seen, move)).
  { domain.key_after(seen, move) } -> std::same_as<std::uint64_t>;

  // Settles a new position, or lists its moves, best first.
  { domain.open(state, notes, moves) } -> std::same_as<std::optional<typename Domain::Proof>>;
  // The move succeeds.
  { domain.won(state, move, child) } -> std::same_as<typename Domain::Proof>;
  // The move fails. The zone of its refutation may refute others too.
  domain.refuted(state, notes, move, child);
  // False if the refutations so far deal with this move.
  { domain.must_try(notes, move) } -> std::same_as<bool>;
  // No listed move is left. Concludes, or lists more moves.
  { domain.lost(state, notes, moves) } -> std::same_as<std::optional<typename Domain::Proof>>;
};

/// On a return to an open position, the domain uses what it has learnt since, and may settle the position.
template <class Domain>
concept Reviews = requires(Domain& domain, typename Domain::State& state, typename Domain::Notes& notes) {
  { domain.review(state, notes) } -> std::same_as<std::optional<typename Domain::Proof>>;
};

/// Given how many positions the search has opened below an open one, the domain spends a share of that work on a second
/// opinion of its moves. It may change their `numbers` and `doubt`.
template <class Domain>
concept Reconsiders = requires(Domain& domain, const typename Domain::State& state, std::uint64_t work, Moves& moves) {
  domain.reconsider(state, work, moves);
};

/// The domain lists only some of the moves at a time, and tells how many are settled and how many are open in all.
template <class Domain>
concept CountsMoves = requires(const typename Domain::Notes& notes) {
  { Domain::count_moves(notes) } -> std::same_as<std::pair<int, int>>;
};

/// When memory runs short, the domain lets go of proofs that it keeps.
template <class Domain>
concept Shrinks = requires(Domain& domain, int pressure) {
  domain.shrink(pressure);
};

/// A proof's memory counts towards the table's limit.
template <class Proof>
concept OwnsMemory = requires(const Proof& proof) {
  { proof.heap_bytes() } -> std::same_as<std::size_t>;
};

}  // namespace gamecert
