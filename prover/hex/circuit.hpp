// A network of resistors. Shannon's Hex machine played where most current flowed, and so does our move ordering.
#pragma once

#include <vector>

namespace gamecert::hex {

class Circuit {
 public:
  /// Starts again without wires. The last node is the ground, and a unit current enters at the one before.
  void reset(int nodes);
  void connect(int a, int b, float conductance) { wires_.push_back({a, b, conductance}); }
  void solve();

  float resistance() const { return voltages_[nodes_ - 2]; }
  float voltage(int node) const { return voltages_[node]; }
  /// The current that flows into the node, plus that which flows out.
  float flow(int node) const { return flows_[node]; }

 private:
  struct Wire {
    int a;
    int b;
    float conductance;
  };
  /// Four floats, which every x86-64 and Arm64 processor handles at once.
  using Lanes = float __attribute__((vector_size(16)));

  float& entry(int row, int column) { return reinterpret_cast<float*>(&matrix_[row * stride_])[column]; }
  void eliminate();

  int nodes_ = 0;
  int stride_ = 0;
  std::vector<Wire> wires_;
  std::vector<Lanes> matrix_;  // Only the upper triangle counts.
  std::vector<float> voltages_;
  std::vector<float> flows_;
};

}  // namespace gamecert::hex
