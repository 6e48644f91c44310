#include "prover/split/plan.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "model/error.hpp"
#include "model/text.hpp"
#include "prover/split/jobs.hpp"
#include "prover/store.hpp"

namespace gamecert::parts {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Subgame, line, player, wins)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Part, name, digest, case_number, subgames, instance, cube)

namespace fs = std::filesystem;

void Plan::add(Part part, const std::string& text) {
  part.name = fmt::format("part-{:03}", parts.size() + 1);
  part.digest = parse_claim(text, path(part.name + ".toml"))->digest;
  replace_file(path(part.name + ".toml"), text);
  parts.push_back(std::move(part));
}

void Plan::save() const {
  const fs::path file = fs::absolute(claim);
  const std::string from_folder = fs::proximate(file.parent_path(), folder) / file.filename();
  const nlohmann::json json{{"format", 1},  {"claim", from_folder}, {"digest", digest},
                            {"size", size}, {"effort", effort},     {"parts", parts}};
  write_job_files(*this);
  replace_file(path("plan.json"), json.dump() + "\n");
}

bool has_plan(const std::string& folder) { return fs::exists(folder + "/plan.json"); }

Plan read_plan(const std::string& folder) {
  const std::string file = folder + "/plan.json";
  try {
    const nlohmann::json json = nlohmann::json::parse(read_text_file(file));
    const fs::path stored = fs::path(folder) / json.at("claim").get<std::string>();
    Plan plan{folder,
              (fs::proximate(stored.parent_path()) / stored.filename()).lexically_normal(),
              json.at("digest"),
              json.at("size"),
              json.at("effort"),
              json.at("parts")};
    const auto ours = [](const Part& part) { return part.name.starts_with("part-") && parse_int(part.name.substr(5)); };
    if (json.at("format") == 1 && plan.size > 0 && plan.effort > 0 &&
        std::all_of(plan.parts.begin(), plan.parts.end(), ours))
      return plan;
  } catch (const nlohmann::json::exception&) {
    // Reported below.
  }
  throw FileError({file}, "this is not a plan that 'gamecert split' wrote; split the claim again");
}

}  // namespace gamecert::parts
