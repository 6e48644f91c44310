#include "prover/split/split.hpp"

#include <fmt/core.h>

#include <cmath>
#include <filesystem>

#include "model/text.hpp"
#include "prover/outside.hpp"
#include "prover/sat/instance_text.hpp"
#include "prover/split/cubes.hpp"
#include "prover/split/subgames.hpp"
#include "prover/store.hpp"

namespace gamecert::parts {
namespace {

namespace fs = std::filesystem;

/// Shares out `count` in proportion to the weights. The heaviest gets at least one; a slight one may get none, and is
/// left to the merge.
std::vector<int> shares(const std::vector<double>& weights, int count) {
  std::vector<int> given(weights.size());
  for (int i = 0; i < count && !weights.empty(); ++i) {
    std::size_t best = 0;
    for (std::size_t k = 0; k < weights.size(); ++k) {
      if (weights[k] / (2 * given[k] + 1) > weights[best] / (2 * given[best] + 1)) best = k;
    }
    ++given[best];
  }
  return given;
}

void add_cubes(Plan& plan, const Instance& instance, int count, const Budget& budget) {
  const std::string file = fmt::format("formula-{}.cnf", plan.parts.size() + 1);
  replace_file(plan.path(file), dimacs_text(instance.formula, instance.comments));
  for (const Cube& cube : make_cubes(instance.formula, count, budget)) {
    std::vector<std::string> literals;
    for (const int literal : cube) literals.push_back(std::to_string(literal));
    plan.add({{}, {}, 0, {}, file, cube},
             fmt::format("[claim]\ntype = \"formula\"\ncnf = \"{}\"\ncube = [{}]\n", file, join(literals, ", ")));
  }
}

/// Removes what an earlier split wrote and this one has not replaced.
void remove_leftovers(const Plan& earlier, const Plan& plan) {
  for (std::size_t i = plan.parts.size(); i < earlier.parts.size(); ++i)
    fs::remove(plan.path(earlier.parts[i].name + ".toml"));
}

}  // namespace

Plan split_claim(const Claim& claim, const std::string& folder, int count, double effort, Budget& budget) {
  // Work grows steeply with size: by about a factor of e for three free cells, or with the cube of the clauses.
  std::vector<int> games;
  std::vector<double> weights;
  for (int number = 0; number < std::ssize(claim.cases); ++number) {
    const Game& game = claim.cases[number].game;
    if (questions_of(claim.cases[number]).empty()) continue;
    games.push_back(number);
    weights.push_back(std::exp(std::min(600.0, game.free(game.start).size() / 3.0)));
  }
  if (games.empty() && std::all_of(claim.cases.begin(), claim.cases.end(), is_about_play)) {
    throw GaveUp("only play on a finite board can be split, and only for wins, cannot-win, draw and winning-moves");
  }
  const std::vector<Instance> instances = games.empty() ? list_instances(claim, budget) : std::vector<Instance>{};
  for (const Instance& instance : instances) weights.push_back(std::pow(instance.formula.size(), 3));

  const Plan earlier = has_plan(folder) ? read_plan(folder) : Plan{};
  if (!earlier.claim.empty() && fs::weakly_canonical(earlier.claim) != fs::weakly_canonical(claim.path)) {
    throw GaveUp(fmt::format("{} already holds the parts of {}; choose another folder", folder, earlier.claim));
  }
  fs::create_directories(folder);
  Plan plan{folder, claim.path, claim.digest, count, effort, {}};
  const std::vector<int> counts = shares(weights, count);
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] == 0) continue;
    if (games.empty()) {
      add_cubes(plan, instances[i], counts[i], budget);
      continue;
    }
    const Case& stated = claim.cases[games[i]];
    Derivation unused;
    Survey survey({stated.game, claim.uses, unused, budget});
    for (const std::vector<Subgame>& group : cut(survey, questions_of(stated), counts[i], effort))
      add_subgames(plan, claim, games[i], group);
  }
  plan.save();
  remove_leftovers(earlier, plan);
  return plan;
}

}  // namespace gamecert::parts
