#include "tests/fuzz/targets.hpp"

#include <gtest/gtest.h>

namespace gamecert::fuzz {
namespace {

TEST(FuzzTargets, AcceptTheirSeedsAndSurviveThemCutShort) {
  for (const Target& target : targets()) {
    int refused = 0;
    for (const std::string& seed : target.seeds()) {
      EXPECT_TRUE(target.run(seed)) << target.name << ": " << seed;
      for (std::size_t size = 0; size < seed.size(); size += 1 + seed.size() / 20) {
        refused += target.run(seed.substr(0, size)) ? 0 : 1;
      }
    }
    EXPECT_GT(refused, 10) << target.name;
  }
}

}  // namespace
}  // namespace gamecert::fuzz
