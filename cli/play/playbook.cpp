#include "cli/play/playbook.hpp"

#include <set>
#include <unordered_map>

#include "checker/claims/strategy.hpp"
#include "checker/rules/cover.hpp"
#include "checker/rules/policy.hpp"
#include "checker/rules/rules.hpp"
#include "model/claims/pairing.hpp"

namespace gamecert::play {
namespace {

using Kind = Tactic::Kind;
using Images = std::function<std::optional<Cell>(Cell)>;

bool complete(const Tactic* root) {
  std::set<const Tactic*> seen;
  for (std::vector<const Tactic*> stack{root}; !stack.empty();) {
    const Tactic* tactic = stack.back();
    stack.pop_back();
    if (tactic->kind == Kind::missing) return false;
    if (seen.insert(tactic).second) stack.insert(stack.end(), tactic->parts.begin(), tactic->parts.end());
  }
  return true;
}

/// Turns the steps of one case into tactics, as the checker accepts them.
class Recorder {
 public:
  Recorder(const Proof& proof, const Shelf& shelf, Playbook& book)
      : claim_(proof.claim()), stated_(proof.stated()), game_(book.checked), shelf_(shelf), book_(book) {
    book.checked = proof.game();
    book.game = roomy(proof.game());
  }

  void step(const Step& step, const Result& result) {
    if (std::holds_alternative<CheckedSymmetry>(result)) return;
    const Lemma* lemma = std::get_if<Lemma>(&result);
    Tactic tactic = lemma ? for_lemma(step, *lemma) : for_fact(step, std::get<Fact>(result));
    if (step.rule != "paving") tactic.zone = here(lemma ? lemma->zone : game_.free(std::get<Fact>(result).position));
    tactics_[&result] = add(std::move(tactic));
  }

  void conclude(const Step& end) {
    const std::string_view type = stated_.assertion->type();
    if (type == "pairing" && end.proves()) {
      const Tactic* pairs = add(pairing(pairs_of(stated_, &book_, book_.game)));
      book_.lessons.push_back({{stated_.as<Pairing>().player, Aim::Kind::win}, 0, book_.game.start, pairs});
    } else if (type == "strategy") {
      conclude_strategy(end);
    } else if (type == "winning-moves") {
      for (const Cell cell : game_.legal_moves(game_.start, 0))
        add_lessons(end, after(game_.start, game_.turns.mover(0), cell), 1, here(cell));
    } else {
      add_lessons(end, game_.start, 0);
    }
  }

 private:
  Cell here(Cell cell) const { return game_.unbounded ? here(CellSet{cell}).front() : cell; }
  CellSet here(const CellSet& cells) const {
    return game_.unbounded ? book_.game.board.carry(cells & game_.board.cells(), game_.board) : cells;
  }

  const Tactic* add(Tactic tactic) { return &book_.tactics.emplace_back(std::move(tactic)); }
  const Tactic* of(const Result* premise) const { return tactics_.at(premise); }

  static Tactic pairing(std::vector<Pair> pairs) {
    const CellSet zone = paired_cells(pairs).value_or(CellSet{});
    return {.kind = Kind::pairs, .zone = zone, .pairs = std::move(pairs)};
  }

  Tactic read_pairs(Words words, int skipped) const {
    while (skipped-- > 0) words.word();
    std::vector<Pair> pairs = words.pairs(game_.board.size());
    for (Pair& pair : pairs) pair = {here(pair.first), here(pair.second)};
    return pairing(std::move(pairs));
  }

  static Tactic image_of(const Tactic* source, const Images& images) {
    Tactic tactic{.kind = Kind::image, .parts = {source}};
    for (const Cell cell : source->zone) {
      if (const std::optional<Cell> image = images(cell)) tactic.pairs.push_back({cell, *image});
    }
    return tactic;
  }

  Tactic mapped(const Step& step) const {
    const auto& symmetry = std::get<CheckedSymmetry>(*step.premises[0]);
    return image_of(of(step.premises[1]), [&](Cell cell) { return symmetry.images[index(cell)]; });
  }

  Tactic placed(const Step& step) const {
    const Board& board = book_.game.board;
    Words words = step.arguments;
    std::array<Point, 3> axes;
    for (int axis = 0; axis < board.dimensions(); ++axis) axes[axis] = words.point(board.dimensions(), 1);
    const Point shift = words.point(board.dimensions(), unlimited);
    return image_of(of(step.premises[0]), [&](Cell cell) {
      const Point p = board.point(cell);
      Point moved = p.x * axes[0] + p.y * axes[1] + p.z * axes[2] + shift;
      for (int axis = 0; game_.torus && axis < board.dimensions(); ++axis) {
        const int extent = board.box().extent(axis);
        moved[axis] = ((moved[axis] - 1) % extent + extent) % extent + 1;
      }
      return board.at(moved);
    });
  }

  Tactic cited(const Case& source, const std::vector<std::optional<Cell>>& images) const {
    const Playbook* book = shelf_.find(source);
    const Aim aim{stated_lemma(source).value().player, Aim::Kind::win};
    if (!book || book->lessons.empty() || book->lessons[0].aim != aim) return {Kind::missing};
    Tactic tactic = image_of(book->lessons[0].tactic, [&](Cell cell) {
      const std::optional<Cell> image = images[index(cell)];
      return image && index(*image) < game_.board.size() ? std::optional(here(*image)) : std::nullopt;
    });
    tactic.cited = true;
    return tactic;
  }

  Tactic cited(Words words) const {
    words.player();
    const Claim& claim = *claim_.uses[words.integer(1, unlimited) - 1];
    const Case& source = claim.cases[words.integer(1, unlimited) - 1];
    std::vector<std::optional<Cell>> images;
    while (!words.empty()) images.push_back(words.accept("-") ? std::nullopt : std::optional(words.cell(unlimited)));
    return cited(source, images);
  }

  Tactic potential(const Lemma& lemma, Words words) const {
    for (int skipped = 0; skipped < 3; ++skipped) words.word();
    const int horizon = words.count();
    Tactic tactic{Kind::potential};
    for (const CellSet& set : game_.goal[opponent(lemma.player)]->sets()->sets) {
      if (!set.meets(lemma.need) && set.common(lemma.zone) <= horizon) tactic.sets.push_back(set & lemma.zone);
    }
    return tactic;
  }

  Tactic for_lemma(const Step& step, const Lemma& lemma) const {
    if (step.rule == "link") return {Kind::rest};
    if (step.rule == "reach") return read_pairs(step.arguments, 2);
    if (step.rule == "block") return read_pairs(step.arguments, 4);
    if (step.rule == "potential") return potential(lemma, step.arguments);
    if (step.rule == "map") return mapped(step);
    if (step.rule == "place") return placed(step);
    if (step.rule == "cite") return cited(step.arguments);
    if (step.rule == "chain" || step.rule == "bypass")
      return {.kind = Kind::together, .parts = {of(step.premises[0]), of(step.premises[1])}};
    if (step.rule == "move")
      return {.kind = Kind::move, .parts = {of(step.premises[0])}, .cell = here(Words(step.arguments).cell(unlimited))};
    if (step.rule != "fork") return {Kind::missing};
    Tactic tactic{.kind = Kind::branch, .timed = lemma.horizon != unlimited};
    for (const Result* premise : step.premises) {
      tactic.parts.push_back(of(premise));
      tactic.sets.push_back(here(lemma.zone - std::get<Lemma>(*premise).zone));
    }
    return tactic;
  }

  Tactic for_fact(const Step& step, const Fact& fact) {
    if (step.rule == "over") return {Kind::rest};
    if (step.rule == "map") return mapped(step);
    if (step.rule == "expand") return expanded(step, fact);
    if (step.rule != "play" && step.rule != "paving") return {Kind::missing};
    Words words = step.arguments;
    for (int skipped = 0; skipped < 5; ++skipped) words.word();
    if (step.rule == "paving") return pairing(read_paving(words, game_).pairs_in(book_.game));
    const Cell cell = words.cell(unlimited);
    const Tactic* next = covering(step, {fact.aim, fact.ply + 1, after(fact.position, fact.aim.player, cell)});
    return {.kind = Kind::move, .parts = {next ? next : add({Kind::missing})}, .cell = here(cell)};
  }

  Tactic expanded(const Step& step, const Fact& fact) {
    Tactic tactic{.kind = Kind::branch, .timed = true};
    CellSet left = game_.legal_moves(fact.position, fact.ply);
    tactic.only = game_.policy.has_value();
    if (game_.policy) left &= best_cells(game_, fact.position, game_.policy->measure).value_or(left);
    for (const Result* premise : step.premises) {
      const CellSet moves = covered_moves(game_, *premise, {fact.aim, fact.ply + 1, fact.position}, left);
      if (moves.empty()) continue;
      tactic.parts.push_back(of(premise));
      tactic.sets.push_back(here(moves));
      left -= moves;
    }
    if (left.empty()) return tactic;
    tactic.parts.push_back(add({Kind::rest}));
    tactic.sets.push_back(here(left));
    return tactic;
  }

  /// Null if the fact neither follows from a premise nor is settled.
  const Tactic* covering(const Step& step, const Fact& fact) {
    for (const Result* premise : step.premises) {
      if (covers(game_, *premise, fact)) return of(premise);
    }
    return settled(game_, fact) ? add({Kind::rest}) : nullptr;
  }

  /// The winner's lesson or, if there is none, each side's that holds.
  void add_lessons(const Step& end, const Position& position, int ply, std::optional<Cell> opening = {}) {
    for (const Aim::Kind kind : {Aim::Kind::win, Aim::Kind::hold}) {
      for (const Player player : {Player::black, Player::white}) {
        if (game_.policy && game_.policy->follower == player) continue;
        const Tactic* tactic = covering(end, {{player, kind}, ply, position});
        if (!tactic) continue;
        if (complete(tactic)) {
          book_.lessons.push_back({{player, kind}, ply, {here(position.black), here(position.white)}, tactic, opening});
        } else {
          book_.lack = "this proof shows that a strategy exists, as strategy stealing does, without giving one";
        }
        if (kind == Aim::Kind::win) return;
      }
    }
  }

  /// A strategy that holds, or else the opponent's win from where it fails.
  void conclude_strategy(const Step& end) {
    const Audit audit = audit_strategy(claim_, stated_);
    if (end.proves() != audit.failures.empty()) return;
    if (!end.proves()) {
      const int number = Words(end.arguments).integer(1, static_cast<int>(audit.failures.size()));
      const Situation& lost = audit.failures[number - 1].situation;
      book_.lack = "the written strategy fails, and the certificate holds no other";
      return add_lessons(end, lost.position, lost.ply);
    }
    const Tactic* tactic = written(audit);
    if (complete(tactic)) book_.lessons.push_back({stated_.as<Strategy>().aim, 0, game_.start, tactic});
  }

  const Tactic* written(const Audit& audit) {
    Tactic tactic{audit.branches ? Kind::branch : Kind::together, audit.zone};
    for (const Audit& part : audit.parts) {
      tactic.parts.push_back(written(part));
      if (audit.branches) tactic.sets.push_back(part.moves);
    }
    if (!audit.phrase || audit.branches) return add(std::move(tactic));
    const std::vector<Cell>& cells = audit.phrase->cells;
    if (audit.phrase->kind == Phrase::Kind::play) {
      tactic.kind = Kind::move;
      tactic.cell = cells[0];
    } else if (audit.phrase->kind == Phrase::Kind::pair) {
      std::vector<Pair> pairs;
      for (std::size_t i = 0; i < cells.size(); i += 2) pairs.push_back({cells[i], cells[i + 1]});
      tactic.parts.push_back(add(pairing(std::move(pairs))));
    } else if (audit.placement) {
      Tactic laid = cited(*audit.placement->cited, audit.placement->images);
      laid.zone = audit.placement->lemma.zone;
      tactic.parts.push_back(add(std::move(laid)));
    }
    return add(std::move(tactic));
  }

  const Claim& claim_;
  const Case& stated_;
  const Game& game_;
  const Shelf& shelf_;
  Playbook& book_;
  std::unordered_map<const Result*, const Tactic*> tactics_;
};

}  // namespace

Game roomy(const Game& game) {
  if (!game.unbounded) return game;
  Box box = game.board.box();
  for (int axis = 0; axis < game.unbounded->axes; ++axis) {
    const int more = std::max(0, (game.unbounded->axes == 3 ? 4 : 12) - box.extent(axis));
    // Columns and rows from 1 keep their names, unless that would leave a stone at the window's edge.
    const int before = game.start == Position{} && box.low[axis] == 1 ? 0 : more / 2;
    box.low[axis] -= before;
    box.high[axis] += more - before;
  }
  return box.volume() <= limits::cells ? game.window(box) : game;
}

Verdict Shelf::check(const Claim& claim) {
  return record([&](const Observer& observer) { return check_stored(claim, observer); });
}

Verdict Shelf::check(const Claim& claim, std::string_view certificate) {
  return record([&](const Observer& observer) { return check_text(claim, certificate, observer); });
}

Verdict Shelf::record(const std::function<Verdict(const Observer&)>& run) {
  std::map<const Case*, std::unique_ptr<Playbook>> books;
  std::optional<Recorder> recorder;
  std::size_t steps = 0;
  Verdict verdict = run([&](const Proof& proof, const Step& step, const Result* result) {
    std::unique_ptr<Playbook>& book = books[&proof.stated()];
    if (!book) {
      book = std::make_unique<Playbook>();
      recorder.emplace(proof, *this, *book);
    }
    if (result) {
      if (++steps <= most_steps_) recorder->step(step, *result);
      return;
    }
    book->proves = step.proves();
    for (Words words = step.arguments; !words.empty();) book->conclusion.append(words.word()).push_back(' ');
    if (steps > most_steps_ && !step.premises.empty()) {
      book->tactics.clear();
      book->lack = too_large;
    } else if (proof.game().goal.black) {
      recorder->conclude(step);
    }
  });
  if (verdict.status == Status::proved || verdict.status == Status::refuted) books_.merge(books);
  return verdict;
}

const Playbook* Shelf::find(const Case& stated) const {
  const auto found = books_.find(&stated);
  return found == books_.end() ? nullptr : found->second.get();
}

std::vector<Pair> pairs_of(const Case& stated, const Playbook* book, const Game& window) {
  const auto& claim = stated.as<Pairing>();
  if (claim.given && claim.lattice) return Paving{*claim.lattice, claim.orbits}.pairs_in(window);
  if (claim.given && !window.unbounded) return claim.pairs;
  if (claim.given) return claim.pairs_on(window.board, stated.game.board);
  if (!book || !book->proves) return {};
  Words words(book->conclusion);
  if (claim.lattice || (window.unbounded && !window.goal[claim.player]))
    return read_paving(words, window).pairs_in(window);
  Pairing found;
  found.pairs = words.pairs(book->checked.board.size());
  return window.unbounded ? found.pairs_on(window.board, book->checked.board) : found.pairs;
}

}  // namespace gamecert::play
