#pragma once

#include "chart/drawing.h"
#include "exchange/format.h"

namespace hexmap {

/// A place, or a region that has a note.
struct KeyEntry {
  Offset cell;
  Marker marker;
};

/// In the order of their hexes' numbers. Models without a name are left out.
std::vector<KeyEntry> keyOf(const Export& what);

/// Sets them with their notes, in columns, and hands over each page. `size` is in pixels of 300 to the inch.
void setKey(const Export& what, glm::dvec2 size, const std::function<void(const Drawing&)>& takePage);
/// How many pages `setKey` hands over. It stops counting soon after `most`.
std::size_t countKeyPages(const Export& what, glm::dvec2 size, std::size_t most);
inline constexpr double kKeyPixelsPerInch = 300;

}  // namespace hexmap
