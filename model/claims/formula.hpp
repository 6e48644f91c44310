// `formula` claims: a DIMACS formula has no model in which some literals hold. They are the parts of a split formula.
#pragma once

#include "model/claim.hpp"
#include "model/value.hpp"

namespace gamecert {

struct Formula : Assertion {
  std::string file;  // As the claim names it. Empty if the claim holds the formula itself.
  std::string dimacs;
  std::vector<int> cube;
  Place dimacs_place;  // Of its first line.
  Place cube_place;

  std::string_view type() const override { return "formula"; }
  std::string statement(const Game& game) const override;
  std::string fingerprint() const override;
};

std::shared_ptr<const Assertion> read_formula(const Value& table, Game& game);

}  // namespace gamecert
