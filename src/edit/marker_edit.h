#pragma once

#include <optional>

#include "edit/symmetry.h"
#include "map/map.h"

namespace hexmap {

/// Returns the index of the last marker on `cell`, if there is one.
std::optional<int> markerAt(const Map& map, Offset cell);

/// Returns the given marker indices and those of the markers' symmetric counterparts, in ascending order. A counterpart
/// stands on a mirrored or rotated copy of a marker's hex. If several markers stand there, the one with the same name
/// and model is chosen.
std::vector<int> withTwins(const Map& map, std::span<const int> indices, const Symmetry& symmetry);

/// Appends markers, which must be on the map. It fails if the map would have too many.
Result<Map> addMarkers(Map map, const Markers& markers);

/// Applies `change` to the markers at `indices`, which must not repeat.
Map changeMarkers(Map map, std::span<const int> indices, const std::function<void(Marker&)>& change);

/// Puts a marker on each of `cells` that has none. If one of the cells already has a marker, the new markers copy it.
/// Otherwise they get `details` and a new name.
Result<Map> placeMarkers(const Map& map, const CellSet& cells, const MarkerDetails& details = {});

/// Replaces the marker at `index`, and applies the same changes to the markers `others`, which keep the rest of their
/// data. Their notes are changed only if they equalled this marker's old note. A public marker never gets the name of a
/// secret one.
Map replaceMarker(Map map, int index, Marker marker, std::span<const int> others = {});

/// Turns markers into players' starting positions, with the lowest unused player numbers. If `starts` is false, it
/// removes their player numbers.
Map setStarts(Map map, std::span<const int> indices, bool starts);

/// Moves a marker, and moves its symmetric counterparts to match. A counterpart that would leave the map is not moved.
Map moveMarker(Map map, int index, Offset to, const Symmetry& symmetry);

/// Deletes the markers at `indices`, which must be in ascending order.
Map deleteMarkers(Map map, std::span<const int> indices);

/// Returns a marker's details with its 3D model rotated to match a rotation or reflection of the hex grid.
MarkerDetails turnedDetails(MarkerDetails details, Layout layout, HexTransform transform);

/// Places a 3D model on `cell`, and on each of that cell's symmetric copies among `cells`. It replaces the same model
/// there, and leaves other models. If `details` names no model, this instead erases from `cells` the markers that only
/// show a model.
Result<Map> placeModel(Map map, const CellSet& cells, Offset cell, const MarkerDetails& details,
                       const Symmetry& symmetry);

}  // namespace hexmap
