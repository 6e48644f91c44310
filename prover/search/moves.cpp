#include "prover/search/moves.hpp"

#include "prover/search/rough.hpp"
#include "prover/search/sort_by.hpp"

namespace gamecert {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr float largest = 1e30F;
constexpr float work_to_settle_in = 10;  // Positions.

}  // namespace

Prices::Prices(const Moves& moves, const Favourite& favourite, Player mover, const SearchOptions& options)
    : moves_(moves), options_(options), mover_(mover), favourite_(favourite.cell) {
  if (mover != options.underdog) return;
  // The other moves are just the work for a second thread.
  if (std::ranges::any_of(moves, [&](const Move& move) { return move.cell == favourite_ && move.threads > 0; })) return;
  const float growth = 1 + static_cast<float>(favourite.work) / work_to_settle_in;
  handicap_ = growth * growth;
}

float Prices::factor(const Move& move) const {
  const float loyalty = move.cell == favourite_ ? 1 : handicap_;
  return move.doubt == 0 ? loyalty : loyalty * rough_exp2(static_cast<float>(move.doubt) / 4);
}

float Prices::price(const Move& move) const { return std::min(largest, move.numbers[mover_] * factor(move)); }

ProofNumbers Prices::sum_up() const {
  float least = infinity;
  float sum = 0;
  float greatest = 0;
  for (std::size_t i = 0, end = focus(moves_, options_); i < end; ++i) {
    least = std::min(least, price(moves_[i]));
    sum += moves_[i].numbers[opponent(mover_)];
    greatest = std::max(greatest, moves_[i].numbers[opponent(mover_)]);
  }
  ProofNumbers numbers{};
  numbers[mover_] = least;
  numbers[opponent(mover_)] = std::min(largest, greatest + options_.sum_share * (sum - greatest));
  return numbers;
}

Descent Prices::choose(ProofNumbers numbers, ProofNumbers limits) const {
  std::size_t best = 0;
  float least = infinity;
  float runner_up = infinity;
  for (std::size_t i = 0, end = focus(moves_, options_); i < end; ++i) {
    const float number = price(moves_[i]);
    if (number >= limits[mover_] && number > numbers[mover_]) continue;
    const float crowded = number * (1 + options_.crowding * static_cast<float>(moves_[i].threads));
    runner_up = std::min(runner_up, std::max(least, crowded));
    if (crowded < least) {
      least = crowded;
      best = i;
    }
  }
  const Player other = opponent(mover_);
  Descent descent{moves_[best].cell};
  descent.limits[mover_] = std::min(limits[mover_], runner_up * (1 + options_.epsilon) + 0.5F) / factor(moves_[best]);
  descent.limits[other] = limits[other] - numbers[other] + moves_[best].numbers[other];
  return descent;
}

Moves best_first(Moves moves, Player mover, const SearchOptions& options) {
  Moves in_focus(moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(focus(moves, options)));
  sort_by(in_focus, [&](const Move& move) { return move.numbers[mover] / move.numbers[opponent(mover)]; });
  std::ranges::copy(in_focus, moves.begin());
  return moves;
}

}  // namespace gamecert
