// The constants were fitted by stochastic descent on the time to solve Snaky, small polyominoes, short-path Hex and
// Qubic. They affect speed only.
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

float bounded_exp(float exponent) { return std::exp(std::min(40.0F, exponent)); }

/// Where one player is expected to need this much work, the other is expected to need the less the more it is.
void expect_cost(Player player, float cost, Move& move) {
  move.numbers[player] = 1 + cost;
  move.numbers[opponent(player)] = 1 + 1000 / (1 + cost);
}

void estimate_plain(const Outlook& outlook, Moves& moves) {
  keep_best(outlook, 64, moves);
  for (Move& move : moves) move.numbers[outlook.mover] = std::pow(odds_against(outlook, moves, move), 2.0F);
}

/// The work left for the attacker, who is to move. It falls steeply with his potential, and rises with every stone that
/// he has spent on it: without that, the search wanders among idle threats, each of which has but one answer.
float attack_cost(float potential, int stones) {
  return bounded_exp(1.6F + 0.7F * stones - 4.0F * std::log(potential + 1e-3F));
}

void estimate_attack(const Outlook& outlook, Moves& moves) {
  const bool attacks = outlook.mover == outlook.attacker;
  keep_best(outlook, attacks ? 8 : 20, moves);
  for (Move& move : moves) {
    const float worth = outlook.worth[index(move.cell)];
    if (attacks) {
      const float cost = attack_cost(outlook.potential + 0.75F * worth, outlook.stones + 1);
      expect_cost(outlook.attacker, 1.8F * cost * std::pow(odds_against(outlook, moves, move), 3.0F), move);
    } else {
      const float left = std::max(outlook.potential - worth, outlook.potential / 8);
      expect_cost(outlook.attacker, attack_cost(1.05F * left, outlook.stones), move);
    }
  }
  // Until the attacker shows what he threatens, the defender's real moves only count towards his work.
  if (!attacks && outlook.may_pass) {
    for (Move& move : moves) move.numbers[outlook.mover] = 1e20F;
    moves.insert(moves.begin(), {pass});
  }
}

/// The blocker's work grows with the distance to a paving. His opponent's moves are all much alike.
void estimate_defence(const Outlook& outlook, Moves& moves) {
  keep_best(outlook, 64, moves);
  const float cost = bounded_exp(0.4F * outlook.shortfall + 0.3F * outlook.stones);
  for (Move& move : moves) {
    const float odds = odds_against(outlook, moves, move);
    if (outlook.shortfall > 0) {
      expect_cost(outlook.mover, cost * std::pow(odds, 4.0F), move);
    } else {
      move.numbers[outlook.mover] = 4 * std::sqrt(odds);
    }
  }
}

}  // namespace

SearchOptions search_options(Style style) {
  switch (style) {
    case Style::orderly:
      return {.focus_base = 1, .focus_share = 0};
    case Style::plain:
      return {.epsilon = 0.5F, .focus_base = 2, .focus_share = 0.25F, .sum_share = 1.0F};
    case Style::attack:
      return {.epsilon = 0.4F, .sum_share = 0.45F};
    case Style::defence:
      return {.epsilon = 0.4F, .sum_share = 0.35F};
  }
  return {};
}

void estimate(Style style, const Outlook& outlook, Moves& moves) {
  if (style == Style::attack) return estimate_attack(outlook, moves);
  if (style == Style::defence) return estimate_defence(outlook, moves);
  estimate_plain(outlook, moves);
}

}  // namespace gamecert::positional
