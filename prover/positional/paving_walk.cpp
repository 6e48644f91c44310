#include "prover/positional/paving_walk.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

#include "model/effort.hpp"
#include "model/limits.hpp"
#include "prover/search/bits.hpp"
#include "prover/search/vectorised.hpp"

namespace gamecert::positional {
namespace {

constexpr int most_open_sets = 1 << 14;
constexpr std::size_t most_words = 1 << 20;  // Of the table of sets by cell.
constexpr int first_weight = 8;
constexpr int tabu_steps = 2;
constexpr int forbidden = 1 << 23;  // A loss that nothing makes up for.

// A step weighs all pairs and stones among a few cells of a set at once, one choice in each lane of a vector.
constexpr int cells_weighed = 7;
constexpr int lanes = 32;
constexpr int vectors = 4;
using Lanes = int __attribute__((vector_size(32)));

/// For each lane, a bit for each cell of its choice. The spare lanes have a cell that is never offered.
constexpr std::array<int, lanes> lane_cells = [] {
  std::array<int, lanes> cells{};
  cells.fill(1 << cells_weighed);
  for (int i = 0; i < cells_weighed; ++i) {
    for (int j = 0; j <= i; ++j) cells[i * (i + 1) / 2 + j] = 1 << i | 1 << j;
  }
  return cells;
}();

}  // namespace

bool PavingWalk::set_up(const Tally& tally, CellView free, int horizon) {
  const SetIndex& sets = tally.sets();
  for (std::size_t i = 1; i < cells_.size(); ++i) local_[index(cells_[i])] = nowhere;
  local_.resize(sets.board_size());
  cells_.assign(1, Cell{});
  numbers_.clear();
  memory_.resize(sets.size());
  std::size_t members = 0;
  for (int missing = 1; missing <= std::min(tally.largest(), horizon); ++missing) {
    tally.for_each(missing, [&](int set) {
      numbers_.push_back(set);
      members += missing;
    });
  }
  const int count = static_cast<int>(numbers_.size());
  mean_shortfall_ = static_cast<float>(count);
  work_ += 8 + count / 8;
  words_ = (count + 63) / 64;
  for (Cell cell{}; index(cell) < sets.board_size(); cell = Cell{index(cell) + 1}) {
    if (!free.contains(cell)) continue;
    local_[index(cell)] = static_cast<int>(cells_.size());
    cells_.push_back(cell);
  }
  targets_.clear();
  if (count > most_open_sets || cells_.size() * words_ > most_words) return false;

  through_.assign(cells_.size() * words_ + 1, 0);
  members_.resize(members + cells_weighed);
  starts_.resize(count + 1);
  int end = 0;
  for (int set = 0; set < count; ++set) {
    starts_[set] = end;
    for (Cell cell : sets.cells(numbers_[set])) {
      const int member = members_[end] = local(cell);
      end += member != nowhere ? 1 : 0;
      through_[member * words_ + set / 64] |= Word{1} << set % 64;
    }
  }
  starts_[count] = end;
  std::fill_n(through_.begin(), words_, 0);
  drop_supersets(count == 0 ? 0 : starts_[count] - starts_[count - 1]);
  return true;
}

// The sets are in order of size.
void PavingWalk::drop_supersets(int largest) {
  const int count = static_cast<int>(numbers_.size());
  wanted_.assign(words_, ~Word{0});
  if (count % 64 != 0) wanted_.back() = (Word{1} << count % 64) - 1;
  for (int set = 0; set < count && starts_[set + 1] - starts_[set] < largest; ++set) {
    if ((wanted_[set / 64] >> set % 64 & 1) == 0) continue;
    for (int word = set / 64; word < words_; ++word) {
      Word supersets = word == set / 64 ? ~Word{1} << set % 64 : ~Word{0};
      for (int i = starts_[set]; i < starts_[set + 1]; ++i) supersets &= through(members_[i])[word];
      wanted_[word] &= ~supersets;
    }
  }
  for (std::size_t row = 0; row + 1 < through_.size(); row += words_) {
    for (int word = 0; word < words_; ++word) through_[row + word] &= wanted_[word];
  }
}

void PavingWalk::join(int a, int b) {
  const int lower = std::min(a, b);
  places_[a].partner = b;
  places_[b].partner = a;
  int gain = 0;
  for (int word = 0; word < words_; ++word) {
    const Word sets = through(a)[word] & through(b)[word];
    open_[word] &= ~sets;
    for_each_bit(word, sets, [&](int set) {
      Target& target = targets_[set];
      const int was_open = -static_cast<int>(target.held == 0);
      target.weight += step_ & was_open;
      gain += target.weight & was_open;
      places_[target.lower_cells].loss -= target.weight & -static_cast<int>(target.held == 1);
      ++target.held;
      target.lower_cells ^= lower;
    });
  }
  places_[lower].loss = gain;
}

void PavingWalk::part(int cell) {
  const int partner = places_[cell].partner;
  if (partner == nowhere) return;
  const int lower = std::min(cell, partner);
  for (int word = 0; word < words_; ++word) {
    Word opened = 0;
    for_each_bit(word, through(cell)[word] & through(partner)[word], [&](int set) {
      Target& target = targets_[set];
      --target.held;
      target.lower_cells ^= lower;
      places_[target.lower_cells].loss += target.weight & -static_cast<int>(target.held == 1);
      target.weight -= step_ & -static_cast<int>(target.held == 0);
      opened |= Word{target.held == 0} << set % 64;
    });
    open_[word] |= opened;
  }
  places_[cell] = {nowhere, 0, partner, step_};
  places_[partner] = {nowhere, 0, cell, step_};
  if (cell == partner) *std::ranges::find(stones_, cell) = nowhere;
}

int PavingWalk::open_set(int number) const {
  int word = 0;
  for (; number >= std::popcount(open_[word]); ++word) number -= std::popcount(open_[word]);
  Word sets = open_[word];
  for (; number > 0; --number) sets &= sets - 1;
  return 64 * word + std::countr_zero(sets);
}

/// Makes the choice in the set that gains most over what it breaks. One that was just broken comes last.
void PavingWalk::mend(int set, std::uint64_t random) {
  const int size = starts_[set + 1] - starts_[set];
  const int offset =
      size > cells_weighed ? static_cast<int>((random >> 8 & 0xffff) * (size - cells_weighed + 1) >> 16) : 0;
  std::array<int, cells_weighed + 1> cells{};

#pragma GCC unroll 7
  for (int i = 0; i < cells_weighed; ++i) cells[i] = members_[starts_[set] + offset + i] & -static_cast<int>(i < size);

  std::array<Lanes, vectors> merit{};
  const auto for_lanes = [&](const auto& change) {
#pragma GCC unroll 4
    for (int i = 0; i < vectors; ++i) {
      Lanes own;
      std::memcpy(&own, &lane_cells[8 * i], sizeof own);
      change(merit[i], own);
    }
  };
  for (int word = 0; word < words_; ++word) {
    std::array<Word, cells_weighed> open;
    Word any = 0;
#pragma GCC unroll 7
    for (int i = 0; i < cells_weighed; ++i) any |= open[i] = through(cells[i])[word] & open_[word];
    for_each_bit(0, any, [&](int bit) {
      int shared = 0;
#pragma GCC unroll 7
      for (int i = 0; i < cells_weighed; ++i) shared |= static_cast<int>(open[i] >> bit & 1) << i;
      const int weight = targets_[64 * word + bit].weight + step_;
      for_lanes([&](Lanes& sum, const Lanes& own) { sum += ((own & ~shared) == 0) & weight; });
    });
  }
  int& stone = *std::ranges::min_element(stones_, {}, [&](int cell) { return loss(cell); });
  const int stone_loss = loss(stone);
  const int beyond = 1 << std::min(size, cells_weighed);
  for_lanes([&](Lanes& sum, const Lanes& own) {
    sum -= ((own >= beyond) & 2 * forbidden) + (((own & (own - 1)) == 0) & stone_loss);
  });
  int recent = 0;
#pragma GCC unroll 7
  for (int i = 0; i < cells_weighed; ++i) {
    const int lost = loss(cells[i]);
    for_lanes([&](Lanes& sum, const Lanes& own) { sum -= ((own & 1 << i) != 0) & lost; });
    recent |= static_cast<int>(step_ - places_[cells[i]].parted <= tabu_steps) << i;
  }
  for_each_bit(0, recent, [&](int i) {
    int partner = 0;
#pragma GCC unroll 7
    for (int j = 0; j < cells_weighed; ++j)
      partner |= static_cast<int>(cells[j] == places_[cells[i]].former_partner) << j;
    const int pair = partner == 0 ? 0 : partner | 1 << i;
    for_lanes([&](Lanes& sum, const Lanes& own) { sum -= (own == pair) & forbidden / 2; });
  });

  const int shuffle = static_cast<int>(random % lanes);
  Lanes lane{0, 1, 2, 3, 4, 5, 6, 7};
  Lanes top = Lanes{} + std::numeric_limits<int>::min();
  for_lanes([&](Lanes& sum, const Lanes&) {
    const Lanes rank = (sum > forbidden        ? forbidden
                        : sum < -4 * forbidden ? -4 * forbidden
                                               : sum) *
                           lanes +
                       (lane ^ shuffle);
    top = rank > top ? rank : top;
    lane += 8;
  });
  int best = top[0];
#pragma GCC unroll 8
  for (int i = 1; i < 8; ++i) best = std::max(best, top[i]);
  const auto chosen = static_cast<unsigned>(lane_cells[(best & (lanes - 1)) ^ shuffle]);
  const int a = cells[std::countr_zero(chosen) & cells_weighed];
  const int b = cells[(std::bit_width(chosen) - 1) & cells_weighed];
  if (a == b) part(stone);
  part(a);
  part(b);
  join(a, b);
  if (a == b) stone = a;
}

void PavingWalk::start(const Paving* from, int stones) {
  step_ = 0;
  places_.assign(std::bit_ceil(cells_.size()), {});
  for (const int number : numbers_) targets_.push_back({.weight = first_weight + static_cast<int>(memory_[number])});
  open_ = wanted_;
  stones_.assign(stones, nowhere);
  if (from == nullptr) return;
  for (std::size_t i = 0; i < std::min(stones_.size(), from->stones.size()); ++i) {
    stones_[i] = local(from->stones[i]);
    if (stones_[i] != nowhere) join(stones_[i], stones_[i]);
  }
  for (const auto [first, second] : from->pairs) {
    if (local(first) != nowhere && local(second) != nowhere) join(local(first), local(second));
  }
}

bool PavingWalk::walk(float patience, int length) {
  // A paving spares the search a walk for each move that matters to the opponent.
  float spared = 0;
  for (int cell = 1; cell < std::ssize(cells_); ++cell)
    spared += std::any_of(through(cell), through(cell + 1), std::identity{}) ? patience : 0;
  int shortfall = unlimited;
  for (int stretch = 0;; ++step_) {
    int open = 0;
    for (const Word word : open_) open += std::popcount(word);
    if (open == 0) return true;
    shortfall = std::min(shortfall, open);
    mean_shortfall_ += (static_cast<float>(open) - mean_shortfall_) * 3 / static_cast<float>(step_ + 3);
    if (step_ == Patience::start_of(stretch)) {
      spend(std::size_t{64} * words_ * step_);
      const bool first_cover = shortfall > 2 && 6 * step_ < std::ssize(numbers_);
      if (length == 0 && !first_cover && !patience_.goes_on(stretch, shortfall, spared)) return false;
      ++stretch;
    }
    if (length > 0 && step_ == length) return false;
    const std::uint64_t random = mix(++dice_);
    mend(open_set(static_cast<int>((random >> 32) * open >> 32)), random);
  }
}

/// The sets that were hard here will be hard in the next position too.
void PavingWalk::remember_weights() {
  const float share = 0.1F / (1 + static_cast<float>(step_) / 100);
  for (int set = 0; set < std::ssize(numbers_); ++set) {
    float& memory = memory_[numbers_[set]];
    const int gained = weight(set) - first_weight - static_cast<int>(memory);
    memory = std::min(100.0F, 0.9F * memory + share * static_cast<float>(gained));
  }
}

/// Every cell left unpaired is a move of the opponent's that the paving answers too.
void PavingWalk::keep_paving() {
  last_.stones.clear();
  last_.pairs.clear();
  for (int cell = 1; cell < std::ssize(cells_); ++cell) {
    const int partner = places_[cell].partner;
    if (partner < cell) continue;
    if (loss(cell) == 0) {
      part(cell);
    } else if (partner == cell) {
      last_.stones.push_back(cells_[cell]);
    } else {
      last_.pairs.push_back({cells_[cell], cells_[partner]});
    }
  }
}

GAMECERT_VECTORISED const Paving* PavingWalk::run(const PavingTask& task, float patience, int length) {
  const auto& [tally, free, horizon, stones] = task;
  if (!set_up(tally, free, horizon)) return nullptr;
  // Weighing an old paving costs a fraction of a step.
  start(stock_.best_for(tally, free, horizon, 4 + static_cast<int>(mean_steps_)), stones);
  const bool paved = walk(patience, length);
  work_ += step_ * (4 + words_) / 6;
  if (length == 0) {
    patience_.finish(paved, step_);
    remember_weights();
  }
  mean_steps_ += (static_cast<float>(step_) - mean_steps_) / 128;
  keep_paving();
  stock_.add(tally.sets(), last_);
  return paved ? &last_ : nullptr;
}

int PavingWalk::hardness(Cell cell) const {
  int sum = 0;
  for (int word = 0; word < words_ && !targets_.empty(); ++word)
    for_each_bit(word, through(local(cell))[word], [&](int set) { sum += weight(set); });
  return sum;
}

}  // namespace gamecert::positional
