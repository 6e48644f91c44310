#include "model/claims/formula.hpp"

#include "model/text.hpp"

namespace gamecert {
namespace {

std::string spelled(const std::vector<int>& literals) {
  std::string text;
  for (const int literal : literals) text += " " + std::to_string(literal);
  return text;
}

}  // namespace

std::string Formula::statement(const Game&) const {
  return "The formula in " + file + " has no model" + (cube.empty() ? "" : " with the literals" + spelled(cube)) + ".";
}

std::string Formula::fingerprint() const { return spelled(cube) + "\n" + dimacs; }

std::shared_ptr<const Assertion> read_formula(const Value& table, Game&) {
  auto claim = std::make_shared<Formula>();
  const Value& file = table.at("cnf");
  claim->file = file.string();
  claim->dimacs = read_text_file(path_from(file.place.file, claim->file));
  for (const Value& literal : table.find("cube") ? table.at("cube").list() : std::vector<Value>{}) {
    claim->cube.push_back(literal.integer(-unlimited, unlimited));
    if (claim->cube.back() == 0) literal.fail("a literal is a variable from 1 up, or its negation");
  }
  return claim;
}

}  // namespace gamecert
