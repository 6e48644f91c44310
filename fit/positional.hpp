// Fits each style of the general solver on its own, by descent on the positions that it opens, on puzzles of the kind
// that it is there for: Black's wins for the attack, his failures for the defence, and both for the plain search.
#pragma once

#include <vector>

#include "fit/puzzles.hpp"
#include "fit/table.hpp"
#include "prover/positional/style.hpp"

namespace gamecert::fit {

std::vector<Field> fields(positional::Weights& weights);
/// Without a style, they take turns as usual.
Contestant contestant(const positional::Weights& weights, std::optional<positional::Style> only = std::nullopt);
std::vector<Puzzle> positional_puzzles(std::optional<positional::Style> only, int games, Efforts efforts, Dice& dice);

/// Changes the weights of this style alone.
void fit_style(positional::Style style, std::span<const Puzzle> puzzles, int steps, double effort, Dice& dice,
               positional::Weights& weights);

}  // namespace gamecert::fit
