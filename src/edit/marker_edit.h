#pragma once

#include <optional>

#include "edit/symmetry.h"
#include "map/map.h"

namespace hexmap {

/// The index of the last marker on `cell`.
std::optional<int> markerAt(const Map& map, Offset cell);

/// Appends markers, which must be on the map, if there is room.
Result<Map> addMarkers(Map map, const Markers& markers);

/// Appends a numbered marker on each of `cells`.
Result<Map> placeMarkers(const Map& map, const CellSet& cells);

Map replaceMarker(Map map, int index, Marker marker);

/// Moves a marker, and those that stand on its images, as far as they stay on the map.
Map moveMarker(Map map, int index, Offset to, const Symmetry& symmetry);

Map deleteMarker(Map map, int index);

}  // namespace hexmap
