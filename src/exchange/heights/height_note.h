#pragma once

#include "exchange/pictures/png.h"
#include "map/grid.h"

namespace hexmap {

/// The number of levels by which a heightmap's black and white may lie beyond the cells' levels, to make room for river
/// channels and irregularity.
inline constexpr int kHeightMargin = 2;

/// The text chunk in an exported heightmap PNG, by which importing it restores the map's size, layout and levels.
struct HeightmapMetadata {
  GridShape shape;
  LevelRange levels;  ///< The levels that black and white stand for.
  double hexPixels = 0;
};

std::string textOf(const HeightmapMetadata& note);
/// Returns the PNG's note, or nothing if it has none or has been cropped or scaled since its export.
std::optional<HeightmapMetadata> heightNoteOf(const PngHeader& header);

}  // namespace hexmap
