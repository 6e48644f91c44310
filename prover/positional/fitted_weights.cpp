// Round numbers, chosen by timing. `make fit` starts from this table, and rewrites it.
#include "prover/positional/weights.hpp"

namespace gamecert::positional {

constinit const Weights fitted_weights = [] {
  Weights weights;
  weights.plain.steepness = 2.6F;
  weights.plain.own_share = 1.0F;
  weights.plain.epsilon = 0.5F;
  weights.plain.sum_share = 1.0F;
  weights.plain.odds_power = 2.0F;
  weights.attack.steepness = 2.6F;
  weights.attack.own_share = 1.0F;
  weights.attack.epsilon = 0.5F;
  weights.attack.sum_share = 0.6F;
  weights.attack.odds_power = 3.0F;
  weights.attack.constant = 2.3F;
  weights.attack.per_stone = 1.0F;
  weights.attack.per_potential = 5.0F;
  weights.attack.rival_share = 0.5F;
  weights.attack.gain_share = 1.0F;
  weights.attack.move_factor = 2.5F;
  weights.attack.reply_factor = 1.2F;
  weights.defence.steepness = 2.6F;
  weights.defence.own_share = 1.0F;
  weights.defence.epsilon = 0.5F;
  weights.defence.sum_share = 0.35F;
  weights.defence.odds_power = 4.0F;
  weights.defence.constant = 2.0F;
  weights.defence.per_shortfall = 0.6F;
  weights.defence.per_stone = 0.8F;
  weights.defence.per_potential = 2.0F;
  weights.defence.hardness_share = 0.2F;
  weights.defence.balance = 12.0F;
  weights.defence.maker_cost = 4.0F;
  weights.defence.maker_odds_power = 0.5F;
  weights.defence.reply_power = 1.0F;
  weights.defence.patience = 1.0F;
  return weights;
}();

}  // namespace gamecert::positional
