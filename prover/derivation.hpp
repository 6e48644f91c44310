// The steps that a search has derived, from which a certificate is cut. docs/certificates.md defines each rule.
// Equal steps are stored once, and only those that the conclusion rests on are written. Any thread may add steps.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "model/game.hpp"

namespace gamecert {

/// A step of a Derivation. The default value is no step.
enum class StepId : std::uint32_t { none };

/// An affine map of a grid: (x, y, z) goes to x * axes[0] + y * axes[1] + z * axes[2] + shift.
struct Motion {
  std::array<Point, 3> axes{Point{1, 0, 0}, Point{0, 1, 0}, Point{0, 0, 1}};
  Point shift;

  Point operator()(Point p) const { return p.x * axes[0] + p.y * axes[1] + p.z * axes[2] + shift; }
};

/// A set as certificates write it.
std::string set_text(const CellSet& cells);
/// Pairs as certificates write them, each cell after a space.
std::string pairs_text(std::span<const Pair> pairs);

class Derivation {
 public:
  using Steps = std::span<const StepId>;

  Derivation();
  ~Derivation();

  /// Any step: its rule and arguments, its premises, and the lines of a refutation that follow it.
  StepId add(std::string_view head, Steps premises = {}, std::string_view refutation = {});

  // Leaf.
  StepId reach(Player player, const CellSet& need, std::span<const Pair> pairs = {}, std::string_view refutation = {});
  StepId link(Player player, const CellSet& need, const CellSet& goal);
  StepId block(Player player, const CellSet& need, const CellSet& zone, int horizon, std::span<const Pair> pairs = {},
               std::string_view refutation = {});
  StepId potential(Player player, const CellSet& need, const CellSet& zone, int horizon);

  StepId move(Cell cell, StepId second);
  StepId fork(Steps firsts);
  StepId chain(Cell middle, StepId left, StepId right);
  StepId bypass(const CellSet& dropped, StepId main, StepId detour);

  // Map and Cite. `images` lists the image of every cell and then of every terminal; Cell{-1} stands for none.
  StepId symmetry(std::span<const Cell> images, bool swaps_colours);
  StepId map(StepId symmetry, StepId premise);
  StepId place(const Motion& motion, int dimensions, StepId lemma);
  /// `use` and `cited_case` count from 0.
  StepId cite(Player player, int use, int cited_case, std::span<const Cell> images);

  // Expand. A move that settles the game needs no premise.
  StepId over(Aim aim, int ply, const Position& position);
  StepId play(Aim aim, int ply, const Position& position, Cell cell, StepId premise = StepId::none);
  StepId expand(Aim aim, int ply, const Position& position, Steps premises);

  /// Appends the steps that `premises` rest on, with deletions, and then the line `conclusion` with those premises.
  void write(std::string& out, std::string_view conclusion, Steps premises) const;
  std::size_t size() const;
  /// Roughly the memory that it takes, and that a certificate of all its steps would.
  std::size_t bytes() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gamecert
