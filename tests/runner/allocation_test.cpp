#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "formats/supervision.hpp"
#include "model/effort.hpp"

namespace gamecert {
namespace {

TEST(Allocation, AsksTheSupervisorForAnAlignedBlockToo) {
#ifdef GAMECERT_SANITIZED
  GTEST_SKIP() << "A sanitizer has its own allocator.";
#endif
  struct alignas(64) Line {
    char first;
  };
  struct Recorder : Supervisor {
    void permit(std::size_t bytes) override { largest = std::max(largest, bytes); }
    std::size_t largest = 0;
  } recorder;
  const Supervision supervision(&recorder);
  const std::vector<Line> lines(1 << 16);
  EXPECT_EQ(recorder.largest, lines.size() * sizeof(Line));
  EXPECT_EQ(reinterpret_cast<std::uintptr_t>(lines.data()) % alignof(Line), 0U);
}

}  // namespace
}  // namespace gamecert
