#pragma once

#include "chart/drawing.h"
#include "exchange/format.h"

namespace hexmap {

/// One entry in the printed list of places: a marker, or a region that has a note.
struct PlaceListEntry {
  Offset cell;
  Marker marker;
};

/// Returns the entries of an export's list of places, in the order of their hex numbers. Markers that only place a 3D
/// model, with no name or note, are left out.
std::vector<PlaceListEntry> placeListOf(const ExportRequest& what);

/// Typesets the map's places with their notes, in columns, and calls `takePage` for each page. `size` is the page's
/// text area in pixels, at 300 to the inch.
void typesetPlaceList(const ExportRequest& what, glm::dvec2 size, const std::function<void(const Drawing&)>& takePage);
/// Returns how many pages the printed list of places takes. Counting stops soon after `most` pages.
std::size_t countPlaceListPages(const ExportRequest& what, glm::dvec2 size, std::size_t most);
inline constexpr double kKeyPixelsPerInch = 300;

}  // namespace hexmap
