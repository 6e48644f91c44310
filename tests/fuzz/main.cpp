// libFuzzer's entry points. GAMECERT_FUZZ_TARGET picks the target; without it, the program lists them. If
// GAMECERT_FUZZ_SEEDS names a folder, the target's seeds are written there first.
#include <fmt/core.h>

#include <cstdint>
#include <cstdlib>
#include <fstream>

#include "tests/fuzz/targets.hpp"

namespace {

const gamecert::fuzz::Target* chosen = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* name = std::getenv("GAMECERT_FUZZ_TARGET");
  for (const gamecert::fuzz::Target& target : gamecert::fuzz::targets()) {
    if (name == nullptr) fmt::print("{}\n", target.name);
    if (name != nullptr && target.name == name) chosen = &target;
  }
  if (name != nullptr && chosen == nullptr) fmt::print(stderr, "there is no target '{}'\n", name);
  if (chosen == nullptr) std::exit(name == nullptr ? 0 : 2);
  if (const char* folder = std::getenv("GAMECERT_FUZZ_SEEDS")) {
    int count = 0;
    for (const std::string& seed : chosen->seeds()) std::ofstream(fmt::format("{}/seed-{}", folder, ++count)) << seed;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen->run({reinterpret_cast<const char*>(data), size});
  return 0;
}
