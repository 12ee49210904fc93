#pragma once

#include "exchange/format.h"

namespace hexmap {

/// The name of the property in which an exported Tiled map embeds the map's own file, without its cells.
inline constexpr std::string_view kOwnFileProperty = "hexmap";
/// The id of the marker layer in an exported Tiled map. The terrain and the elevation have the ids before it.
inline constexpr int kMarkerLayerId = 3;

/// Reads a hexagonal Tiled map in XML or JSON. The first visible tile layer becomes the terrain. A layer with the name
/// and tile properties of a cell layer, such as water, becomes that layer, and the others become fields. Objects become
/// markers. Hidden objects become secret, and so do hidden fields that hexmap did not export.
Result<LoadedMap> readTiled(const Import& file, const Progress& progress);

}  // namespace hexmap
