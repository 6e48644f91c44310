#include "prover/budget.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <fstream>
#include <thread>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gamecert {
namespace {

/// Zero where the system does not tell.
std::size_t resident_bytes() {
  std::size_t mapped = 0;
  std::size_t resident = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident;
  return resident * sysconf(_SC_PAGESIZE);
}

}  // namespace

void return_freed_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

Budget::Budget() : Budget(std::nullopt, default_memory()) {}

Budget::Budget(std::optional<double> seconds, std::size_t memory, std::atomic<int>* idle_threads)
    : seconds_(seconds), memory_(memory), idle_threads_(idle_threads) {}

std::size_t Budget::default_memory() { return sysconf(_SC_PHYS_PAGES) / 4 * 3 * sysconf(_SC_PAGESIZE); }

bool Budget::exhausted() const {
  if (state_ != State::running) return true;
  const Clock::time_point now = Clock::now();
  if (seconds_ && std::chrono::duration<double>(now - start_).count() >= *seconds_) {
    state_ = State::time;
  } else if (now >= next_memory_check_.load()) {
    next_memory_check_ = now + std::chrono::milliseconds(10);
    const std::size_t resident = resident_bytes();
    if (resident > memory_) state_ = State::memory;
    pressure_ =
        std::max<int>(pressure_, static_cast<int>(std::min<std::size_t>(10, resident / (memory_ / 10 + 1))) - 5);
  }
  return state_ != State::running;
}

void Budget::check() const {
  if (!exhausted()) return;
  if (state_ == State::time) throw GaveUp(fmt::format("no answer within the --timeout of {:g} s", *seconds_));
  throw GaveUp(fmt::format("no answer within the --memory of {} MiB", memory_ >> 20));
}

std::optional<double> Budget::seconds_left() const {
  if (!seconds_) return std::nullopt;
  return std::max(0.0, *seconds_ - std::chrono::duration<double>(Clock::now() - start_).count());
}

std::size_t Budget::spare_bytes() const { return memory_ - std::min(memory_, resident_bytes()); }

bool Budget::borrow_thread() {
  if (idle_threads_ == nullptr) return false;
  for (int idle = *idle_threads_; idle > 0;) {
    if (idle_threads_->compare_exchange_weak(idle, idle - 1)) return true;
  }
  return false;
}

void Budget::return_thread() { ++*idle_threads_; }

void Budget::discard(std::shared_ptr<void> tables) const noexcept {
  if (pressure_ > 0 || idle_threads_ == nullptr || *idle_threads_ <= 0) return;
  try {
    std::thread([tables = std::move(tables)]() mutable {
      tables.reset();
      return_freed_memory();
    }).detach();
  } catch (const std::exception&) {
    return;  // The system has no thread to give, so this one has freed them.
  }
}

}  // namespace gamecert
