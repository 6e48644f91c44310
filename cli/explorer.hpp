// The opening explorer of `gamecert advantage --html`.
#pragma once

#include <string>

#include "advantage/openings.hpp"

namespace gamecert::advantage {

/// One page that needs nothing beside it. It holds every game of the position's size, and opens on this position
/// with this filter.
std::string explorer_page(const Archive& archive, const HexRecord& position, const Filter& filter);

}  // namespace gamecert::advantage
