#include "prover/positional/style.hpp"

#include <algorithm>
#include <cmath>

#include "prover/search/rough.hpp"

namespace gamecert::positional {
namespace {

/// The logarithm of how many times worthier the first move is, within bounds.
float log_odds(const Worth& worth, const Moves& moves, const Move& move) {
  return std::min(6.0F, rough_log2(worth[moves.front().cell]) - rough_log2(worth[move.cell]));
}

/// Where one player is expected to need much work, the other is expected to need little. Both numbers are logarithms.
void expect_cost(Player player, float cost, float balance, Move& move) {
  move.numbers[player] = 1 + rough_exp2(cost);
  move.numbers[opponent(player)] = 1 + rough_exp2(balance - cost);
}

void estimate_plain(const StyleWeights& weights, const Outlook& outlook, const Worth& worth, Moves& moves) {
  worth.keep_best(64, moves);
  for (Move& move : moves) move.numbers[outlook.mover] = rough_exp2(log_odds(worth, moves, move) * weights.odds_power);
}

/// The logarithm of the work left for the attacker, who is to move. It falls steeply with his potential, and rises with
/// every stone that he has spent on it: without that, the search wanders among idle threats, each with but one answer.
float attack_cost(const AttackWeights& weights, float potential, int stones) {
  return weights.constant + weights.per_stone * static_cast<float>(stones) -
         weights.per_potential * rough_log2(potential + 1e-3F);
}

void estimate_attack(const AttackWeights& weights, const Outlook& outlook, const Worth& worth, Moves& moves) {
  const bool attacks = outlook.mover == outlook.attacker;
  worth.keep_best(attacks ? 14 : 20, moves);
  const float potential = std::max(0.0F, outlook.potential - weights.rival_share * outlook.rival_potential);
  for (Move& move : moves) {
    const float own = worth[move.cell];
    const float cost =
        attacks ? attack_cost(weights, potential + weights.gain_share * own, outlook.stones + 1) +
                      rough_log2(weights.move_factor) + log_odds(worth, moves, move) * weights.odds_power
                : attack_cost(weights, weights.reply_factor * std::max(potential - own, potential / 8), outlook.stones);
    move.numbers[outlook.attacker] = 1 + rough_exp2(cost);
    move.numbers[opponent(outlook.attacker)] = 1 + 1000 / move.numbers[outlook.attacker];
  }
  // Until the attacker shows what he threatens, the defender's real moves only count towards his work.
  if (!attacks && outlook.may_pass) {
    for (Move& move : moves) move.numbers[outlook.mover] = 1e20F;
    moves.insert(moves.begin(), {pass});
  }
}

/// The blocker's work grows with the distance to a paving, and the cells that were hard to pave are his best moves.
void estimate_blocks(const DefenceWeights& weights, const Outlook& outlook, Worth& worth, Moves& moves) {
  float cost = weights.constant + weights.per_stone * static_cast<float>(outlook.stones) +
               weights.per_potential * rough_log2(outlook.potential + 0.01F);
  if (outlook.walk) {
    constexpr float hopeless = 30;
    cost += weights.per_shortfall * std::min(hopeless, outlook.walk->mean_shortfall());
    for (const Move& move : moves) {
      float& own = worth[move.cell];
      const float hardness = rough_log2(static_cast<float>(1 + outlook.walk->hardness(move.cell)));
      if (own > 0) own = rough_exp2(std::lerp(rough_log2(own), hardness, weights.hardness_share));
    }
  }
  worth.keep_best(16, moves);
  for (Move& move : moves)
    expect_cost(outlook.mover, cost + log_odds(worth, moves, move) * weights.odds_power, weights.balance, move);
}

/// Every move of the maker's will need an answer, so they are all much alike.
void estimate_makes(const DefenceWeights& weights, const Outlook& outlook, const Worth& worth, Moves& moves) {
  worth.keep_best(64, moves);
  const float reply = rough_exp2(weights.reply_power * rough_log2(outlook.potential + 0.01F));
  for (Move& move : moves) {
    move.numbers[outlook.mover] =
        weights.maker_cost * rough_exp2(log_odds(worth, moves, move) * weights.maker_odds_power);
    move.numbers[opponent(outlook.mover)] = reply;
  }
}

}  // namespace

std::vector<Style> suitable_styles(const Contest& contest, int ply, bool listed) {
  const Game& game = contest.game();
  if (!game.monotone()) return {Style::orderly};
  if (!listed) return {Style::plain};
  if (game.racer) return {Style::attack, Style::plain};
  if (game.unbounded) return {Style::attack};  // White gains nothing by holding a window.
  const Turn& later = contest.turn(ply + game.board.size() / 4);
  return {Style::attack, later.allows.black.may_block || later.allows.white.may_block ? Style::defence : Style::plain};
}

const StyleWeights& weights_of(Style style, const Weights& weights) {
  if (style == Style::attack) return weights.attack;
  if (style == Style::defence) return weights.defence;
  return weights.plain;
}

SearchOptions search_options(Style style, const Weights& weights, Player attacker) {
  if (style == Style::orderly) return {.focus_base = 1, .focus_share = 0};
  const StyleWeights& own = weights_of(style, weights);
  SearchOptions options{.epsilon = own.epsilon, .sum_share = own.sum_share, .look_again = 8, .keep_leaves = false};
  if (style == Style::attack) options.underdog = opponent(attacker);
  if (style == Style::defence) options.underdog = attacker;
  if (style == Style::plain) {
    options.focus_base = 2;
    options.focus_share = 0.25F;
  }
  return options;
}

void estimate(Style style, const Weights& weights, const Outlook& outlook, Worth& worth, Moves& moves) {
  if (style == Style::attack) return estimate_attack(weights.attack, outlook, worth, moves);
  if (style != Style::defence) return estimate_plain(weights.plain, outlook, worth, moves);
  if (outlook.mover == outlook.attacker) return estimate_makes(weights.defence, outlook, worth, moves);
  estimate_blocks(weights.defence, outlook, worth, moves);
}

// An attack proves much even in a lost game, after passes and poor replies, so its own yield tells nothing.
float share_of_attack(const Contest& contest, float defence_yield) {
  const float share = 0.85F / (1 + 30 * defence_yield);
  const bool asked_of_attacker = contest.challenger() == contest.attacker();
  return asked_of_attacker ? std::max(share, 0.15F) : std::clamp(share, 0.05F, 0.2F);
}

}  // namespace gamecert::positional
