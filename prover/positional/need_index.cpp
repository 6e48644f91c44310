#include "prover/positional/need_index.hpp"

#include <algorithm>
#include <utility>

#include "prover/search/bits.hpp"

namespace gamecert::positional {
namespace {

constexpr std::uint64_t empty_path = std::uint64_t{1} << 63;

std::uint64_t path_on(std::uint64_t path, Cell cell) { return mix(path + index(cell)) | empty_path; }
std::uint64_t bit_of(Cell cell) { return std::uint64_t{1} << index(cell) % 64; }

}  // namespace

std::size_t NeedIndex::place(std::uint64_t path) const {
  const std::size_t mask = nodes_.size() - 1;
  std::size_t i = path & mask;
  while (nodes_[i].path != path && nodes_[i].path != 0) i = (i + 1) & mask;
  return i;
}

void NeedIndex::grow() {
  for (const Node& node : std::exchange(nodes_, std::vector<Node>(2 * nodes_.size()))) {
    if (node.path != 0) nodes_[place(node.path)] = node;
  }
}

int NeedIndex::enter(std::span<const Cell> need, std::uint64_t age) {
  while (3 * (used_ + need.size() + 1) > 2 * nodes_.size()) grow();
  std::uint64_t path = empty_path;
  for (const Cell cell : need) prefetch(path = path_on(path, cell));
  const auto reach = [&](std::uint64_t at) {
    Node& node = nodes_[place(at)];
    used_ += node.path == 0 ? 1 : 0;
    node.path = at;
    node.end = age + 1;
    return &node;
  };
  Node* node = reach(empty_path);
  for (const Cell cell : need) {
    node->next_cells |= bit_of(cell);
    node = reach(path_on(node->path, cell));
  }
  if (node->need == no_need) node->need = needs_++;
  return node->need;
}

void NeedIndex::inside(std::span<const Cell> stones, Unread unread, std::vector<Found>& found) const {
  struct Branch {
    std::uint64_t path;
    int next;        // The first of the stones that may lead on.
    bool with_cell;  // The path holds the cell, so every step below is unread.
  };
  thread_local std::vector<Branch> queue;
  const auto at_cell = unread.cell ? std::ranges::find(stones, *unread.cell) : stones.end();
  const int cell = at_cell == stones.end() ? -1 : static_cast<int>(at_cell - stones.begin());
  found.clear();
  queue.assign(1, {empty_path, 0, false});
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Branch branch = queue[head];
    const Node& node = nodes_[place(branch.path)];
    const std::uint64_t from = branch.with_cell ? 0 : unread.from;
    if (node.end > from && node.need != no_need) found.push_back({node.need, from});
    for (int i = branch.next, end = node.end > from ? static_cast<int>(stones.size()) : cell + 1; i < end; ++i) {
      if ((node.next_cells & bit_of(stones[i])) == 0) continue;
      queue.push_back({path_on(branch.path, stones[i]), i + 1, branch.with_cell || i == cell});
      prefetch(queue.back().path);
    }
  }
}

void NeedIndex::equal_to(std::span<const Cell> stones, std::vector<Found>& found) const {
  std::uint64_t path = empty_path;
  for (const Cell cell : stones) path = path_on(path, cell);
  found.clear();
  if (const int need = nodes_[place(path)].need; need != no_need) found.push_back({need, 0});
}

}  // namespace gamecert::positional
