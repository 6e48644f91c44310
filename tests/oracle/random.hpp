// Seeded random numbers that are the same with every standard library.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <random>

#include "tests/oracle/brute_force.hpp"

namespace oracle {

class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  int below(std::size_t count) { return static_cast<int>(engine_() % count); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool percent(int chance) { return below(100) < chance; }
  /// Each of the cells, with that chance in percent.
  Mask some_of(Mask cells, int chance) {
    for (const int cell : members(cells)) cells ^= percent(chance) ? 0 : bit(cell);
    return cells;
  }
  template <class List>
  auto one_of(const List& list) {
    return list[below(list.size())];
  }
  /// One of the cells, of which there are some.
  int cell_of(Mask cells) { return one_of(members(cells)); }

 private:
  std::mt19937 engine_;
};

/// `count` times the environment's GAMECERT_EFFORT, which `make deep` raises.
inline int rounds(int count) {
  const char* effort = std::getenv("GAMECERT_EFFORT");
  return effort != nullptr ? count * std::atoi(effort) : count;
}

}  // namespace oracle
