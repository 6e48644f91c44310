// What the fuzzer runs: every parser, in four groups. They read files only from tests/frozen/.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gamecert::fuzz {

struct Target {
  std::string_view name;
  /// Whether the input is accepted. Throws if a parser lets out an error of the wrong type, or a status is false.
  bool (*run)(std::string_view input);
  /// Inputs that it accepts.
  std::vector<std::string> (*seeds)();
};

const std::vector<Target>& targets();

}  // namespace gamecert::fuzz
