// What the search asks about a position without searching it.
#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <utility>

#include "formats/supervision.hpp"
#include "model/effort.hpp"
#include "prover/positional/calculus.hpp"
#include "prover/positional/style.hpp"

namespace gamecert::positional {

template <int W>
class Judge {
 public:
  virtual ~Judge() = default;

  /// Turns to a position, of which the other functions then speak. Gives a proof for whoever has plainly succeeded.
  virtual StepRef<W> look_at(const State<W>& state) = 0;
  /// Turns back to a position that is open, to list more moves.
  virtual void turn_to(const State<W>& state) { look_at(state); }
  /// Narrows the mover's must-play by proofs for the opponent that would cover the position if he passed.
  virtual void add_threats(Bits<W>& /*must_play*/, Steps<W>& /*threats*/) {}
  /// Replaces the menaces among the threats, which answer every move in this position, by proofs.
  virtual void make_good(const State<W>& /*state*/, Steps<W>& /*threats*/) {}
  /// A proof that takes more work to find.
  virtual StepRef<W> look_closer() { return nullptr; }
  /// Lists some of the candidates, at least one, best first. The search asks again if these fail. Unless the
  /// mover is `threatened`, the list may hold a pass.
  virtual void list_moves(const Bits<W>& candidates, bool threatened, Moves& moves) = 0;
  /// A second opinion of the open moves of a position, below which the search has opened that many.
  virtual void reconsider(const State<W>& /*state*/, std::uint64_t /*positions*/, Moves& /*moves*/) {}

  /// The work done so far, in units of about a microsecond. Unlike time, it is the same in every run.
  std::uint64_t work = 0;
};

/// The judges of one search. A judge remembers the position he looks at, so each thread needs his own.
template <int W>
class Bench {
 public:
  using Factory = std::function<std::unique_ptr<Judge<W>>()>;

  /// A judge, for as long as this lives.
  class Seat {
   public:
    explicit Seat(Bench& bench) : bench_(bench) {
      const std::lock_guard lock(bench_.mutex_);
      if (bench_.idle_.empty()) bench_.idle_.push_back(bench_.make_());
      judge_ = std::move(bench_.idle_.back());
      bench_.idle_.pop_back();
    }
    Seat(const Seat&) = delete;
    ~Seat() {
      const Supervision none(nullptr);  // A destructor must not throw.
      const std::lock_guard lock(bench_.mutex_);
      bench_.work_ += std::exchange(judge_->work, 0);
      bench_.idle_.push_back(std::move(judge_));
    }
    Judge<W>* operator->() const { return judge_.get(); }

   private:
    Bench& bench_;
    std::unique_ptr<Judge<W>> judge_;
  };

  explicit Bench(Factory make) : make_(std::move(make)) {}
  /// Of all its judges. No search may be running.
  std::uint64_t work() const { return work_; }

 private:
  Factory make_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Judge<W>>> idle_;
  std::uint64_t work_ = 0;
};

}  // namespace gamecert::positional
