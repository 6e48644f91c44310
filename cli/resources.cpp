#include "cli/resources.hpp"

#include <charconv>
#include <cmath>

#include "model/error.hpp"
#include "model/text.hpp"

namespace gamecert {

std::optional<std::size_t> parse_size(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed);
  const std::string unit = lowercase(trim(text.substr(end - text.data())));
  const std::size_t power = unit.empty() ? 0 : std::string_view("bkmgt").find(unit[0]);
  if (error != std::errc() || power == std::string_view::npos) return std::nullopt;
  if (unit.size() > 1 && (power == 0 || (unit.substr(1) != "b" && unit.substr(1) != "ib"))) return std::nullopt;
  const double bytes = std::ldexp(number, 10 * static_cast<int>(power));
  return bytes >= 1 && bytes < 0x1p62 ? std::optional(static_cast<std::size_t>(bytes)) : std::nullopt;
}

std::vector<Option> Resources::options() {
  return {
      {"--timeout", &seconds_, "SECONDS", "Give up on a claim after this long (default: never)"},
      {"--memory", &memory_, "SIZE", "Give up on a claim that needs more, such as 512M or 4G (default: 3/4 of RAM)"}};
}

void Resources::validate() {
  if (seconds_ && !(*seconds_ > 0)) throw std::runtime_error("--timeout must be a positive number of seconds");
  const std::optional<std::size_t> bytes = memory_.empty() ? bytes_ : parse_size(memory_);
  if (!bytes) throw std::runtime_error("--memory must be a size, such as 512M or 4G");
  bytes_ = *bytes;
}

Verdict Resources::search(std::atomic<int>& idle_threads, const std::function<Verdict(Budget&)>& body) {
  std::unique_lock lock(mutex_);
  for (bool alone = false;; alone = true) {
    finished_.wait(lock, [&] { return alone ? running_ == 0 : waiting_to_run_alone_ == 0; });
    const bool had_company = ++running_ > 1;
    const long ticket = ++started_;
    lock.unlock();
    Budget allowed = budget(&idle_threads);
    Verdict verdict;
    bool out_of_memory = false;
    try {
      verdict = body(allowed);
    } catch (const std::bad_alloc&) {
      verdict.message = "the machine has no more memory to give";
      out_of_memory = true;
    } catch (const FileError& flaw) {
      verdict = {Status::error, flaw.what()};
    } catch (const std::exception& reason) {
      verdict.message = reason.what();
      out_of_memory = allowed.ran_out_of_memory();
    }
    return_freed_memory();
    lock.lock();
    --running_;
    const bool again = out_of_memory && !alone && (had_company || started_ != ticket);
    waiting_to_run_alone_ += again - alone;
    finished_.notify_all();
    if (!again) return verdict;
  }
}

}  // namespace gamecert
