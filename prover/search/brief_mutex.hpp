// A mutex for locks that are held for microseconds, which is less than it takes a thread to sleep and wake.
#pragma once

namespace gamecert {

/// Wraps std::mutex or std::shared_mutex, and tries for a while before it sleeps.
template <class Mutex>
class BriefMutex {
 public:
  void lock() {
    if (!persist([this] { return mutex_.try_lock(); })) mutex_.lock();
  }
  void unlock() { mutex_.unlock(); }

  void lock_shared() {
    if (!persist([this] { return mutex_.try_lock_shared(); })) mutex_.lock_shared();
  }
  void unlock_shared() { mutex_.unlock_shared(); }

 private:
  template <class Attempt>
  static bool persist(Attempt attempt) {
    constexpr int tries = 20'000;
    for (int i = 0; i < tries; ++i) {
      if (attempt()) return true;
    }
    return false;
  }

  Mutex mutex_;
};

}  // namespace gamecert
