#include "prover/positional/forecast.hpp"

#include <algorithm>

#include "prover/search/rough.hpp"
#include "prover/search/sort_by.hpp"

namespace gamecert::positional {
namespace {

constexpr std::size_t moves_weighed = 8;
constexpr std::size_t answers_weighed = 12;

}  // namespace

float Forecast::cost(const PavingTask& task, Cell move, int steps) {
  const int cells = task.tally.sets().board_size();
  std::vector<Word> free((cells + 63) / 64);
  const auto flip = [&](Cell cell) { free[index(cell) / 64] ^= Word{1} << index(cell) % 64; };
  std::vector<Cell> answers;
  for (Cell cell{}; index(cell) < cells; cell = Cell{index(cell) + 1}) {
    if (cell == move || !task.free.contains(cell)) continue;
    flip(cell);
    answers.push_back(cell);
  }
  Tally blocked = task.tally;
  blocked.block(move);
  sort_by(answers, [&](Cell cell) { return -blocked.gain(cell, task.horizon); });
  answers.resize(std::min(answers.size(), answers_weighed));

  float work = 1;
  for (const Cell answer : answers) {
    Tally answered = blocked;
    answered.fill(answer);
    flip(answer);
    const float shortfall = walk_.measure({answered, CellView(free.data()), task.horizon, task.stones}, steps);
    flip(answer);
    work += rough_exp2(per_shortfall_ * shortfall);
  }
  return rough_log2(work);
}

void Forecast::weigh(const PavingTask& task, float steps, Player blocker, Moves& moves) {
  constexpr float longest_walk = 8192;
  constexpr float noise = 0.6F;  // A smaller difference in cost is no reason to leave a move that has had work.
  constexpr float doubt_per_cost = 8;
  constexpr float most_doubt = 24;
  const int length = static_cast<int>(std::clamp(steps / 10 / (moves_weighed * answers_weighed), 1.0F, longest_walk));
  std::vector<float> costs(std::min(moves.size(), moves_weighed));
  for (std::size_t i = 0; i < costs.size(); ++i) costs[i] = cost(task, moves[i].cell, length);
  costs.resize(moves.size(), std::ranges::max(costs));
  const std::size_t best = std::ranges::min_element(costs) - costs.begin();

  // The best may never have been searched, and its first estimate could keep it waiting for ever.
  float& number = moves[best].numbers[blocker];
  for (std::size_t i = 0; i < moves.size(); ++i) {
    number = std::min(number, 2 * moves[i].numbers[blocker]);
    const float doubt = doubt_per_cost * (costs[i] - costs[best] - noise);
    moves[i].doubt = static_cast<std::uint8_t>(std::clamp(doubt, 0.0F, most_doubt));
  }
}

}  // namespace gamecert::positional
