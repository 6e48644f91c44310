// The ways to search a game of listed sets. Each is far quicker than the others on the games that it suits, and which
// those are is not known beforehand, so the solver takes turns among them.
#pragma once

namespace gamecert::positional {

enum class Style {
  plain,    // Cheap positions, and no side taken.
  attack,   // Expects the maker to win, and follows the lines in which his potential grows.
  defence,  // Expects the blocker to succeed, and looks for a paving at each of his turns.
};

}  // namespace gamecert::positional
