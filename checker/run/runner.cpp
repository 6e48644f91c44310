#include "checker/run/runner.hpp"

#include <fmt/core.h>

#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <set>
#include <thread>

#include "checker/run/output.hpp"
#include "model/error.hpp"
#include "model/text.hpp"

namespace gamecert {
namespace {

namespace fs = std::filesystem;

class Scheduler {
 public:
  Scheduler(const std::vector<std::string>& files, const Settle& settle, Listener& listener)
      : settle_(settle), listener_(listener) {
    Library library;
    for (const std::string& file : files) {
      Report& report = reports_.emplace_back(Report{file, nullptr, {}});
      try {
        report.claim = library.read(file);
        enqueue(report.claim).requested = true;
      } catch (const FileError& error) {
        report.verdict = {Status::error, error.what()};
      } catch (const std::exception& error) {
        report.verdict = {Status::error, FileError({file}, error.what()).what()};
      }
    }
  }

  std::vector<Report> run(int threads) {
    const int workers = std::min(threads, static_cast<int>(waiting_.size()));
    idle_threads_ = threads - workers;
    publish();
    std::vector<std::thread> pool;
    for (int i = 1; i < workers; ++i) pool.emplace_back([this] { work(); });
    work();
    for (std::thread& thread : pool) thread.join();
    return std::move(reports_);
  }

 private:
  struct Entry {
    bool requested = false;
    bool done = false;
    Report report;
  };

  /// Puts the claim in the queue after those it cites.
  Entry& enqueue(const std::shared_ptr<const Claim>& claim) {
    const auto [entry, is_new] = entries_.try_emplace(claim.get());
    if (is_new) {
      for (const std::shared_ptr<const Claim>& cited : claim->uses) enqueue(cited);
      entry->second.report.claim = claim;
      waiting_.push_back(claim.get());
    }
    return entry->second;
  }

  void work() {
    const auto ready = [&](const Claim* claim) {
      return std::all_of(claim->uses.begin(), claim->uses.end(),
                         [&](auto& cited) { return entries_.at(cited.get()).done; });
    };
    std::unique_lock lock(mutex_);
    while (!waiting_.empty()) {
      const auto next = std::find_if(waiting_.begin(), waiting_.end(), ready);
      if (next == waiting_.end()) {
        changed_.wait(lock);
        continue;
      }
      Entry& entry = entries_.at(*next);
      waiting_.erase(next);
      listener_.started(entry.report.claim->path);
      lock.unlock();
      measure(entry);
      lock.lock();
      entry.done = true;
      publish();
      changed_.notify_all();
    }
    ++idle_threads_;
  }

  void measure(Entry& entry) {
    Report& report = entry.report;
    const auto start = std::chrono::steady_clock::now();
    try {
      report.verdict = judge(*report.claim, entry.requested);
    } catch (const FileError& error) {
      report.verdict = {Status::error, error.what()};
    } catch (const std::exception& error) {
      report.verdict = {Status::unknown, fmt::format("stopped: {}", error.what())};
    }
    report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    std::error_code missing;
    const std::uintmax_t bytes = fs::file_size(certificate_path(report.claim->path), missing);
    report.certificate_bytes = missing ? 0 : bytes;
  }

  Verdict judge(const Claim& claim, bool requested) {
    for (const std::shared_ptr<const Claim>& cited : claim.uses) {
      const Status status = entries_.at(cited.get()).report.verdict.status;
      if (status != Status::proved)
        return {Status::unknown, fmt::format("it cites {}, which is {}", cited->path, name(status))};
    }
    return settle_({claim, requested, idle_threads_});
  }

  /// Passes on the reports that are settled and have none open before them.
  void publish() {
    for (; published_ < reports_.size(); ++published_) {
      Report& report = reports_[published_];
      if (report.claim) {
        Entry& entry = entries_.at(report.claim.get());
        if (!entry.done) return;
        entry.report.path = report.path;
        report = entry.report;
      }
      listener_.settled(report);
    }
  }

  const Settle& settle_;
  Listener& listener_;
  std::vector<Report> reports_;
  std::size_t published_ = 0;
  std::map<const Claim*, Entry> entries_;
  std::vector<const Claim*> waiting_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<int> idle_threads_ = 0;
};

/// Leaves out hidden names and links to folders. A folder that cannot be listed is given as a file, and so is an error.
void list_folder(const fs::path& folder, std::set<std::string>& files) {
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    std::error_code unknown_type;
    if (entry.path().filename().string().starts_with('.')) continue;
    if (entry.is_directory(unknown_type)) {
      if (!entry.is_symlink(unknown_type)) list_folder(entry.path(), files);
    } else if (lowercase(entry.path().extension().string()) == ".toml") {
      files.insert(entry.path());
    }
  }
  if (error) files.insert(folder);
}

}  // namespace

std::vector<std::string> find_claim_files(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  std::set<std::string> seen;
  for (const std::string& path : paths) {
    std::set<std::string> found;
    // A pattern such as proofs/hex/strategy-* also matches certificates, which stand for their claims.
    std::error_code unknown_type;
    if (path.ends_with(".cert") && !fs::is_directory(path, unknown_type)) {
      found.insert(path.substr(0, path.size() - 4) + "toml");
    } else {
      list_folder(path, found);
    }
    for (const std::string& file : found) {
      if (seen.insert(identify_file(file)).second) files.push_back(file);
    }
  }
  return files;
}

std::vector<Report> settle_claims(const std::vector<std::string>& files, int threads, const Settle& settle,
                                  Listener& listener) {
  return Scheduler(files, settle, listener).run(threads);
}

std::vector<Option> Run::options() {
  return {{"PATH", &paths, "", "Claim files, or folders of them"},
          {"-j,--jobs", &threads, "N", "Threads in all (default: one for each core)"},
          {"--json", &json, "", "Print the results as JSON"},
          {"--junit", &junit, "FILE", "Also write the results as JUnit XML"}};
}

int Run::execute(const Settle& settle) const {
  constexpr int most_threads = 4096;
  const int count = threads.value_or(std::max(1, static_cast<int>(std::thread::hardware_concurrency())));
  if (count < 1 || count > most_threads) throw std::runtime_error(fmt::format("-j must be from 1 to {}", most_threads));
  if (lowercase(junit).ends_with(".toml") || lowercase(junit).ends_with(".cert"))
    throw std::runtime_error(fmt::format("--junit needs a file for its XML, and {} names a claim", junit));
  const std::vector<std::string> roots = paths.empty() ? std::vector<std::string>{"proofs"} : paths;
  const std::vector<std::string> files = find_claim_files(roots);
  Terminal terminal(files, !json);
  const std::vector<Report> reports = settle_claims(files, count, settle, terminal);
  terminal.finish(reports);
  if (json) fmt::print("{}\n", to_json(reports));
  if (!junit.empty()) write_junit(junit, reports);
  if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write the results");
  if (reports.empty()) throw std::runtime_error("no claim (.toml) was found in " + join(roots, ", "));
  int code = 0;
  for (const Report& report : reports)
    code = std::max(code, report.verdict.status == Status::error ? 2 : !report.as_expected());
  return code;
}

}  // namespace gamecert
