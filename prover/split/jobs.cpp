#include "prover/split/jobs.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "prover/store.hpp"

namespace gamecert::parts {
namespace {

namespace fs = std::filesystem;

// `verify` only checks a part that is done, and goes on from its checkpoint otherwise, so any job can be run again. A
// part that comes out the other way has done its job too.
constexpr std::string_view parallel_script = R"sh(#!/bin/sh
# Proves the parts with GNU parallel. Arguments go to parallel, as in: ./parallel.sh -j 8
cd "$(dirname "$0")" || exit 2
{0}
export GAMECERT
exec parallel --will-cite --joblog parallel.log "$@" \
  '"$GAMECERT" verify -j 1 $GAMECERT_FLAGS {{}} || test -e {{.}}.cert' :::: parts.txt
)sh";

constexpr std::string_view slurm_script = R"sh(#!/bin/sh
# Proves the parts as a Slurm array: sbatch slurm.sh. Add your partition, time and memory here or as arguments.
#SBATCH --job-name=gamecert
#SBATCH --array=1-{1}
#SBATCH --chdir={2}
#SBATCH --output=slurm-%a.log
{0}
part=$(sed -n "${{SLURM_ARRAY_TASK_ID}}p" parts.txt)
"$GAMECERT" verify -j "${{SLURM_CPUS_PER_TASK:-1}}" ${{SLURM_MEM_PER_NODE:+--memory "${{SLURM_MEM_PER_NODE}}M"}} \
  $GAMECERT_FLAGS "$part" || test -e "${{part%.toml}}.cert"
)sh";

std::string shell_quoted(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string(R"('"'"')") : std::string(1, letter);
  return word + "'";
}

/// Shell lines that find the program: in $GAMECERT, where this one is, or on the PATH.
std::string finding_the_program() {
  std::error_code unknown;
  const fs::path self = fs::read_symlink("/proc/self/exe", unknown).parent_path() / "gamecert";
  return fmt::format("[ -n \"$GAMECERT\" ] || GAMECERT=$(command -v {} || echo gamecert)", shell_quoted(self.string()));
}

void write_script(const std::string& path, const std::string& text) {
  replace_file(path, text);
  fs::permissions(path, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec, fs::perm_options::add);
}

}  // namespace

void write_job_files(const Plan& plan) {
  std::string list;
  for (const Part& part : plan.parts) list += part.name + ".toml\n";
  replace_file(plan.path("parts.txt"), list);
  write_script(plan.path("parallel.sh"), fmt::format(parallel_script, finding_the_program()));
  write_script(plan.path("slurm.sh"), fmt::format(slurm_script, finding_the_program(), plan.parts.size(),
                                                  shell_quoted(fs::canonical(plan.folder).string())));
}

}  // namespace gamecert::parts
