// Makes every allocation count as effort. So a huge block is refused before it is touched, and any loop that allocates
// heeds the limits without a word about them. The other forms of `new` and `delete` call these.
#include <algorithm>
#include <cstdlib>
#include <new>

#include "model/effort.hpp"

#ifndef GAMECERT_SANITIZED  // A sanitizer needs its own.

constexpr std::size_t effort_of_a_block = 256;

void* operator new(std::size_t bytes) {
  gamecert::spend(effort_of_a_block, bytes);
  if (void* block = std::malloc(std::max<std::size_t>(bytes, 1))) return block;
  throw std::bad_alloc();
}

void* operator new(std::size_t bytes, std::align_val_t alignment) {
  gamecert::spend(effort_of_a_block, bytes);
  void* block = nullptr;
  const std::size_t multiple = std::max(static_cast<std::size_t>(alignment), sizeof block);
  if (posix_memalign(&block, multiple, std::max<std::size_t>(bytes, 1)) == 0) return block;
  throw std::bad_alloc();
}

void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { std::free(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept { std::free(block); }

#endif
