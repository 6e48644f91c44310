// Polyominoes, and any other finite set of grid points, up to shifts.
#pragma once

#include <string>
#include <vector>

#include "model/value.hpp"

namespace gamecert {

/// Sorted points whose least coordinate on each axis is 0.
using Shape = std::vector<Point>;

Shape normalised(Shape shape);
/// Every different turned or mirrored copy, sorted.
std::vector<Shape> orientations(const Shape& shape, int dimensions);
/// Reads a name, a drawing or a list of coordinates.
Shape read_shape(const Value& value, int dimensions);
/// Its name if it has one, or else its coordinates.
std::string describe(const Shape& shape, int dimensions);

}  // namespace gamecert
