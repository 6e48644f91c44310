#include "prover/hex/circuit.hpp"

#include <algorithm>
#include <cmath>

namespace gamecert::hex {
namespace {

constexpr float leak = 1e-4F;  // From every node to the ground, so that a part without wires to it has a voltage too.

}  // namespace

void Circuit::reset(int nodes) {
  nodes_ = nodes;
  stride_ = (nodes + 3) / 4;
  wires_.clear();
}

/// Kirchhoff's equations, by Gaussian elimination. The current enters at the last unknown, so the right-hand side never
/// changes.
void Circuit::solve() {
  matrix_.assign(static_cast<std::size_t>(nodes_) * stride_, Lanes{});
  for (const Wire& wire : wires_) {
    entry(wire.a, wire.a) += wire.conductance;
    entry(wire.b, wire.b) += wire.conductance;
    entry(std::min(wire.a, wire.b), std::max(wire.a, wire.b)) -= wire.conductance;
  }
  eliminate();

  const int source = nodes_ - 2;
  voltages_.assign(nodes_, 0);
  for (int row = source; row >= 0; --row) {
    float current = row == source ? 1 : 0;
    for (int column = source; column > row; --column) current -= entry(row, column) * voltages_[column];
    voltages_[row] = current / entry(row, row);
  }
  flows_.assign(nodes_, 0);
  for (const Wire& wire : wires_) {
    const float current = wire.conductance * std::abs(voltages_[wire.a] - voltages_[wire.b]);
    flows_[wire.a] += current;
    flows_[wire.b] += current;
  }
}

void Circuit::eliminate() {
  const int unknowns = nodes_ - 1;
  for (int pivot = 0; pivot < unknowns; ++pivot) {
    entry(pivot, pivot) = std::max(entry(pivot, pivot), 0.0F) + leak;
    const float scale = 1 / entry(pivot, pivot);
    const Lanes* above = &matrix_[pivot * stride_];
    for (int row = pivot + 1; row < unknowns; ++row) {
      const float factor = entry(pivot, row) * scale;
      if (factor == 0) continue;
      Lanes* lanes = &matrix_[row * stride_];
      for (int i = row / 4; i < stride_; ++i) lanes[i] -= factor * above[i];
    }
  }
}

}  // namespace gamecert::hex
