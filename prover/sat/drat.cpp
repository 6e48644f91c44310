// Backward checking, after Heule, Hunt and Wetzler's DRAT-trim. A forward pass adds the lemmas unchecked until unit
// propagation finds a conflict. A backward pass undoes the steps, and checks only the lemmas that a later check used.
//
// A literal that the forward pass fixes becomes an LRAT step of its own, so its reasons are given once. It stays fixed
// when its reason is deleted, which solvers rely on. A RAT step may rely on the opposite, so a proof that fails on a
// fixed pivot is tried again with nothing fixed and every deletion obeyed.
#include "prover/sat/drat.hpp"

#include <fmt/core.h>

#include <charconv>
#include <deque>

#include "prover/sat/drat_reader.hpp"
#include "prover/sat/propagator.hpp"

namespace gamecert {
namespace {

using Code = DratProof::Code;
using Ref = DratProof::Ref;

/// Names a clause by its index, or a fixed literal by the number of clauses plus its variable.
using Name = std::uint32_t;

struct Hint {
  Name name : 30;
  Name last_use : 1;
  Name resolvent : 1;  // Opens the hints for one resolvent of a RAT step.
};

/// The steps of the LRAT proof, last first.
struct Trimmed {
  struct Step {
    Name name;
    Ref clause;  // 0 for a fixed literal, and for the empty clause.
    Code first;  // The pivot, or the fixed literal, or 0.
    std::uint32_t hints;
  };
  std::vector<Step> steps;
  std::deque<Hint> hints;  // Of all steps, last first.
  std::vector<bool> used;  // By name.
};

/// A lemma failed whose first literal is fixed. No other failure can be due to fixing literals.
struct FixedPivot : std::exception {};

class Trimmer {
 public:
  Trimmer(DratProof& proof, bool fix_literals, const Budget& budget)
      : proof_(proof),
        fix_literals_(fix_literals),
        budget_(budget),
        engine_(proof),
        watched_(proof.clauses),
        live_(proof.clauses),
        marks_(proof.codes.size() / 2) {
    require(proof.clauses + marks_.size() < 1U << 30, "past the limit of 2^30 clauses and variables");
    result_.used.resize(proof.clauses + marks_.size());
  }

  Trimmed run() {
    std::vector<std::uint32_t> fixed_before;  // By step.
    Ref conflict = 0;
    for (const DratProof::Step step : proof_.steps) {
      if (is_empty(step.clause) && proof_.index(step.clause) >= proof_.originals) break;
      if (fixed_before.size() % 1024 == 0) budget_.check();
      fixed_before.push_back(engine_.trail().size());
      if (step.deletes) {
        leave(step.clause);
      } else if ((conflict = add(step.clause)) != 0) {
        break;
      }
    }
    fixed_ = engine_.trail().size();
    if (conflict == 0) conflict = deny({});
    require(conflict != 0, "unit propagation finds no conflict at the end of the proof");
    explain(conflict);
    record(0, 0, 0);

    for (std::size_t i = fixed_before.size(); i-- > 0;) {
      const auto [clause, deletes] = proof_.steps[i];
      unfix(fixed_before[i]);
      deletes ? enter(clause) : leave(clause);
      if (!deletes && proof_.index(clause) >= proof_.originals && is_core(clause)) check(clause);
    }
    return std::move(result_);
  }

 private:
  enum class Mark : std::uint8_t { none, denied, needed };

  bool is_empty(Ref clause) { return proof_.literals(clause).empty(); }
  bool is_core(Ref clause) const { return result_.used[proof_.index(clause)]; }

  /// Adds a clause in the forward pass. Returns a clause that is then false, or 0.
  Ref add(Ref clause) {
    const std::span<Code> literals = proof_.literals(clause);
    const bool satisfied = std::any_of(literals.begin(), literals.end(), [&](Code c) { return engine_.is_true(c); });
    const auto open = std::partition(literals.begin(), literals.end(), [&](Code c) { return !engine_.is_false(c); }) -
                      literals.begin();
    watched_[proof_.index(clause)] = !satisfied && open >= 2;
    enter(clause);
    if (open == 0) return clause;
    if (satisfied || open >= 2 || !fix_literals_) return 0;
    engine_.assign(literals[0], clause);
    return engine_.propagate();
  }

  void enter(Ref clause) {
    live_[proof_.index(clause)] = true;
    if (watched_[proof_.index(clause)]) engine_.attach(clause, is_core(clause));
    if (!fix_literals_ && proof_.literals(clause).size() == 1) units_.push_back(clause);
  }

  void leave(Ref clause) {
    live_[proof_.index(clause)] = false;
    if (watched_[proof_.index(clause)]) engine_.detach(clause, is_core(clause));
    if (!fix_literals_ && proof_.literals(clause).size() == 1) std::erase(units_, clause);
  }

  /// Takes back the fixed literals beyond the first `count`, and derives those that were used.
  void unfix(std::size_t count) {
    for (; fixed_ > count; --fixed_) {
      const Code code = engine_.trail()[fixed_ - 1];
      const Name name = proof_.clauses + code / 2;
      if (!result_.used[name]) continue;
      hint_clause(engine_.reason(code));
      for (const Code other : proof_.literals(engine_.reason(code))) {
        if (other != code) hint_fixed(other);
      }
      record(name, 0, code);
    }
    engine_.backtrack(count);
  }

  /// Makes the literals false, none of which is true, and propagates. Returns a clause that is then false, or 0.
  Ref deny(std::span<const Code> literals) {
    for (const Code code : literals) {
      if (!engine_.is_false(code)) engine_.assign(code ^ 1, 0);
    }
    for (const Ref unit : units_) {
      const Code code = proof_.literals(unit)[0];
      if (engine_.is_false(code)) return unit;
      if (!engine_.is_true(code)) engine_.assign(code, unit);
    }
    return engine_.propagate();
  }

  /// A core lemma has no fixed true literal and no complementary pair, since it was a reason or a conflict.
  void check(Ref lemma) {
    budget_.check();
    const std::span<Code> literals = proof_.literals(lemma);
    Code pivot = proof_.pivot(lemma);
    if (const Ref conflict = deny(literals)) {
      explain(conflict, literals);
    } else {
      const auto serves = [&](Code code) { return check_rat(literals, code, false); };
      if (!serves(pivot)) {  // Some solvers do not put the pivot first.
        const auto other = std::find_if(literals.begin(), literals.end(), serves);
        if (other == literals.end()) reject(lemma);
        pivot = *other;
      }
      check_rat(literals, pivot, true);
    }
    engine_.backtrack(fixed_);
    record(proof_.index(lemma), lemma, pivot);
  }

  /// With the lemma denied: whether each resolvent with a core clause is implied. The LRAT proof deletes the others
  /// before this step.
  bool check_rat(std::span<const Code> lemma, Code pivot, bool give_hints) {
    if (engine_.position(pivot) < fixed_) return false;
    const std::size_t denied = engine_.trail().size();
    std::vector<Code> resolvent;
    for (const Ref partner : core_clauses_with(pivot ^ 1)) {
      resolvent.assign(lemma.begin(), lemma.end());
      Code satisfied = 0;  // The partner's earliest true literal.
      for (const Code code : proof_.literals(partner)) {
        if (code == (pivot ^ 1)) continue;
        resolvent.push_back(code);
        if (engine_.is_true(code) && (satisfied == 0 || engine_.position(code) < engine_.position(satisfied))) {
          satisfied = code;
        }
      }
      const Ref conflict = satisfied != 0 ? engine_.reason(satisfied) : deny(resolvent);
      if (give_hints) {
        if (satisfied != 0 && engine_.position(satisfied) < fixed_) {
          hint_fixed(satisfied);
        } else if (conflict != 0) {
          explain(conflict, resolvent);
        }
        result_.hints.push_back({proof_.index(partner), 0, 1});
      }
      engine_.backtrack(denied);
      if (satisfied == 0 && conflict == 0) return false;
    }
    return true;
  }

  /// A copy, since the core grows meanwhile; latest first, since hints are written backwards.
  std::vector<Ref> core_clauses_with(Code code) {
    occurrences_.resize(proof_.codes.size());
    for (const Ref clause : unindexed_) {
      for (const Code member : proof_.literals(clause)) occurrences_[member].push_back(clause);
    }
    unindexed_.clear();
    std::erase_if(occurrences_[code], [&](Ref clause) { return !live_[proof_.index(clause)]; });
    std::sort(occurrences_[code].begin(), occurrences_[code].end(), std::greater());
    return occurrences_[code];
  }

  /// Gives the hints that lead from the denied literals to a conflict, last first.
  void explain(Ref conflict, std::span<const Code> denied = {}) {
    for (const Code code : denied) marks_[code / 2] = Mark::denied;
    const auto use = [&](Ref clause) {
      hint_clause(clause);
      for (const Code code : proof_.literals(clause)) {
        if (marks_[code / 2] != Mark::none) continue;
        marks_[code / 2] = Mark::needed;
        needed_.push_back(code);
      }
    };
    use(conflict);
    for (std::size_t i = engine_.trail().size(); i-- > fixed_;) {
      const Code code = engine_.trail()[i];
      if (marks_[code / 2] == Mark::needed) use(engine_.reason(code));
    }
    for (const Code code : needed_) {
      if (engine_.position(code) < fixed_) hint_fixed(code);
      marks_[code / 2] = Mark::none;
    }
    needed_.clear();
    for (const Code code : denied) marks_[code / 2] = Mark::none;
  }

  void hint(Name name) {
    result_.hints.push_back({name, !result_.used[name], 0});
    result_.used[name] = true;
  }

  void hint_clause(Ref clause) {
    const Name name = proof_.index(clause);
    if (!result_.used[name]) {
      unindexed_.push_back(clause);
      if (watched_[name]) {
        engine_.detach(clause, false);
        engine_.attach(clause, true);
      }
    }
    hint(name);
  }

  void hint_fixed(Code code) {
    const Ref reason = engine_.reason(code);
    proof_.literals(reason).size() == 1 ? hint_clause(reason) : hint(proof_.clauses + code / 2);
  }

  /// Ends a step with the hints given since the last one.
  void record(Name name, Ref clause, Code first) {
    result_.steps.push_back({name, clause, first, static_cast<std::uint32_t>(result_.hints.size() - recorded_)});
    recorded_ = result_.hints.size();
  }

  [[noreturn]] void reject(Ref lemma) {
    if (engine_.position(proof_.pivot(lemma)) < fixed_) throw FixedPivot();
    std::string shown;
    for (const Code code : proof_.literals(lemma)) {
      if (shown.size() < 60) shown += fmt::format("{} ", proof_.codes.dimacs(code));
    }
    throw Rejection(fmt::format("lemma {} of the proof ({}{}) is neither RUP nor RAT",
                                proof_.index(lemma) - proof_.originals + 1, shown, shown.size() < 60 ? "0" : "..."));
  }

  DratProof& proof_;
  bool fix_literals_;
  const Budget& budget_;
  Propagator engine_;
  Trimmed result_;
  std::size_t recorded_ = 0;
  std::size_t fixed_ = 0;      // How much of the trail the forward pass made.
  std::vector<bool> watched_;  // By index: whether the clause is watched while it lives.
  std::vector<bool> live_;
  std::vector<Ref> units_;                     // The live unit clauses, if no literals are fixed.
  std::vector<std::vector<Ref>> occurrences_;  // Of core clauses, by literal. Only RAT steps bring it up to date.
  std::vector<Ref> unindexed_;
  std::vector<Mark> marks_;  // By variable.
  std::vector<Code> needed_;
};

Trimmed trim_proof(DratProof& proof, const Budget& budget) {
  try {
    return Trimmer(proof, true, budget).run();
  } catch (const FixedPivot&) {
    return Trimmer(proof, false, budget).run();
  }
}

/// Writes numbers, each followed by a space or a line break, in large pieces.
class NumberWriter {
 public:
  explicit NumberWriter(const TextSink& sink) : sink_(sink), buffer_(1 << 16, ' ') {}

  void put(std::int64_t number, std::string_view after = " ") {
    if (size_ + 32 > buffer_.size()) flush();
    size_ = std::to_chars(&buffer_[size_], &buffer_[size_ + 24], number).ptr - buffer_.data();
    for (const char letter : after) buffer_[size_++] = letter;
  }
  void flush() {
    sink_(std::string_view(buffer_).substr(0, size_));
    size_ = 0;
  }

 private:
  const TextSink& sink_;
  std::string buffer_;
  std::size_t size_ = 0;
};

/// Numbers the steps without gaps. Deletions wait until there are many, or until a RAT step needs them done.
void write_lrat(DratProof& proof, const Trimmed& trimmed, const TextSink& sink) {
  NumberWriter out(sink);
  std::vector<std::uint32_t> ids(trimmed.used.size());
  std::vector<std::uint32_t> dead;
  std::uint32_t id = 0;
  for (; id < proof.originals; ++id) {
    ids[id] = id + 1;
    if (!trimmed.used[id]) dead.push_back(id + 1);
  }
  const std::size_t unused = dead.size();
  std::size_t batch = unused + 1000;
  auto hint = trimmed.hints.rbegin();
  for (auto step = trimmed.steps.rbegin(); step != trimmed.steps.rend(); ++step) {
    const bool rat = step->hints == 0 || hint->resolvent;
    if (dead.size() >= (rat ? 1 : batch)) {
      std::sort(dead.begin(), dead.end());
      out.put(id, " d ");
      for (const std::uint32_t clause : dead) out.put(clause);
      out.put(0, "\n");
      dead.clear();
      batch = 1000;
    }
    out.put(++id);
    if (step->first != 0) {
      ids[step->name] = id;
      out.put(proof.codes.dimacs(step->first));
    }
    if (step->clause != 0) {
      for (const Code code : proof.literals(step->clause)) {
        if (code != step->first) out.put(proof.codes.dimacs(code));
      }
    }
    out.put(0);
    for (std::uint32_t i = 0; i < step->hints; ++i, ++hint) {
      out.put(hint->resolvent ? -std::int64_t{ids[hint->name]} : ids[hint->name]);
      if (hint->last_use) dead.push_back(ids[hint->name]);
    }
    out.put(0, "\n");
  }
  out.flush();
}

}  // namespace

void drat_to_lrat(const Cnf& formula, Input& proof, const Budget& budget, const TextSink& write) {
  DratProof steps = read_drat(formula, proof, budget);
  write_lrat(steps, trim_proof(steps, budget), write);
}

}  // namespace gamecert
