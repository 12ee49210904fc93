#pragma once

#include "exchange/format.h"

namespace hexmap {

/// The name of the property in which an exported Tiled map embeds a `.hexmap` copy of the map, without its cells.
inline constexpr std::string_view kOwnFileProperty = "hexmap";
/// The id of the marker layer in an exported Tiled map. The terrain and elevation layers have the ids 1 and 2.
inline constexpr int kMarkerLayerId = 3;

/// Reads a hexagonal Tiled map in XML or JSON. The tile layer named "terrain", or else the first visible one, becomes
/// the terrain. A layer that matches built-in cell data, such as water, by its name and tile properties becomes that
/// data. Other layers become user-defined data fields, and objects become markers. Hidden objects become secret, and so
/// do hidden fields that hexmap did not export.
Result<LoadedMap> readTiled(const ImportRequest& file, const Progress& progress);

}  // namespace hexmap
