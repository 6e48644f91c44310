#include "model/claims/theorem.hpp"

#include <fmt/core.h>

namespace gamecert {
namespace {

using theorem::Expression;
using theorem::Kind;

void refuse_inner_judges(const Theorem& claim, const Expression& node) {
  const bool binds = node->kind == Kind::every || node->kind == Kind::some || node->kind == Kind::count;
  if (binds && node->operands[0]->type == theorem::Type::judge) {
    claim.source.fail_at(node->offset, "bind judges with 'for all' at the start of the statement");
  }
  for (const Expression& operand : node->operands) refuse_inner_judges(claim, operand);
}

// "If P and Q then C" is "if P then if Q then C", and "if for some x: P then C" is "for all x: if P then C".
void assume(Theorem& claim, const Expression& node) {
  if (node->kind == Kind::conjunction || node->kind == Kind::some) {
    for (const Expression& operand : node->operands) assume(claim, operand);
    return;
  }
  refuse_inner_judges(claim, node);
  claim.premises.push_back(node);
  claim.judges += node->type == theorem::Type::judge;
}

}  // namespace

std::string Theorem::statement(const Game& /*game*/) const {
  return fmt::format("On n = {} points, {}.",
                     from == up_to ? std::to_string(from) : fmt::format("{} to {}", from, up_to), parsed.words);
}

std::string Theorem::fingerprint() const { return fmt::format("{} {} {}", from, up_to, parsed.spelling); }

std::shared_ptr<const Assertion> read_theorem(const Value& table, Game& /*game*/) {
  auto claim = std::make_shared<Theorem>();
  if (const Value* from = table.find("from")) claim->from = from->integer(0, theorem::most_points);
  claim->up_to = table.at("up-to").integer(claim->from, theorem::most_points);
  claim->source = table.at("statement");
  claim->parsed = theorem::parse_statement(claim->source);
  Expression rest = claim->parsed.tree;
  for (; rest->written && (rest->kind == Kind::every || rest->kind == Kind::implication); rest = rest->operands[1]) {
    assume(*claim, rest->operands[0]);
  }
  refuse_inner_judges(*claim, rest);
  claim->conclusion = rest;
  return claim;
}

}  // namespace gamecert
