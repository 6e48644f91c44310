// Hex as a domain of the proof-number search. Every result is a lemma of the winner's.
//
// A position is first looked up in the libraries, and then searched for virtual connections. Each first of the
// opponent's is a threat: the mover must play in its zone. A refuted move gives one more threat, so the must-play keeps
// shrinking. Dominated and vulnerable moves are put off, and searched only if refutation.hpp cannot deal with them.
#pragma once

#include <memory>
#include <mutex>

#include "prover/hex/cited.hpp"
#include "prover/hex/cuts.hpp"
#include "prover/hex/fill_in.hpp"
#include "prover/hex/library.hpp"
#include "prover/hex/ordering.hpp"
#include "prover/hex/refutation.hpp"
#include "prover/search/proof_search.hpp"

namespace gamecert::hex {

template <int Words>
class Domain {
 public:
  using Set = Bits<Words>;
  using Steps = Lemma<Words>;
  using Ref = typename Steps::Ref;

  /// A filled position.
  struct State {
    Stones<Words> stones;
    Player mover;
    Trail trail{};
  };

  struct Proof {
    Player winner;
    Ref lemma;                    // A second, unless the winner is to move.
    std::uint32_t positions = 1;  // That were opened for it and are part of it.

    static std::size_t heap_bytes() { return bytes_per_proof; }
  };

  struct Notes {
    std::vector<Ref> threats;
    Ref second;                     // The opponent's, if she can do without the cells in all zones.
    Set must_play;                  // The free cells in all their zones.
    PerPlayer<std::uint64_t> seen;  // How far each library has been read.
    std::uint32_t positions = 1;    // This one, and those of the refutations so far.

    std::size_t heap_bytes() const { return threats.size() * bytes_per_proof; }
  };

  Domain(const Arena<Words>& arena, Cited<Words> cited, std::size_t table_bytes, const Tuning& tuning)
      : arena_(arena),
        tuning_(tuning),
        cited_(std::move(cited)),
        libraries_{Library<Words>(arena.size(), library_capacity(table_bytes) / 16),
                   Library<Words>(arena.size(), library_capacity(table_bytes) / 16)},
        history_(arena.size()),
        desk_(arena, cited_, history_, tuning) {
    for (const Ref& lemma : cited_.wins) libraries_[lemma->player].add(lemma, priceless);
  }

  static std::size_t library_capacity(std::size_t table_bytes) {
    return std::min<std::size_t>(1 << 17, table_bytes / bytes_per_proof / 8);
  }

  /// Fills in a position that the search is to start from.
  State enter(const Stones<Words>& stones, Player mover, FillLog<Words>& log) {
    desk_.field.reset(arena_, stones);
    desk_.field.fill_everywhere(mover, desk_.searches, log);
    return {desk_.field.stones(), mover};
  }

  /// Puts a winning lemma and its mirror images into the libraries.
  void learn_with_images(const Ref& lemma, std::uint32_t positions) {
    libraries_[lemma->player].add(lemma, positions);
    if (arena_.has_banks() && lemma->player == Player::white) return;  // A Map could not be unfolded.
    for (std::size_t i = 0; i < arena_.symmetries().size(); ++i) {
      const Symmetry& symmetry = arena_.symmetries()[i];
      const Player player = symmetry.swaps_colours ? opponent(lemma->player) : lemma->player;
      const Set need = arena_.image(symmetry, lemma->need);
      const Set zone = arena_.image(symmetry, lemma->zone);
      libraries_[player].add(Steps::map(static_cast<int>(i), lemma, player, need, zone), positions);
    }
  }

  static Player mover(const State& state) { return state.mover; }
  static std::uint64_t key(const State& state) { return position_key(state.stones, state.mover); }
  State after(const State& state, Cell move, FillLog<Words>* log = nullptr) {
    desk_.field.reset(arena_, state.stones);
    desk_.field.play(state.mover, move, desk_.searches, log);
    const State next{desk_.field.stones(), opponent(state.mover), state.trail.then(move)};
    if (tuning_.journal) tuning_.journal->played(key(state), move, key(next));
    return next;
  }
  std::uint64_t key_after(const State& state, Cell move) { return key(after(state, move)); }

  std::optional<Proof> open(const State& state, Notes& notes, Moves& moves) {
    if (tuning_.journal) tuning_.journal->opened(key(state));
    const Set free = arena_.free(state.stones);
    notes.must_play = free;
    if (Ref lemma = finished(state, free)) return proof(lemma);
    if (Ref lemma = look_up(state, notes)) return proof(lemma);
    const std::shared_ptr<Desk> desk = lend_desk();
    if (Ref lemma = find_win(state, free, *desk)) {
      libraries_[lemma->player].add(lemma->first ? lemma->left : lemma, 1);
      return proof(lemma);
    }
    if (Ref lemma = find_threats(state, free, notes, *desk)) return proof(lemma);
    desk->field.reset(arena_, state.stones);
    conclude(state, notes, 0, desk->field);
    if (notes.must_play.empty()) return std::nullopt;
    moves = desk->ordering.list(desk->field, desk->searches, state.mover, state.trail, notes.must_play);
    return std::nullopt;
  }

  std::optional<Proof> review(const State& state, Notes& notes) {
    const std::size_t old = notes.threats.size();
    if (Ref lemma = look_up(state, notes)) {
      if (tuning_.journal) tuning_.journal->settled(key(state), lemma->player == state.mover, std::nullopt);
      return proof(lemma);
    }
    if (notes.threats.size() == old) return std::nullopt;
    desk_.field.reset(arena_, state.stones);
    conclude(state, notes, old, desk_.field);
    return std::nullopt;
  }

  Proof won(const State& state, Cell move, const Proof& child) {
    if (tuning_.journal) tuning_.journal->settled(key(state), true, move);
    history_.won(state.mover, state.trail, move);
    Ref second = unfilled(state, move, child.lemma);
    if (second != child.lemma) libraries_[state.mover].add(second, child.positions);
    return proof(Steps::move(move, std::move(second)), child.positions + 1);
  }

  void refuted(const State& state, Notes& notes, Cell move, const Proof& child) {
    notes.positions = std::min(priceless, notes.positions + child.positions);
    add_threat(notes, unfilled(state, move, child.lemma));
    desk_.field.reset(arena_, state.stones);
    conclude(state, notes, notes.threats.size() - 1, desk_.field);
  }

  static bool must_try(const Notes& notes, Cell move) { return notes.must_play.contains(move); }

  std::optional<Proof> lost(const State& state, Notes& notes, Moves& moves) {
    const Player winner = opponent(state.mover);
    if (!notes.must_play.empty()) {
      desk_.field.reset(arena_, state.stones);
      const Set sound = notes.must_play - desk_.field.vulnerable(winner, notes.must_play);
      moves.push_back({(sound.empty() ? notes.must_play : sound).front()});
      return std::nullopt;
    }
    if (tuning_.journal) tuning_.journal->settled(key(state), false, std::nullopt);
    if (!notes.threats.empty() && !notes.threats.back()->first) return proof(notes.threats.back(), notes.positions);
    const auto zone_of = [](const Ref& threat) { return threat->zone; };
    const Ref lemma =
        notes.second ? notes.second : Steps::fork(narrowest(notes.threats, arena_.free(state.stones), zone_of));
    if (lemma->need.size() <= max_mirrored_need) {
      learn_with_images(lemma, notes.positions);
    } else {
      libraries_[winner].add(lemma, notes.positions);
    }
    return proof(lemma, notes.positions);
  }

 private:
  static constexpr std::size_t bytes_per_proof = 10 * sizeof(Steps);  // What one adds to those it shares, on average.
  static constexpr std::uint32_t priceless = 1 << 30;                 // Positions.
  static constexpr int max_mirrored_need = 2;  // A lemma that needs more stones seldom fits as a mirror image.

  /// Scratch space for one thread.
  struct Desk {
    Desk(const Arena<Words>& arena, const Cited<Words>& cited, const History& history, const Tuning& tuning)
        : ordering(arena, history, tuning) {
      for (Player player : {Player::black, Player::white}) {
        if (arena.graph(player)) searches[player].emplace(player, *arena.graph(player), cited.links[player]);
      }
    }

    Searches<Words> searches;
    Field<Words> field;
    Ordering<Words> ordering;
  };

  static Proof proof(Ref lemma, std::uint32_t positions = 1) { return {lemma->player, std::move(lemma), positions}; }

  /// A desk that no other thread is using. It comes back when the pointer goes.
  std::shared_ptr<Desk> lend_desk() {
    const std::lock_guard lock(desks_mutex_);
    if (idle_desks_.empty()) idle_desks_.push_back(std::make_unique<Desk>(arena_, cited_, history_, tuning_));
    Desk* desk = idle_desks_.back().release();
    idle_desks_.pop_back();
    return {desk, [this](Desk* returned) {
              const std::lock_guard relock(desks_mutex_);
              idle_desks_.emplace_back(returned);
            }};
  }

  /// A lemma for the position after the move, from one for that position filled in.
  Ref unfilled(const State& state, Cell move, const Ref& lemma) {
    const Set own = state.stones[lemma->player].with(move);
    if (lemma->need.subset_of(own)) return lemma;
    FillLog<Words> log;
    after(state, move, &log);
    // Move stays the last step, where Refutation looks for it.
    if (lemma->rule != Rule::move) return log.undo(arena_, lemma);
    return Steps::move(Cell{lemma->argument}, log.undo(arena_, lemma->left));
  }

  /// Empties the must-play if the opponent can do without its cells. The threats before `old` have been tried alone.
  void conclude(const State& state, Notes& notes, std::size_t old, const Field<Words>& field) const {
    const Player winner = opponent(state.mover);
    if (notes.must_play.empty() || notes.threats.empty() || !arena_.graph(winner)) return;
    Refutation<Words> refutation(*arena_.graph(winner), field.view(winner), state.stones[winner], field.free());
    for (std::size_t i = old; i < notes.threats.size() && !notes.second; ++i) {
      notes.second = refutation.from_one(*notes.threats[i]);
    }
    if (!notes.second) notes.second = refutation.from_all(notes.threats, notes.must_play);
    if (notes.second) notes.must_play = Set();
  }

  static void add_threat(Notes& notes, Ref threat) {
    notes.must_play &= threat->zone;
    if (!threat->first) notes.must_play = Set();
    notes.threats.push_back(std::move(threat));
  }

  Ref finished(const State& state, const Set& free) const {
    for (Player player : {Player::black, Player::white}) {
      const Graph<Words>* graph = arena_.graph(player);
      if (!graph || !graph->joined_by(state.stones[player])) continue;
      return Steps::link(player, graph->path(graph->rim(0), graph->rim(1), state.stones[player]), Steps::to_win());
    }
    const Graph<Words>& graph = *arena_.graph(Player::black);
    if ((arena_.graph(Player::white) && !free.empty()) || graph.joined_by(state.stones.black | free)) return nullptr;
    return cut_lemma(graph, state.stones.white, state.stones.black | free);
  }

  /// The lemma with the smallest zone that settles the position, if there is one. Otherwise adds the threats.
  Ref look_up(const State& state, Notes& notes) const {
    Ref best;
    Set best_missing;
    const auto consider = [&](const Ref& lemma, const Set& missing) {
      if (best && best->zone.size() + best_missing.size() <= lemma->zone.size() + missing.size()) return;
      best = lemma;
      best_missing = missing;
    };
    const auto completed = [](const Ref& lemma, const Set& missing) {
      return missing.empty() ? lemma : Steps::move(missing.front(), lemma);
    };
    const Player mover = state.mover;
    const Player other = opponent(mover);
    notes.seen[mover] =
        libraries_[mover].look_up(state.stones[mover], state.stones[other], notes.seen[mover], consider);
    if (best) return completed(best, best_missing);
    notes.seen[other] = libraries_[other].look_up(state.stones[other], state.stones[mover], notes.seen[other],
                                                  [&](const Ref& lemma, const Set& missing) {
                                                    if (!lemma->first && missing.empty()) {
                                                      consider(lemma, missing);
                                                    } else if (!notes.must_play.subset_of(lemma->zone | missing)) {
                                                      add_threat(notes, completed(lemma, missing));
                                                    }
                                                  });
    return best;
  }

  /// H-search between the player's terminals.
  Connections<Words>& connect(const State& state, Player player, const Set& free, const Set& open, Desk& desk) const {
    const Graph<Words>& graph = *arena_.graph(player);
    const Set& own = state.stones[player];
    desk.searches[player]->search(Anchor<Words>::terminal(graph, 0, own, free),
                                  Anchor<Words>::terminal(graph, 1, own, free), own, free, open);
    return *desk.searches[player];
  }

  std::vector<Ref> cuts(const State& state, const Set& free) const {
    return cutting_moves(*arena_.graph(Player::black), state.stones.black, state.stones.white, free);
  }

  Ref find_win(const State& state, const Set& free, Desk& desk) const {
    if (!arena_.graph(state.mover)) {
      const std::vector<Ref> firsts = cuts(state, free);
      return firsts.empty() ? nullptr : firsts.front();
    }
    Connections<Words>& search = connect(state, state.mover, free, Set(), desk);
    if (search.connected()) return search.connection();
    if (search.semis().empty()) return nullptr;
    const auto smaller = [&](auto a, auto b) { return search.zone(a).size() < search.zone(b).size(); };
    return search.lemma(*std::min_element(search.semis().begin(), search.semis().end(), smaller));
  }

  /// Returns the opponent's second, if H-search finds one.
  Ref find_threats(const State& state, const Set& free, Notes& notes, Desk& desk) const {
    const Player other = opponent(state.mover);
    if (notes.must_play.empty()) return nullptr;
    if (!arena_.graph(other)) {
      for (Ref& threat : cuts(state, free)) add_threat(notes, std::move(threat));
      return nullptr;
    }
    Connections<Words>& search = connect(state, other, free, notes.must_play, desk);
    if (search.connected()) return search.connection();
    for (auto semi : narrowest(search.semis(), notes.must_play, [&](auto id) { return search.zone(id); })) {
      add_threat(notes, search.lemma(semi));
    }
    return nullptr;
  }

  const Arena<Words>& arena_;
  Tuning tuning_;
  Cited<Words> cited_;
  PerPlayer<Library<Words>> libraries_;
  History history_;
  Desk desk_;  // For the functions that the search calls under its lock.
  std::mutex desks_mutex_;
  std::vector<std::unique_ptr<Desk>> idle_desks_;
};

}  // namespace gamecert::hex
