// Unit propagation with two watched literals that prefers core clauses: those that the refutation is already known to
// need. Another clause is tried only when the core implies nothing more, so few new clauses join the core.
#pragma once

#include <algorithm>
#include <vector>

#include "prover/sat/drat_reader.hpp"

namespace gamecert {

class Propagator {
 public:
  using Code = DratProof::Code;
  using Ref = DratProof::Ref;

  explicit Propagator(DratProof& proof)
      : proof_(proof),
        values_(proof.codes.size()),
        causes_(proof.codes.size() / 2),
        core_(proof.codes.size()),
        rest_(proof.codes.size()) {}

  bool is_true(Code code) const { return values_[code] > 0; }
  bool is_false(Code code) const { return values_[code] < 0; }
  /// The true literals, in order.
  const std::vector<Code>& trail() const { return trail_; }
  /// For an assigned literal: the clause that implied it, if any, and its place on the trail.
  Ref reason(Code code) const { return causes_[code / 2].reason; }
  std::size_t position(Code code) const { return causes_[code / 2].position; }

  void assign(Code code, Ref reason) {
    values_[code] = 1;
    values_[code ^ 1] = -1;
    causes_[code / 2] = {reason, static_cast<std::uint32_t>(trail_.size())};
    trail_.push_back(code);
  }

  /// Returns to a shorter trail that was fully propagated.
  void backtrack(std::size_t size) {
    for (std::size_t i = size; i < trail_.size(); ++i) values_[trail_[i]] = values_[trail_[i] ^ 1] = 0;
    trail_.resize(size);
    core_head_ = rest_head_ = size;
  }

  /// Watches the first two literals of a clause.
  void attach(Ref clause, bool core) {
    const std::span<Code> literals = proof_.literals(clause);
    for (const int i : {0, 1}) (core ? core_ : rest_)[literals[i]].push_back({clause, literals[1 - i]});
  }

  void detach(Ref clause, bool core) {
    for (const Code code : proof_.literals(clause).first(2)) {
      Watches& watches = (core ? core_ : rest_)[code];
      *std::find_if(watches.rbegin(), watches.rend(), [&](Watch watch) { return watch.clause == clause; }) =
          watches.back();
      watches.pop_back();
    }
  }

  /// A clause that has become false, or 0.
  Ref propagate() {
    std::size_t resume = 0;
    while (true) {
      for (; core_head_ < trail_.size(); ++core_head_) {
        std::size_t start = 0;
        if (const Ref conflict = visit<true>(trail_[core_head_] ^ 1, start)) return conflict;
      }
      if (rest_head_ == trail_.size()) return 0;
      const Code falsified = trail_[rest_head_] ^ 1;
      if (const Ref conflict = visit<false>(falsified, resume)) return conflict;
      if (resume == rest_[falsified].size()) {
        ++rest_head_;
        resume = 0;
      }
    }
  }

 private:
  struct Watch {
    Ref clause;
    Code blocker;  // Another of its literals. While that is true, the clause need not be read.
  };
  using Watches = std::vector<Watch>;
  struct Cause {
    Ref reason;
    std::uint32_t position;
  };

  /// Visits the watchers of a false literal from `next` on. Outside the core it stops after one implied literal.
  template <bool core>
  Ref visit(Code falsified, std::size_t& next) {
    std::vector<Watches>& lists = core ? core_ : rest_;
    Watches& watches = lists[falsified];
    const std::int8_t* const values = values_.data();
    Watch* watch = watches.data() + next;
    Watch* end = watches.data() + watches.size();
    Ref conflict = 0;
    while (watch != end) {
      if (values[watch->blocker] > 0) {
        ++watch;
        continue;
      }
      const Ref clause = watch->clause;
      const std::span<Code> literals = proof_.literals(clause);
      const Code other = literals[0] ^ literals[1] ^ falsified;
      if (values[other] > 0) {
        watch++->blocker = other;
        continue;
      }
      auto spare = literals.begin() + 2;
      while (spare != literals.end() && values[*spare] < 0) ++spare;
      if (spare == literals.end()) {
        if (values[other] < 0) {
          conflict = clause;
          break;
        }
        assign(other, clause);
        ++watch;
        if (!core) break;
      } else if (values[*spare] > 0) {
        watch++->blocker = *spare;
      } else {
        literals[0] = other;
        literals[1] = *spare;
        *spare = falsified;
        lists[literals[1]].push_back({clause, other});
        *watch = *--end;
      }
    }
    next = watch - watches.data();
    watches.resize(end - watches.data());
    return conflict;
  }

  DratProof& proof_;
  std::vector<std::int8_t> values_;  // By literal.
  std::vector<Cause> causes_;        // By variable.
  std::vector<Watches> core_;        // By literal.
  std::vector<Watches> rest_;
  std::vector<Code> trail_;
  std::size_t core_head_ = 0;
  std::size_t rest_head_ = 0;
};

}  // namespace gamecert
