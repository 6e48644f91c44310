// The maps under which one proof serves many positions: a game's symmetries and, where the winning sets are all copies
// of some shapes, the motions of the grid, which carry a reach lemma to any place where it fits.
#pragma once

#include <optional>
#include <vector>

#include "prover/certificate/derivation.hpp"
#include "prover/positional/step.hpp"
#include "prover/search/group.hpp"

namespace gamecert::positional {

class Mappings {
 public:
  static constexpr Cell off_board{-1};

  explicit Mappings(const Game& game) : game_(game) {}

  /// Looks for the maps. Until then there are none.
  void find();

  /// The maps below this number permute the board. The identity is not among them.
  int permutations() const { return permutations_; }
  int size() const { return static_cast<int>(maps_.size()); }
  Cell image(int mapping, Cell cell) const { return maps_[mapping].images[index(cell)]; }

  /// Nothing if a cell leaves the board.
  template <int W>
  std::optional<Bits<W>> image(int mapping, const Bits<W>& cells) const {
    Bits<W> result;
    for (Cell cell : cells) {
      if (image(mapping, cell) == off_board) return std::nullopt;
      result.insert(image(mapping, cell));
    }
    return result;
  }

  template <int W>
  bool fixes(int mapping, const Bits<W>& cells) const {
    for (Cell cell : cells) {
      if (!cells.contains(image(mapping, cell))) return false;
    }
    return true;
  }

  /// Whether the calculus has a rule for the step's image.
  template <int W>
  bool carries(int mapping, const Step<W>& step) const {
    if (maps_[mapping].motion) return step.form != Form::fact && !step.blocks;
    return may_permute(step);
  }

  /// Null if there is no rule for it, or it does not fit on the board.
  template <int W>
  StepRef<W> image(int mapping, const StepRef<W>& step) const {
    const std::optional<Bits<W>> need = image(mapping, step->need);
    const std::optional<Bits<W>> zone = image(mapping, step->zone);
    if (!need || !zone || !carries(mapping, *step)) return nullptr;
    return as_image(Rule::image, mapping, *need, *zone, step);
  }

  StepId write(int mapping, StepId premise, Derivation& derivation) const;

  /// All the symmetries, if they are many. The permutations are then just some of them.
  const Group* group() const { return group_ ? &*group_ : nullptr; }

  template <int W>
  StepRef<W> image_in_group(Group::Element element, const StepRef<W>& step) const {
    if (!may_permute(*step)) return nullptr;
    const std::vector<const Group::Permutation*> factors = group_->factors(element);
    const auto moved = [&](const Bits<W>& cells) {
      Bits<W> result;
      for (Cell cell : cells) {
        for (const Group::Permutation* factor : factors) cell = (*factor)[index(cell)];
        result.insert(cell);
      }
      return result;
    };
    return as_image(Rule::group_image, element, moved(step->need), moved(step->zone), step);
  }

  /// As one Map for each factor, so that a certificate needs few symmetries, which are dear to check.
  StepId write_in_group(Group::Element element, StepId premise, Derivation& derivation) const;

 private:
  struct Map {
    std::vector<Cell> images;
    std::optional<Motion> motion;  // If it is written as one.
  };

  /// A menace is no proof yet, and a symmetry may not keep the first moves.
  template <int W>
  bool may_permute(const Step<W>& step) const {
    return step.rule != Rule::menace && (step.form != Form::fact || step.ply > 0 || !game_.first_moves);
  }

  template <int W>
  static StepRef<W> as_image(Rule rule, std::int64_t source, const Bits<W>& need, const Bits<W>& zone,
                             const StepRef<W>& step) {
    return std::make_shared<Step<W>>(Step<W>{.need = need,
                                             .zone = zone,
                                             .source = source,
                                             .rule = rule,
                                             .form = step->form,
                                             .player = step->player,
                                             .blocks = step->blocks,
                                             .ply = step->ply,
                                             .height = step->height,
                                             .horizon = step->horizon,
                                             .size = step->size,
                                             .premises = {step},
                                             .pairs = {}});
  }

  void add_motions();

  const Game& game_;
  std::vector<Map> maps_;
  int permutations_ = 0;
  std::optional<Group> group_;
};

}  // namespace gamecert::positional
