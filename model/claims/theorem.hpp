// `theorem` claims: a statement about all division games, for each number of points in a range.
#pragma once

#include "model/claim.hpp"
#include "model/theorem/parser.hpp"

namespace gamecert {

struct Theorem : Assertion {
  int from = 1;
  int up_to = 1;
  Value source;
  theorem::Statement parsed;
  /// The statement is: for all values of the variables among the premises, if the other premises hold, so does the
  /// conclusion. Each premise may speak of the variables before it.
  std::vector<theorem::Expression> premises;
  theorem::Expression conclusion;
  int judges = 0;  // They are all among the premises.

  std::string_view type() const override { return "theorem"; }
  std::string statement(const Game& game) const override;
  std::string fingerprint() const override;
};

std::shared_ptr<const Assertion> read_theorem(const Value& table, Game& game);

}  // namespace gamecert
