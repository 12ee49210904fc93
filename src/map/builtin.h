#pragma once

#include <vector>

#include "map/map.h"

namespace hexmap {

struct NamedPalette {
  const char* name;
  Palette palette;
};

/// The first is the default. Each starts with the ground that a blank map should have.
std::vector<NamedPalette> builtinPalettes();

/// Which cells of its rectangle a board has: all, or those of the largest such shape around the middle cell.
enum class Outline : std::uint8_t { kRectangle, kHexagon, kCircle };

/// A level map of the default palette's first colour.
Map blankMap(GridShape shape, Outline outline = Outline::kRectangle);

/// Of the rectangle that holds a hexagon with that many cells around its middle one.
constexpr int sideForRadius(int radius) { return (2 * radius) + 1; }

}  // namespace hexmap
