#include "model/board.hpp"

#include <fmt/core.h>

#include "model/limits.hpp"
#include "model/text.hpp"

namespace gamecert {

double Box::volume() const { return static_cast<double>(extent(0)) * extent(1) * extent(2); }

bool Box::contains(Point p) const {
  return low.x <= p.x && p.x <= high.x && low.y <= p.y && p.y <= high.y && low.z <= p.z && p.z <= high.z;
}

Box Box::grown_to(Point p) const {
  return {{std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)},
          {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)}};
}

std::optional<Point> parse_point(std::string_view text, int dimensions) {
  const std::string lower = lowercase(trim(text));
  std::vector<std::string_view> parts = split(lower, ',');
  Point point;
  int axis = 0;
  if (parts.size() == 1) {
    for (; !parts[0].empty() && parts[0][0] >= 'a' && parts[0][0] <= 'z'; parts[0].remove_prefix(1)) {
      point.x = point.x * 26 + parts[0][0] - 'a' + 1;
      if (point.x > limits::coordinate) return std::nullopt;
    }
    if (point.x == 0 || parts[0].starts_with('-')) return std::nullopt;
    axis = 1;
  }
  if (axis + static_cast<int>(parts.size()) != dimensions) return std::nullopt;
  for (const std::string_view part : parts) {
    const std::optional<int> number = parse_int(trim(part));
    if (!number || *number < -limits::coordinate || *number > limits::coordinate) return std::nullopt;
    point[axis++] = *number;
  }
  return point;
}

std::string coordinates(Point p, int dimensions) {
  return dimensions == 3 ? fmt::format("{},{},{}", p.x, p.y, p.z) : fmt::format("{},{}", p.x, p.y);
}

std::string column_name(int column) {
  std::string letters;
  for (; column > 0; column = (column - 1) / 26) letters.insert(0, 1, static_cast<char>('a' + (column - 1) % 26));
  return letters;
}

Board::Board(std::vector<std::string> names)
    : size_(static_cast<int>(names.size())), cells_(CellSet::first(size_)), names_(std::move(names)) {
  for (const Cell cell : cells_) by_name_.emplace(names_[index(cell)], cell);
}

Board::Board(Layout layout, Box box, int dimensions)
    : layout_(layout),
      box_(box),
      dimensions_(dimensions),
      size_(static_cast<int>(box.volume())),
      cells_(CellSet::first(size_)) {}

Point Board::point(Cell cell) const {
  const int row = index(cell) / box_.extent(0);
  return box_.low + Point{index(cell) % box_.extent(0), row % box_.extent(1), row / box_.extent(1)};
}

std::optional<Cell> Board::at(Point point) const {
  if (layout_ == Layout::named || !box_.contains(point)) return std::nullopt;
  const Point offset = point - box_.low;
  return Cell{offset.x + box_.extent(0) * (offset.y + box_.extent(1) * offset.z)};
}

std::optional<Cell> Board::find(std::string_view name) const {
  if (layout_ != Layout::named) {
    const std::optional<Point> point = parse_point(name, dimensions_);
    return point ? at(*point) : std::nullopt;
  }
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? std::nullopt : std::optional(found->second);
}

std::string Board::name(Cell cell) const {
  if (layout_ == Layout::named) return names_[index(cell)];
  const Point p = point(cell);
  if (dimensions_ == 3 || box_.low.x < 1 || box_.low.y < 1) return coordinates(p, dimensions_);
  return column_name(p.x) + std::to_string(p.y);
}

std::string Board::names(const CellSet& cells) const {
  std::vector<std::string> list;
  for (const Cell cell : cells) list.push_back(quoted_if_odd(name(cell)));
  return join(list, " ");
}

CellSet Board::carry(const CellSet& cells, const Board& from) const {
  if (layout_ == Layout::named) return cells;
  CellSet carried;
  for (const Cell cell : cells) carried.insert(at(from.point(cell)).value());
  return carried;
}

}  // namespace gamecert
