// The proof of one case: reads its steps, hands each to its rule, and keeps the results.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "checker/input.hpp"
#include "checker/rejection.hpp"
#include "checker/results.hpp"
#include "checker/words.hpp"
#include "encoder/cnf.hpp"
#include "model/claim.hpp"

namespace gamecert {

/// One step, or the conclusion. It lasts until the next one is read.
struct Step {
  std::string_view rule;  // For a conclusion, "proved" or "refuted".
  Words arguments;
  std::vector<const Result*> premises;

  bool proves() const { return rule == "proved"; }
  /// The ith premise, which must be of this type and one of exactly `count`.
  template <class T>
  const T& premise(std::size_t i, std::size_t count) const {
    require(premises.size() == count && i < count, "the step has the wrong number of premises");
    require(std::holds_alternative<T>(*premises[i]), "a premise is of the wrong kind");
    return std::get<T>(*premises[i]);
  }
};

class Proof;

/// Is shown each step, with its arguments unread, once it has been checked; and, with no result, each conclusion before
/// it is. A result keeps its address until its step is deleted.
using Observer = std::function<void(const Proof&, const Step&, const Result*)>;

class Proof {
 public:
  /// `game` is the case's, or a window on it.
  Proof(const Claim& claim, const Case& stated, const Game& game, Input& input, const Observer& observer)
      : claim_(claim), case_(stated), game_(game), input_(input), observer_(observer) {}

  const Claim& claim() const { return claim_; }
  const Case& stated() const { return case_; }
  const Game& game() const { return game_; }
  Input& input() { return input_; }

  /// Checks every step up to the conclusion, which it returns. The caller reads all of its arguments.
  Step& conclusion();
  /// The Refute rule: reads the witnesses, which are sets of cells below `cells`, and a proof that the formula made
  /// from them is unsatisfiable.
  void refute(std::string_view encoding, int cells, const std::function<Cnf(std::span<const CellSet>)>& encode);
  /// The same for an encoding that takes no witnesses.
  void refute(std::string_view encoding, const Cnf& formula);

  /// For messages: the step being checked.
  std::string where() const;

 private:
  std::unique_ptr<Result>& slot(Words& words);

  const Claim& claim_;
  const Case& case_;
  const Game& game_;
  Input& input_;
  const Observer& observer_;
  std::vector<std::unique_ptr<Result>> results_;  // By step, from 1. Null once deleted.
  std::string line_;
  Step step_;
};

/// The next line that is not blank or a comment; no words at the end of the file. It lasts until the next read.
Words next_line(Input& input);

}  // namespace gamecert
