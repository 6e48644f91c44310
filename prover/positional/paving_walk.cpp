#include "prover/positional/paving_walk.hpp"

#include <climits>
#include <utility>

#include "prover/search/bits.hpp"

namespace gamecert::positional {

namespace {

constexpr std::size_t most_cells = 4096;
constexpr std::size_t most_candidates = 1 << 22;  // Summed over the sets.
constexpr std::size_t most_reweighted = 32;       // In one step.
constexpr int first_weight = 8;
constexpr int tabu_steps = 2;

}  // namespace

bool PavingWalk::set_up(const OpenSets& sets) {
  for (const Candidate& old : candidates_) candidate(old.first, old.second) = none;
  for (std::size_t i = 1; i < cells_.size(); ++i) local_[index(cells_[i])] = 0;
  cells_.assign(1, Cell{});
  candidates_.clear();
  targets_.clear();
  candidates_of_.clear();
  open_.clear();

  std::vector<int> members;
  for (int set = 0; set < sets.size(); ++set) {
    if (candidates_of_.size() > most_candidates) return false;
    Target& target = targets_.emplace_back();
    target.start = static_cast<int>(candidates_of_.size());
    members.assign(1, spare);
    for (Cell cell : sets[set]) {
      if (index(cell) >= static_cast<int>(local_.size())) local_.resize(index(cell) + 1);
      int& local = local_[index(cell)];
      if (local == 0) {
        if (cells_.size() > most_cells) return false;
        local = static_cast<int>(cells_.size());
        cells_.push_back(cell);
        candidate_at_.resize(std::max(candidate_at_.size(), cells_.size() * (cells_.size() + 1) / 2), none);
      }
      for (const int member : members) {
        int& number = candidate(member, local);
        if (number == none) {
          number = static_cast<int>(candidates_.size());
          candidates_.push_back({member, local});
        }
        candidates_[number].score += first_weight;
        ++candidates_[number].end;
        candidates_of_.push_back(number);
      }
      members.push_back(local);
    }
    target.end = static_cast<int>(candidates_of_.size());
    target.place = set;
    target.weight = first_weight;
    open_.push_back(set);
  }

  int start = 0;
  for (Candidate& pair : candidates_) {
    pair.start = start;
    start += std::exchange(pair.end, start);
  }
  sets_of_.resize(start);
  for (int set = 0; set < sets.size(); ++set) {
    for (int i = targets_[set].start; i < targets_[set].end; ++i) sets_of_[candidates_[candidates_of_[i]].end++] = set;
  }
  holder_.assign(cells_.size(), none);
  work_ += candidates_of_.size() / 50;
  return true;
}

void PavingWalk::choose(int number) {
  Candidate& pair = candidates_[number];
  holder_[pair.first] = holder_[pair.second] = number;
  const int gain = pair.score;
  for (int i = pair.start; i < pair.end; ++i) {
    Target& target = targets_[sets_of_[i]];
    if (target.chosen == 0) {
      for (int j = target.start; j < target.end; ++j) candidates_[candidates_of_[j]].score -= target.weight;
      targets_[open_.back()].place = target.place;
      open_[target.place] = open_.back();
      open_.pop_back();
    } else if (target.chosen == 1) {
      candidates_[target.chosen_xor].score -= target.weight;
    }
    ++target.chosen;
    target.chosen_xor ^= number;
  }
  pair.score = gain;
}

void PavingWalk::drop(int number) {
  Candidate& pair = candidates_[number];
  holder_[pair.first] = holder_[pair.second] = none;
  pair.score = 0;
  for (int i = pair.start; i < pair.end; ++i) {
    Target& target = targets_[sets_of_[i]];
    --target.chosen;
    target.chosen_xor ^= number;
    if (target.chosen == 0) {
      for (int j = target.start; j < target.end; ++j) candidates_[candidates_of_[j]].score += target.weight;
      target.place = static_cast<int>(open_.size());
      open_.push_back(sets_of_[i]);
    } else if (target.chosen == 1) {
      candidates_[target.chosen_xor].score += target.weight;
    }
  }
}

/// The pair that gains most over what it breaks, the longest unchanged on a tie. One just dropped comes last.
int PavingWalk::best_in(const Target& target, int step) const {
  int best = none;
  std::pair best_merit{INT_MIN, 0};
  for (int i = target.start; i < target.end; ++i) {
    const Candidate& pair = candidates_[candidates_of_[i]];
    const bool recent = pair.changed > 0 && step - pair.changed <= tabu_steps;
    const std::pair merit{recent ? INT_MIN + 1 : pair.score - loss(pair.first) - loss(pair.second), -pair.changed};
    if (merit > best_merit) {
      best_merit = merit;
      best = candidates_of_[i];
    }
  }
  return best;
}

Paving PavingWalk::current() const {
  Paving paving;
  for (int cell = 0; cell < static_cast<int>(cells_.size()); ++cell) {
    if (holder_[cell] == none || candidates_[holder_[cell]].first != cell) continue;
    const Cell partner = cells_[candidates_[holder_[cell]].second];
    if (cell == spare) {
      paving.stone = partner;
    } else {
      paving.pairs.push_back({cells_[cell], partner});
    }
  }
  return paving;
}

std::optional<Paving> PavingWalk::find(const OpenSets& sets, int steps) {
  shortfall_ = sets.size();
  mean_shortfall_ = static_cast<float>(shortfall_);
  if (!set_up(sets)) {
    work_ += candidates_of_.size() / 50;
    return std::nullopt;
  }
  const auto local = [&](Cell cell) { return index(cell) < static_cast<int>(local_.size()) ? local_[index(cell)] : 0; };
  if (last_.stone && local(*last_.stone) != 0) choose(candidate(spare, local(*last_.stone)));
  for (const auto [first, second] : last_.pairs) {
    if (local(first) == 0 || local(second) == 0) continue;
    if (const int number = candidate(local(first), local(second)); number != none) choose(number);
  }

  for (int step = 1; step <= steps && !open_.empty(); ++step) {
    const int number = best_in(targets_[open_[mix(++work_) % open_.size()]], step);
    for (const int cell : {candidates_[number].first, candidates_[number].second}) {
      if (holder_[cell] == none) continue;
      candidates_[holder_[cell]].changed = step;
      drop(holder_[cell]);
    }
    choose(number);
    candidates_[number].changed = step;
    for (const int set : std::span(open_).first(std::min(open_.size(), most_reweighted))) {
      Target& target = targets_[set];
      ++target.weight;
      for (int i = target.start; i < target.end; ++i) ++candidates_[candidates_of_[i]].score;
    }
    shortfall_ = std::min(shortfall_, static_cast<int>(open_.size()));
    mean_shortfall_ += (static_cast<float>(open_.size()) - mean_shortfall_) * 3 / static_cast<float>(step + 2);
    // The more sets stay open, the sooner it gives up.
    if (step > sets.size() / 6 && long{shortfall_ - 1} * step > 6L * steps) break;
  }
  if (!open_.empty()) return std::nullopt;

  // Every cell left unpaired is a move of the opponent's that this paving answers too.
  for (int cell = 0; cell < static_cast<int>(cells_.size()); ++cell) {
    if (holder_[cell] != none && loss(cell) == 0) drop(holder_[cell]);
  }
  last_ = current();
  return last_;
}

}  // namespace gamecert::positional
