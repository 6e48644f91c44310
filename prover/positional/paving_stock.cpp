#include "prover/positional/paving_stock.hpp"

#include <algorithm>

#include "model/limits.hpp"
#include "prover/search/vectorised.hpp"

namespace gamecert::positional {

void PavingStock::add(const SetIndex& sets, const Paving& paving) {
  constexpr int most_items = 512;
  constexpr int words_in_all = 1 << 16;
  const int capacity = std::clamp(words_in_all / (2 * sets.words() + sets.board_size() + 1), 1, most_items);
  if (std::ssize(items_) < capacity) {
    newest_ = items_.size();
    items_.emplace_back();
  } else {
    newest_ = (newest_ + 1) % items_.size();
  }
  Item& item = items_[newest_];
  item.paving = paving;
  item.paired.assign((sets.board_size() + 63) / 64, 0);
  item.partner.resize(sets.board_size());
  item.bare = sets.all();
  item.once.assign(sets.words(), 0);
  const auto enter = [&](Pair pair) {
    item.partner[index(pair.first)] = pair.second;
    item.partner[index(pair.second)] = pair.first;
    for (const Cell cell : {pair.first, pair.second}) item.paired[index(cell) / 64] |= Word{1} << index(cell) % 64;
    sets.through(pair, [&](int word, Word both) {
      item.once[word] = (item.once[word] & ~both) | (item.bare[word] & both);
      item.bare[word] &= ~both;
    });
  };
  for (const Pair pair : paving.pairs) enter(pair);
  for (const Cell stone : paving.stones) enter({stone, stone});
}

// It misses a set that loses two pairs at once.
int PavingStock::open_sets(const Item& item, const SetIndex& sets, CellView free, int enough) {
  int open = 0;
  for (int word = 0; word < sets.words(); ++word) open += std::popcount(live_[word] & item.bare[word]);
  for (int i = 0; i < std::ssize(item.paired) && open < enough; ++i) {
    for_each_bit(i, item.paired[i] & ~free.word(i), [&](int cell) {
      sets.through({Cell{cell}, item.partner[cell]},
                   [&](int word, Word both) { open += std::popcount(both & live_[word] & item.once[word]); });
    });
  }
  return open;
}

GAMECERT_VECTORISED const Paving* PavingStock::best_for(const Tally& tally, CellView free, int horizon, int depth) {
  const SetIndex& sets = tally.sets();
  live_.resize(sets.words());
  for (int word = 0; word < sets.words(); ++word) live_[word] = tally.within(word, horizon);
  const Paving* best = nullptr;
  int fewest = unlimited;
  std::size_t place = newest_;
  for (int left = std::min(depth, static_cast<int>(items_.size())); left > 0 && fewest > 0; --left) {
    if (const int open = open_sets(items_[place], sets, free, fewest); open < fewest) {
      fewest = open;
      best = &items_[place].paving;
    }
    place = (place == 0 ? items_.size() : place) - 1;
    work_ += 2 + sets.words();
  }
  return best;
}

}  // namespace gamecert::positional
