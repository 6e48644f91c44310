#include "prover/search/moves.hpp"

#include "prover/search/sort_by.hpp"

namespace gamecert {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr float largest = 1e30F;

/// The mover's numbers for his moves, as his choice among them sees them.
class Prices {
 public:
  Prices(const Moves& moves, const Favourite& favourite, Player mover, const SearchOptions& options)
      : mover_(mover), favourite_(favourite.cell) {
    if (mover != options.underdog) return;
    // The other moves are just the work for a second thread.
    if (std::ranges::any_of(moves, [&](const Move& move) { return move.cell == favourite_ && move.threads > 0; }))
      return;
    const float growth = 1 + static_cast<float>(favourite.work) / work_to_settle_in;
    handicap_ = growth * growth;
  }

  float factor(const Move& move) const { return move.cell == favourite_ ? 1 : handicap_; }
  float of(const Move& move) const { return std::min(largest, move.numbers[mover_] * factor(move)); }

 private:
  static constexpr float work_to_settle_in = 10;  // Positions.

  Player mover_;
  Cell favourite_;
  float handicap_ = 1;
};

}  // namespace

ProofNumbers sum_up(const Moves& moves, const Favourite& favourite, Player mover, const SearchOptions& options) {
  const Prices prices(moves, favourite, mover, options);
  float least = infinity;
  float sum = 0;
  float greatest = 0;
  for (std::size_t i = 0, end = focus(moves, options); i < end; ++i) {
    least = std::min(least, prices.of(moves[i]));
    sum += moves[i].numbers[opponent(mover)];
    greatest = std::max(greatest, moves[i].numbers[opponent(mover)]);
  }
  ProofNumbers numbers{};
  numbers[mover] = least;
  numbers[opponent(mover)] = std::min(largest, greatest + options.sum_share * (sum - greatest));
  return numbers;
}

Descent choose(const Moves& moves, const Favourite& favourite, Player mover, ProofNumbers numbers, ProofNumbers limits,
               const SearchOptions& options) {
  const Prices prices(moves, favourite, mover, options);
  std::size_t best = 0;
  float least = infinity;
  float runner_up = infinity;
  for (std::size_t i = 0, end = focus(moves, options); i < end; ++i) {
    const float number = prices.of(moves[i]);
    if (number >= limits[mover] && number > numbers[mover]) continue;
    const float price = number * (1 + options.crowding * static_cast<float>(moves[i].threads));
    runner_up = std::min(runner_up, std::max(least, price));
    if (price < least) {
      least = price;
      best = i;
    }
  }
  const Player other = opponent(mover);
  Descent descent{moves[best].cell};
  descent.limits[mover] =
      std::min(limits[mover], runner_up * (1 + options.epsilon) + 0.5F) / prices.factor(moves[best]);
  descent.limits[other] = limits[other] - numbers[other] + moves[best].numbers[other];
  return descent;
}

Moves best_first(Moves moves, Player mover, const SearchOptions& options) {
  Moves in_focus(moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(focus(moves, options)));
  sort_by(in_focus, [&](const Move& move) { return move.numbers[mover] / move.numbers[opponent(mover)]; });
  std::ranges::copy(in_focus, moves.begin());
  return moves;
}

}  // namespace gamecert
