// The build of `make mutants` puts this before every source of the checker. No other build sees it.
//
// Each `require` and `given` gets a label: "mutant@FILE:LINE: ARGUMENTS". A condition whose label is in GAMECERT_MUTANT
// always passes. If GAMECERT_MUTANT_LOG names a file, the label of each condition that fails is added to it once.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <set>

#include "checker/rejection.hpp"

namespace gamecert::mutant {

inline bool passes(const char* label, bool condition) {
  if (condition) return true;
  static const char* const switched_off = std::getenv("GAMECERT_MUTANT");
  static const char* const log = std::getenv("GAMECERT_MUTANT_LOG");
  thread_local std::set<const char*> logged;
  if (std::FILE* file = log != nullptr && logged.insert(label).second ? std::fopen(log, "a") : nullptr) {
    std::fprintf(file, "%s\n", label);
    std::fclose(file);
  }
  return switched_off != nullptr && std::strcmp(switched_off, label) == 0;
}

template <class Message>
void require_unless_off(const char* label, bool condition, const Message& failure) {
  require(passes(label, condition), failure);
}

}  // namespace gamecert::mutant

// The prover has unlabelled copies of these classes' inline functions, which the linker would prefer.
#define TextNumbers LabelledTextNumbers
#define BinaryNumbers LabelledBinaryNumbers

#define GAMECERT_QUOTE(text) #text
#define GAMECERT_LABEL(line, arguments) "mutant@" __FILE__ ":" GAMECERT_QUOTE(line) ": " arguments
#define require(...) ::gamecert::mutant::require_unless_off(GAMECERT_LABEL(__LINE__, #__VA_ARGS__), __VA_ARGS__)
#define given(...) ::gamecert::mutant::passes(GAMECERT_LABEL(__LINE__, #__VA_ARGS__), __VA_ARGS__)
