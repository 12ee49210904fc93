#pragma once

#include "exchange/format.h"

namespace hexmap {

/// The property of a Tiled map of ours that holds the map's own file, without its cells.
inline constexpr std::string_view kOwnFileProperty = "hexmap";
/// The id of its layer of markers, which comes after those of the terrain and the elevation.
inline constexpr int kMarkerLayerId = 3;

/// Reads a hexagonal Tiled map in XML or JSON. The first visible tile layer is the terrain, one that is named and
/// marked as one of our layers is that, and the others are fields. Objects are markers. Hidden objects, and hidden
/// fields not ours, are secret.
Result<Loaded> readTiled(const Import& file, const Progress& progress);

}  // namespace hexmap
