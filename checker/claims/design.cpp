// `design`: blocks are counted, the game of given blocks is proved like any other, and a claim about all families of
// blocks is settled by one family or by linear refutations.
#include "model/claims/design.hpp"

#include <fmt/core.h>

#include <set>

#include "checker/claims/claims.hpp"
#include "checker/linear.hpp"
#include "checker/rules/cover.hpp"
#include "encoder/design.hpp"
#include "model/text.hpp"

namespace gamecert {
namespace {

using Blocks = std::vector<CellSet>;

Blocks read_blocks(const Design& design, Words& words) {
  std::set<CellSet> blocks;
  while (!words.empty()) {
    const CellSet block = words.set(design.points.size());
    require(block.size() == design.k, "a block has the wrong size");
    require(blocks.insert(block).second, "a block is listed twice");
  }
  return {blocks.begin(), blocks.end()};
}

/// Words for a t-set that does not lie in λ blocks.
std::string flaw_text(const Design& design, const Blocks& blocks, const CellSet& t_set) {
  const long count = std::count_if(blocks.begin(), blocks.end(), [&](const CellSet& b) { return t_set.subset_of(b); });
  require(t_set.size() == design.t && count != design.lambda, "that is no t-set in the wrong number of blocks");
  return fmt::format("{} lies in {}, not {}", design.spell({t_set}), count_of(count, "block"), design.lambda);
}

/// Whether Black wins the game of the sorted blocks, by trying every move.
bool black_wins(const Design& design, const Blocks& blocks) {
  const CellSet& points = design.points.cells();
  for (const CellSet& opening : subsets(points, design.t)) {
    const auto loses = [&](const CellSet& reply) {
      for (const Cell last : points - opening - reply) {
        if (std::binary_search(blocks.begin(), blocks.end(), opening.with(last))) return true;
      }
      return false;
    };
    const std::vector<CellSet> replies = subsets(points - opening, design.lambda);
    if (std::all_of(replies.begin(), replies.end(), loses)) return true;
  }
  return false;
}

/// Words for Black's win. His opening is named only to explain it.
std::string win_text(const Design& design) {
  for (const auto& [opening, count] : count_blocks(design, design.blocks)) {
    if (count <= design.lambda) continue;
    Blocks threats;
    std::copy_if(design.blocks.begin(), design.blocks.end(), std::back_inserter(threats),
                 [&taken = opening](const CellSet& block) { return taken.subset_of(block); });
    return fmt::format("Black wins: he takes {}, and White can stop only {} of the blocks {}", design.spell({opening}),
                       design.lambda, design.spell(threats));
  }
  return "Black wins";
}

void refute(Proof& proof, const DesignSystem& system) { refute_rows(system.encoding, system, proof.input()); }

Verdict check_given(Proof& proof, const Design& design, Step& end) {
  if (!end.proves() && end.arguments.accept("count")) {
    require(design.says_design, "the claim does not say that the blocks form a design");
    const CellSet t_set = end.arguments.set(design.points.size());
    return {Status::refuted, "the blocks form no design: " + flaw_text(design, design.blocks, t_set)};
  }
  const Aim white_wins{Player::white, Aim::Kind::win};
  const auto shows = [&](Aim aim) { return shown(proof.game(), end.premises, {aim, 0, proof.game().start}); };
  if (end.proves()) {
    require(!design.says_design || !find_flaw(design, design.blocks), "the blocks form no design");
    require(!design.says_white_wins || shows(white_wins), "no premise shows that White wins");
    return {Status::proved};
  }
  require(end.arguments.accept("play") && design.says_white_wins, "expected 'count' or, for the game, 'play'");
  require(shows(white_wins.opposite()), "no premise shows that Black wins");
  return {Status::refuted, win_text(design)};
}

Verdict check_exists(Proof& proof, const Design& design, Step& end) {
  if (!end.proves()) {
    refute(proof, encode_designs(design));
    return {Status::refuted, fmt::format("there is no {} design with distinct blocks", design.parameters())};
  }
  require(!find_flaw(design, read_blocks(design, end.arguments)), "the blocks form no design");
  return {Status::proved};
}

Verdict check_characterisation(Proof& proof, const Design& design, Step& end) {
  if (end.proves()) {
    refute(proof, encode_white_wins_no_design(design));
    refute(proof, encode_black_wins_design(design));
    return {Status::proved};
  }
  const Blocks blocks = read_blocks(design, end.arguments);
  require(std::ssize(blocks) >= design.enough_blocks(), "the family has too few blocks");
  const std::optional<CellSet> flaw = find_flaw(design, blocks);
  require(flaw.has_value() != black_wins(design, blocks), "the characterisation holds for this family");
  const std::string family = blocks.empty() ? "no blocks" : "the blocks " + design.spell(blocks);
  if (!flaw) return {Status::refuted, fmt::format("with {}, a design, Black wins", family)};
  return {Status::refuted, fmt::format("with {}, White wins, but {}", family, flaw_text(design, blocks, *flaw))};
}

}  // namespace

Verdict check_design(Proof& proof) {
  const auto& design = proof.stated().as<Design>();
  Step& end = proof.conclusion();
  const auto check = design.form == Design::Form::given    ? check_given
                     : design.form == Design::Form::exists ? check_exists
                                                           : check_characterisation;
  Verdict verdict = check(proof, design, end);
  end.arguments.finish();
  return verdict;
}

}  // namespace gamecert
