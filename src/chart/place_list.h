#pragma once

#include "chart/drawing.h"
#include "exchange/format.h"

namespace hexmap {

/// One entry in the printed list of places: a marker, or a region that has a note.
struct PlaceListEntry {
  Offset cell;
  Marker marker;
};

/// Returns the list of places in the order of their hex numbers. Models without a name are left out.
std::vector<PlaceListEntry> placeListOf(const Export& what);

/// Typesets the list of places with their notes, in columns, and hands over each page. `size` is in pixels, at 300 to
/// the inch.
void typesetPlaceList(const Export& what, glm::dvec2 size, const std::function<void(const Drawing&)>& takePage);
/// Returns how many pages `typesetPlaceList` would hand over. Counting stops soon after `most`.
std::size_t countPlaceListPages(const Export& what, glm::dvec2 size, std::size_t most);
inline constexpr double kKeyPixelsPerInch = 300;

}  // namespace hexmap
