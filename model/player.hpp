// The two players, and a pair of values indexed by them.
#pragma once

#include <string_view>

namespace gamecert {

enum class Player : unsigned char { black, white };

constexpr Player opponent(Player player) { return player == Player::black ? Player::white : Player::black; }

/// "Black" or "White", for sentences.
constexpr std::string_view name(Player player) { return player == Player::black ? "Black" : "White"; }

/// "black" or "white", as files spell it.
constexpr std::string_view keyword(Player player) { return player == Player::black ? "black" : "white"; }

template <class T>
struct PerPlayer {
  T black{};
  T white{};

  constexpr T& operator[](Player player) { return player == Player::black ? black : white; }
  constexpr const T& operator[](Player player) const { return player == Player::black ? black : white; }
  bool operator==(const PerPlayer&) const = default;
};

}  // namespace gamecert
