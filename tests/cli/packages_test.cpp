// scripts/packages, on a PATH where the system's package tools are stand-ins.
#include <gtest/gtest.h>

#include "tests/support/shell.hpp"

namespace gamecert {
namespace {

/// A machine with a shell and nothing else. With `apt`, apt-get only records how it was called.
Ran on_bare_machine(const Scratch& folder, bool apt, const std::string& settings) {
  if (apt) folder.write("bin/apt-get", "#!/bin/sh\necho \"$*\" >> calls\n");
  folder.write("bin/sudo", "#!/bin/sh\nexec \"$@\"\n");
  return folder.shell("chmod +x bin/*; ln -s \"$(command -v bash)\" \"$(command -v env)\" bin\n" + settings +
                      " PATH=$PWD/bin \"$REPO/scripts/packages\" prove");
}

TEST(Packages, AreNamedAndThenInstalled) {
  const Scratch folder;
  const Ran ran = on_bare_machine(folder, true, "NO_INSTALL=");
  EXPECT_TRUE(ran.err.starts_with("Missing packages: libcadical-dev libz3-dev")) << ran.err;
  EXPECT_TRUE(contains(folder.read("calls"), "install") && contains(folder.read("calls"), "libz3-dev"));
  EXPECT_FALSE(contains(folder.read("calls"), "clang-tidy"));
}

TEST(Packages, AreOnlyNamedUnderNoInstall) {
  const Scratch folder;
  EXPECT_TRUE(contains(on_bare_machine(folder, true, "NO_INSTALL=1").err, "libcadical-dev"));
  EXPECT_FALSE(folder.has("calls"));
}

TEST(Packages, AreDescribedOnOtherSystems) {
  EXPECT_TRUE(contains(on_bare_machine(Scratch(), false, "").err, "<cadical.hpp>"));
}

}  // namespace
}  // namespace gamecert
