#pragma once

#include <optional>

#include "edit/symmetry.h"
#include "map/map.h"

namespace hexmap {

/// The index of the last marker on `cell`.
std::optional<int> markerAt(const Map& map, Offset cell);

std::optional<int> indexOfMarker(const Map& map, MarkerId id);

/// The markers that stand on the images of one: on each, the one of the same name if there are several.
std::vector<int> twinsOf(const Map& map, int index, const Symmetry& symmetry);

/// Appends markers, which must be on the map, if there is room.
Result<Map> addMarkers(Map map, const Markers& markers);

/// Puts twins on those of `cells` that have no marker: of one that stands on another of them, or else of a new one.
Result<Map> placeMarkers(const Map& map, const CellSet& cells);

/// Its twins get the same change of name or of properties, and keep whatever else they have of their own.
Map replaceMarker(Map map, int index, Marker marker, const Symmetry& symmetry = {});

/// Moves a marker, and those that stand on its images, as far as they stay on the map.
Map moveMarker(Map map, int index, Offset to, const Symmetry& symmetry);

/// With its twins.
Map deleteMarker(Map map, int index, const Symmetry& symmetry = {});

}  // namespace hexmap
