#pragma once

#include "exchange/pictures/png.h"
#include "map/grid.h"

namespace hexmap {

/// The number of elevation levels by which a heightmap's black and white may lie beyond the lowest and highest cell, to
/// make room for river channels and uneven ground.
inline constexpr int kHeightMargin = 2;

/// The text chunk in an exported heightmap PNG, by which importing it restores the map's size, layout and levels.
struct HeightmapMetadata {
  GridShape shape;
  ElevationRange levels;  ///< The elevation levels that the heightmap's black and white stand for.
  double hexPixels = 0;
};

std::string textOf(const HeightmapMetadata& note);
/// Returns the metadata that hexmap stored in an exported heightmap PNG, or nothing if there is none or the image has
/// since been cropped or scaled.
std::optional<HeightmapMetadata> heightNoteOf(const PngHeader& header);

}  // namespace hexmap
