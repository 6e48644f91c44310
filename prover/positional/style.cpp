#include "prover/positional/style.hpp"

#include <cmath>

namespace gamecert::positional {
namespace {

/// Keeps the `count` worthiest moves, in order.
void keep_best(const Outlook& outlook, std::size_t count, Moves& moves) {
  const auto rank = [&](const Move& move) { return std::pair(outlook.worth[index(move.cell)], move.cell); };
  if (moves.size() > count) {
    std::ranges::nth_element(moves, moves.begin() + count, std::greater{}, rank);
    moves.resize(count);
  }
  std::ranges::sort(moves, std::greater{}, rank);
}

/// How many times worthier the first move is, within bounds.
float odds_against(const Outlook& outlook, const Moves& moves, const Move& move) {
  const float best = outlook.worth[index(moves.front().cell)] + 1e-30F;
  return best / std::max(outlook.worth[index(move.cell)], best / 64);
}

/// The work left for Black, who is to move. It falls steeply with his potential, and rises with every stone that he has
/// spent on it: without that, the search wanders among idle threats, each of which has but one answer.
float attack_cost(float potential, int stones) {
  return std::exp(std::min(40.0F, 3.4F + 0.4F * stones - 4 * std::log(potential + 1e-3F)));
}

void estimate_attack(const Outlook& outlook, Moves& moves) {
  const bool attacker = outlook.mover == Player::black;
  keep_best(outlook, attacker ? 12 : 16, moves);
  for (Move& move : moves) {
    const float worth = outlook.worth[index(move.cell)];
    const float odds = odds_against(outlook, moves, move);
    const float cost =
        attacker ? 2 * std::pow(odds, 2) * attack_cost(outlook.potential + 0.5F * worth, outlook.stones + 1)
                 : attack_cost(1.2F * std::max(outlook.potential - worth, outlook.potential / 8), outlook.stones);
    move.numbers = {1 + cost, 1 + 100 / (1 + cost)};
  }
  // Until Black shows what he threatens, White's real moves only count towards his work.
  if (1 > 0 && !attacker && outlook.may_pass) {
    for (Move& move : moves) move.numbers.white = 1e20F;
    moves.insert(moves.begin(), {pass});
  }
}

}  // namespace

SearchOptions search_options(Style style) {
  if (style == Style::orderly) return {.focus_base = int(1), .focus_share = 0};
  if (style == Style::attack) return {.epsilon = 0.5F, .sum_share = 1};
  if (style == Style::defence) return {.epsilon = 0.15F, .focus_base = 2, .focus_share = 0.28F, .sum_share = 1};
  return {.epsilon = 0.5F, .focus_base = 2, .focus_share = 0.25F, .sum_share = 1};
}

float steepness(Style style) { return style == Style::attack ? 2.5F : style == Style::defence ? 1.9F : 2.5F; }

void estimate(Style style, const Outlook& outlook, Moves& moves) {
  if (style == Style::attack) return estimate_attack(outlook, moves);
  keep_best(outlook, 64, moves);
  for (Move& move : moves) {
    const float odds = odds_against(outlook, moves, move);
    if (style == Style::plain) {
      move.numbers[outlook.mover] = std::pow(odds, 2);
    } else if (outlook.shortfall > 0) {
      const float cost =
          std::exp(std::min(40.0F, 0.4F * outlook.shortfall + 0.3F * outlook.stones)) * std::pow(odds, 5);
      move.numbers[outlook.mover] = cost;
      move.numbers[opponent(outlook.mover)] = 1 + 500 / cost;
    } else {
      move.numbers[outlook.mover] = 8 * std::pow(odds, 1.2F);
    }
  }
}

}  // namespace gamecert::positional
