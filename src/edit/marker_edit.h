#pragma once

#include <optional>

#include "edit/symmetry.h"
#include "map/map.h"

namespace hexmap {

/// The index of the last marker on `cell`.
std::optional<int> markerAt(const Map& map, Offset cell);

/// The indices of those markers and of their twins, in rising order. A marker's twin stands on an image of its hex
/// under the symmetry. If several markers stand there, it is the one with the same name and model.
std::vector<int> withTwins(const Map& map, std::span<const int> indices, const Symmetry& symmetry);

/// Appends markers, which must be on the map, if there is room.
Result<Map> addMarkers(Map map, const Markers& markers);

/// Applies `change` to the markers at `indices`, which must not repeat.
Map changeMarkers(Map map, std::span<const int> indices, const std::function<void(Marker&)>& change);

/// Puts twins on those of `cells` that have no marker: of one that stands on another of them, or else of a new one.
Result<Map> placeMarkers(const Map& map, const CellSet& cells, const MarkerDetails& details = {});

/// The `others` get the same change, and keep whatever else they have of their own. A note that differs from this
/// marker's is never replaced, and a public marker never gets the name of a secret one.
Map replaceMarker(Map map, int index, Marker marker, std::span<const int> others = {});

/// Gives those of the markers that are no start yet the lowest free numbers as their "player", or takes that from all.
Map setStarts(Map map, std::span<const int> indices, bool starts);

/// Moves a marker, and those that stand on its images, as far as they stay on the map.
Map moveMarker(Map map, int index, Offset to, const Symmetry& symmetry);

/// `indices` must rise.
Map deleteMarkers(Map map, std::span<const int> indices);

/// With its model facing the way that it does after a turn or a mirror.
MarkerDetails turnedDetails(MarkerDetails details, Layout layout, HexTransform transform);

/// Puts a model in `cell`, and in each of its images among `cells`. It takes the place of the same model there, and
/// joins any other. If `details` has no model, this removes the bare models from `cells` instead.
Result<Map> placeModel(Map map, const CellSet& cells, Offset cell, const MarkerDetails& details,
                       const Symmetry& symmetry);

}  // namespace hexmap
