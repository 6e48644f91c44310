// A row becomes a counter: one node for each prefix of its terms and each sum of that prefix that could still lead past
// the bound. A solution of the row satisfies the clauses if a node is true when its prefix has at least its sum.
#include "encoder/linear.hpp"

#include <algorithm>
#include <climits>
#include <map>
#include <stdexcept>

namespace gamecert {
namespace {

/// The literals that are true weigh at most `room` in all. Weights are positive.
struct Knapsack {
  Clause literals;
  std::vector<long> weights;
  long room = 0;
};

void add_knapsack(Cnf& formula, Knapsack sack) {
  long rest = 0;
  long lightest = LONG_MAX;
  for (const long weight : sack.weights) {
    rest += weight;
    lightest = std::min(lightest, weight);
  }
  if (rest <= sack.room) return;
  if (sack.room < 0) return formula.add(Clause());
  if (rest - lightest <= sack.room) {  // It is enough that one literal is false.
    for (Literal& literal : sack.literals) literal = -literal;
    return formula.add(sack.literals);
  }
  std::map<long, Literal> layer{{0, formula.fresh()}};
  formula.add({layer[0]});
  for (std::size_t i = 0; i < sack.literals.size(); ++i) {
    rest -= sack.weights[i];
    std::map<long, Literal> next;
    const auto node = [&](long sum) {
      if (!next.contains(sum)) next[sum] = formula.fresh();
      return next[sum];
    };
    for (const auto& [sum, reached] : layer) {
      if (sum + rest > sack.room) formula.add({-reached, node(sum)});
      if (sum + sack.weights[i] > sack.room) {
        formula.add({-reached, -sack.literals[i]});
      } else {
        formula.add({-reached, -sack.literals[i], node(sum + sack.weights[i])});
      }
    }
    if (formula.variables() > limits::counter_nodes) {
      throw std::length_error("the rows are past the limit of 4,000,000 variables in their clauses");
    }
    layer = std::move(next);
  }
}

}  // namespace

Row Row::negation() const {
  Row row{terms, -bound - 1};
  for (Term& term : row.terms) term.coefficient = -term.coefficient;
  return row;
}

bool Row::impossible() const {
  long least = 0;
  for (const Term& term : terms) least += std::min(term.coefficient, 0);
  return least > bound;
}

RowClauses encode_rows(std::span<const Row> rows, std::span<const std::string> names) {
  RowClauses result;
  std::map<int, Literal> literals;
  for (const Row& row : rows) {
    for (const Term& term : row.terms) {
      if (literals.contains(term.variable)) continue;
      literals[term.variable] = result.formula.fresh(names.empty() ? "" : names[term.variable - 1]);
      result.variables.push_back(term.variable);
    }
  }
  for (const Row& row : rows) {
    Knapsack sack{{}, {}, row.bound};
    for (const auto [coefficient, variable] : row.terms) {
      if (coefficient == 0) continue;
      sack.literals.push_back(coefficient > 0 ? literals[variable] : -literals[variable]);  // As -x = (not x) - 1.
      sack.weights.push_back(std::abs(coefficient));
      sack.room -= std::min(coefficient, 0);
    }
    add_knapsack(result.formula, std::move(sack));
  }
  return result;
}

}  // namespace gamecert
