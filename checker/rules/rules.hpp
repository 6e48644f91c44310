// The rules of the calculus: one function each, which checks the side conditions and returns what follows.
// docs/certificates.md has each rule's arguments and the full reason why it holds.
#pragma once

#include "checker/proof.hpp"
#include "encoder/pairings.hpp"
#include "model/lattice.hpp"

namespace gamecert {

namespace rule {

// leaf.cpp
Result reach(Proof& proof, Step& step);
Result link(Proof& proof, Step& step);
Result block(Proof& proof, Step& step);
Result potential(Proof& proof, Step& step);
// zones.cpp
Result move(Proof& proof, Step& step);
Result fork(Proof& proof, Step& step);
Result chain(Proof& proof, Step& step);
Result bypass(Proof& proof, Step& step);
// maps.cpp
Result symmetry(Proof& proof, Step& step);
Result map(Proof& proof, Step& step);
Result place(Proof& proof, Step& step);
Result cite(Proof& proof, Step& step);
// expand.cpp
Result over(Proof& proof, Step& step);
Result play(Proof& proof, Step& step);
Result expand(Proof& proof, Step& step);
Result paving(Proof& proof, Step& step);
// steal.cpp
Result steal(Proof& proof, Step& step);

}  // namespace rule

/// Hands the step to the rule that it names.
Result apply_rule(Proof& proof, Step& step);

/// Reads `PLAYER win|hold PLY BLACK WHITE`.
Fact read_fact(Words& words, const Game& game);

/// A second with nothing in it yet. Rejects if the game allows the player no lemma of this kind. A reach lemma becomes
/// a link of all terminals where links are allowed.
Lemma new_lemma(const Game& game, Player player, Lemma::Kind kind);
/// The lemma that a proved case states, in its own game, if it states one.
std::optional<Lemma> stated_lemma(const Case& cited);
/// That lemma for `player` in `game`, if `images` embeds it. Each node of the cited game has an image or none.
Lemma cited_lemma(const Case& cited, const Game& game, Player player, const std::vector<std::optional<Cell>>& images);

/// The cells of the pairs. Nothing if two pairs share a cell, or one has a cell twice.
std::optional<CellSet> paired_cells(std::span<const Pair> pairs);
/// Checks that the task is done with any one cell of each of the pairs, which are disjoint and miss its need.
void check_pairs(Proof& proof, const Task& task, std::span<const Pair> pairs);
/// Entry k counts the sets that miss `need` and have k cells in `zone`. Each weighs 2^-k in the potential.
std::vector<long> count_open_sets(const WinningSets& wins, const CellSet& need, const CellSet& zone);

/// Reads `COUNT PERIODS POINTS`.
Paving read_paving(Words& words, const Game& game);
/// The game's empty window on which a paving is checked.
Game sample_of(const Paving& paving, const Game& game);
/// Whether no cell of the sample, and so none of the board, is in two pairs.
bool disjoint(const Paving& paving, const Game& sample);
/// Checks that the pairs are disjoint, and that every winning set of the player's opponent contains one.
void check_paving(Proof& proof, const Paving& paving, Player player);

}  // namespace gamecert
