// The time, memory and threads that one claim may use.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>

namespace gamecert {

/// The prover stops without an answer, which makes the claim `unknown`. `what()` is the reason shown to the user.
class GaveUp : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class OutsideSolver;

/// Hands freed memory back to the system, or it would still count against a budget.
void return_freed_memory();

class Budget {
 public:
  /// No limit on time; three quarters of the machine's memory; one thread.
  Budget();
  /// `memory` bounds the whole process. `idle_threads`, if given, counts the threads that no claim is using.
  Budget(std::optional<double> seconds, std::size_t memory, std::atomic<int>* idle_threads = nullptr);
  static std::size_t default_memory();

  /// Whether time or memory has run out. Any thread may ask; it costs about as much as reading the clock.
  bool exhausted() const;
  /// Throws GaveUp if exhausted.
  void check() const;
  bool ran_out_of_memory() const { return state_ == State::memory; }
  std::optional<double> seconds_left() const;
  /// The most that a search should give to its tables. They should grow to it only as they fill.
  std::size_t table_bytes() const { return memory_ / 4; }
  /// Rises by one with each tenth of the memory that comes into use beyond the first six. Tables cannot tell how large
  /// the proofs are that they keep alive, so they should shrink whenever it does.
  int pressure() const { return pressure_; }
  /// The memory that is still free.
  std::size_t spare_bytes() const;

  /// Takes one idle thread, if there is one, to work on this claim. `return_thread` gives it back.
  bool borrow_thread();
  void return_thread();
  /// Frees a finished search's tables. If a thread is idle and memory is ample, that goes on in the background, and
  /// not even the end of the program waits for it.
  void discard(std::shared_ptr<void> tables) const noexcept;

  /// If set, it answers `solve_with_proof`. A prover should then ask for its plain formulas, and take no shortcut.
  OutsideSolver* outside = nullptr;

 private:
  using Clock = std::chrono::steady_clock;
  enum class State { running, time, memory };

  std::optional<double> seconds_;
  std::size_t memory_;
  std::atomic<int>* idle_threads_ = nullptr;
  Clock::time_point start_ = Clock::now();
  mutable std::atomic<Clock::time_point> next_memory_check_{start_};
  mutable std::atomic<State> state_{State::running};
  mutable std::atomic<int> pressure_ = 0;
};

}  // namespace gamecert
