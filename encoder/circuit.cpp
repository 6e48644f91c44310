#include "encoder/circuit.hpp"

#include <algorithm>

#include "encoder/goals.hpp"

namespace gamecert {

Literal Circuit::all(Clause inputs) {
  std::erase(inputs, yes);
  std::sort(inputs.begin(), inputs.end());
  inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
  for (const Literal one : inputs) {
    if (one == no || std::binary_search(inputs.begin(), inputs.end(), -one)) return no;
  }
  if (inputs.size() < 2) return inputs.empty() ? yes : inputs[0];
  const auto [gate, is_new] = gates_.try_emplace(std::move(inputs));
  if (is_new) {
    limit_formula(static_cast<double>(wires_ += gate->first.size()));
    gate->second = formula_.fresh();
    inputs_.resize(formula_.variables());
    inputs_.push_back(&gate->first);
  }
  return gate->second;
}

Literal Circuit::any(Clause inputs) {
  for (Literal& one : inputs) one = -one;
  return -all(std::move(inputs));
}

Literal Circuit::at_least(long count, const Clause& inputs) {
  if (count <= 0 || count > std::ssize(inputs)) return count <= 0 ? yes : no;
  limit_formula(static_cast<double>(count) * static_cast<double>(inputs.size()));
  Clause reached(count + 1, no);  // Entry k: at least k of the inputs so far hold.
  reached[0] = yes;
  for (const Literal one : inputs) {
    for (long k = count; k > 0; --k) reached[k] = any({reached[k], all({reached[k - 1], one})});
  }
  return reached[count];
}

// Plaisted and Greenbaum: a gate's literal need only imply what it stands for, and only where the root rests on it.
Cnf Circuit::asserting(Literal root) && {
  inputs_.resize(formula_.variables() + 1);
  std::vector<bool> done(2 * inputs_.size());
  formula_.add({root});
  for (Clause pending{root}; !pending.empty();) {
    const Literal gate = pending.back();
    pending.pop_back();
    const bool positive = dimacs(gate) > 0;
    if (!inputs_[variable(gate)] || done[2 * variable(gate) + positive]) continue;
    done[2 * variable(gate) + positive] = true;
    Clause some_fails{-gate};
    for (const Literal one : *inputs_[variable(gate)]) {
      if (positive) formula_.add({-gate, one});
      some_fails.push_back(-one);
      pending.push_back(positive ? one : -one);
    }
    if (!positive) formula_.add(some_fails);
  }
  return std::move(formula_);
}

}  // namespace gamecert
