// The `--timeout` and `--memory` options, and searches that keep to them.
#pragma once

#include <condition_variable>
#include <mutex>

#include "checker/run/runner.hpp"
#include "prover/budget.hpp"

namespace gamecert {

/// Reads "512M", "4G", "1.5GiB" or a number of bytes. The units are powers of 1024.
std::optional<std::size_t> parse_size(std::string_view text);

class Resources {
 public:
  std::vector<Option> options();
  /// Throws std::runtime_error if an option's value is unusable. Call it before the others.
  void validate();
  /// A budget whose clock starts now.
  Budget budget(std::atomic<int>* idle_threads = nullptr) const { return {seconds_, bytes_, idle_threads}; }

  /// Runs a search; giving up makes its verdict `unknown`. Memory is shared, so a search that runs out of it beside
  /// others may be innocent: it is run again alone.
  Verdict search(std::atomic<int>& idle_threads, const std::function<Verdict(Budget&)>& body);

 private:
  std::optional<double> seconds_;
  std::string memory_;
  std::size_t bytes_ = Budget::default_memory();

  std::mutex mutex_;
  std::condition_variable finished_;
  int running_ = 0;
  int waiting_to_run_alone_ = 0;  // Counts one that is running alone, too.
  long started_ = 0;
};

}  // namespace gamecert
