#pragma once

#include <optional>

#include "edit/symmetry.h"
#include "map/map.h"

namespace hexmap {

/// Returns the index of the last marker on `cell`, if there is one.
std::optional<int> markerAt(const Map& map, Offset cell);

/// Returns the given markers' indices and those of their twins, in rising order. A marker's twin stands on a symmetric
/// copy of its hex. If several markers stand there, the twin is the one with the same name and model.
std::vector<int> withTwins(const Map& map, std::span<const int> indices, const Symmetry& symmetry);

/// Appends markers, which must be on the map. It fails if the map would have too many.
Result<Map> addMarkers(Map map, const Markers& markers);

/// Applies `change` to the markers at `indices`, which must not repeat.
Map changeMarkers(Map map, std::span<const int> indices, const std::function<void(Marker&)>& change);

/// Puts a marker on each of `cells` that has none. It is a copy of a marker on another of those cells, or else a new
/// one.
Result<Map> placeMarkers(const Map& map, const CellSet& cells, const MarkerDetails& details = {});

/// Replaces the marker at `index`. The markers `others` get the same changes, and keep the rest of their own data. A
/// note that differs from this marker's is never replaced, and a public marker never gets the name of a secret one.
Map replaceMarker(Map map, int index, Marker marker, std::span<const int> others = {});

/// Makes markers into players' starting positions with the lowest free player numbers, or removes their numbers if
/// `starts` is false.
Map setStarts(Map map, std::span<const int> indices, bool starts);

/// Moves a marker, and its twins on the symmetric hexes, as long as they stay on the map.
Map moveMarker(Map map, int index, Offset to, const Symmetry& symmetry);

/// Deletes the markers at `indices`, which must be in rising order.
Map deleteMarkers(Map map, std::span<const int> indices);

/// Returns a marker's details with its model rotated to match a turn or a mirror of the map.
MarkerDetails turnedDetails(MarkerDetails details, Layout layout, HexTransform transform);

/// Puts a model on `cell`, and on each of its symmetric copies among `cells`. It replaces the same model there, and
/// stands beside any other. If `details` has no model, the markers that are only models are removed from `cells`
/// instead.
Result<Map> placeModel(Map map, const CellSet& cells, Offset cell, const MarkerDetails& details,
                       const Symmetry& symmetry);

}  // namespace hexmap
