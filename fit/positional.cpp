#include "fit/positional.hpp"

#include <array>

#include "fit/descent.hpp"
#include "prover/positional/widths.hpp"

namespace gamecert::fit {
namespace {

using positional::Style;

constexpr std::array positional_families{
    Family{"Y pentomino, 7×7", "type = 'polyomino'\nshape = 'y5'\nboard = 7\nturns = 'WB'"},
    Family{"P pentomino, 8×8", "type = 'polyomino'\nshape = 'p5'\nboard = 8"},
    Family{"two hexominoes, 8×8", "type = 'polyomino'\nshapes = ['#####/.#...', '###../..###']\nboard = 8"},
    Family{"five in a row, 9×7", "type = 'polyomino'\nline = 5\nboard = [9, 7]"},
    Family{"five in a row, 12×12", "type = 'polyomino'\nline = 5\nboard = 12\nturns = 'WB'"},
    Family{"five in a row, 6×6, 2:2", "type = 'polyomino'\nline = 5\nboard = 6\nturns = 'BWWB'"},
    Family{"race for four, 11×4", "type = 'polyomino'\nline = 4\nboard = [11, 4]\nstrong = true"},
    Family{"race for the L pentomino, 7×6", "type = 'polyomino'\nshape = 'l5'\nboard = [7, 6]\nstrong = true"},
    Family{"Hex 6×7, paths of 7", "type = 'hex'\nrows = 6\ncolumns = 7\nmax-path = 7"},
    Family{"Hex 7×7, paths of 8", "type = 'hex'\nsize = 7\nmax-path = 8"},
    Family{"five in progression from 60", "type = 'progression'\nsize = 60\nlength = 5"},
    Family{"a 7-cycle in K8", "type = 'graph'\ngraph = 'K8'\ngoal = 'copy'\npattern = 'C7'\nturns = 'WB'"},
};

std::unique_ptr<positional::Search> make_search(const Workspace& workspace, const positional::Tuning& tuning) {
  if (workspace.game.board.size() <= Bits<1>::capacity) return positional::make_solver_of_width<1>(workspace, tuning);
  if (workspace.game.board.size() <= Bits<4>::capacity) return positional::make_solver_of_width<4>(workspace, tuning);
  return positional::make_solver_of_width<positional::widest>(workspace, tuning);
}

std::vector<Field> fields_of(Style style, positional::Weights& weights) {
  if (style == Style::attack) {
    return {GAMECERT_FIELD(weights, attack.steepness),   GAMECERT_FIELD(weights, attack.own_share),
            GAMECERT_FIELD(weights, attack.epsilon),     GAMECERT_FIELD(weights, attack.sum_share),
            GAMECERT_FIELD(weights, attack.odds_power),  GAMECERT_FIELD(weights, attack.constant),
            GAMECERT_FIELD(weights, attack.per_stone),   GAMECERT_FIELD(weights, attack.per_potential),
            GAMECERT_FIELD(weights, attack.rival_share), GAMECERT_FIELD(weights, attack.gain_share),
            GAMECERT_FIELD(weights, attack.move_factor), GAMECERT_FIELD(weights, attack.reply_factor)};
  }
  if (style == Style::defence) {
    return {GAMECERT_FIELD(weights, defence.steepness),        GAMECERT_FIELD(weights, defence.own_share),
            GAMECERT_FIELD(weights, defence.epsilon),          GAMECERT_FIELD(weights, defence.sum_share),
            GAMECERT_FIELD(weights, defence.odds_power),       GAMECERT_FIELD(weights, defence.constant),
            GAMECERT_FIELD(weights, defence.per_shortfall),    GAMECERT_FIELD(weights, defence.per_stone),
            GAMECERT_FIELD(weights, defence.per_potential),    GAMECERT_FIELD(weights, defence.hardness_share),
            GAMECERT_FIELD(weights, defence.balance),          GAMECERT_FIELD(weights, defence.maker_cost),
            GAMECERT_FIELD(weights, defence.maker_odds_power), GAMECERT_FIELD(weights, defence.reply_power),
            GAMECERT_FIELD(weights, defence.patience)};
  }
  return {GAMECERT_FIELD(weights, plain.steepness), GAMECERT_FIELD(weights, plain.own_share),
          GAMECERT_FIELD(weights, plain.epsilon), GAMECERT_FIELD(weights, plain.sum_share),
          GAMECERT_FIELD(weights, plain.odds_power)};
}

}  // namespace

std::vector<Field> fields(positional::Weights& weights) {
  std::vector<Field> all;
  for (const Style style : {Style::plain, Style::attack, Style::defence}) {
    for (const Field& field : fields_of(style, weights)) all.push_back(field);
  }
  return all;
}

Contestant contestant(const positional::Weights& weights, std::optional<Style> only) {
  return [weights, only](const Game& game, double effort) {
    Workbench bench(game);
    const std::unique_ptr<positional::Search> search = make_search(bench.workspace, {only, &weights});
    const std::optional<bool> result = bench.black_wins(*search, effort);
    return Trial{result, search->work()};
  };
}

std::vector<Puzzle> positional_puzzles(std::optional<Style> only, int games, Efforts efforts, Dice& dice) {
  const auto make = [&](const Workspace& workspace) { return make_search(workspace, {only}); };
  const auto suits = [&](bool black_wins) { return black_wins || only != Style::attack; };
  return make_puzzles(positional_families, games, efforts, make, dice, suits);
}

void fit_style(Style style, std::span<const Puzzle> puzzles, int steps, double effort, Dice& dice,
               positional::Weights& weights) {
  if (puzzles.empty()) return;
  const std::vector<Field> own = fields_of(style, weights);
  const auto cost = [&](int step) {
    return contestant(weights, style)(puzzles[step % puzzles.size()].game, effort).cost();
  };
  descend(own, steps, cost, dice);
  round_off(own);
}

}  // namespace gamecert::fit
