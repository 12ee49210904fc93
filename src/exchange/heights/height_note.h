#pragma once

#include "exchange/pictures/png.h"
#include "map/grid.h"

namespace hexmap {

/// How far black and white can lie beyond the levels of cells, to make room for channels and irregularity.
inline constexpr int kHeightMargin = 2;

/// What a heightmap that we export says of itself, so that it comes back as the map that it was.
struct HeightNote {
  GridShape shape;
  LevelRange levels;  ///< Of black and white.
  double hexPixels = 0;
};

std::string textOf(const HeightNote& note);
/// Nothing if the picture has none, or has been cropped or scaled since.
std::optional<HeightNote> heightNoteOf(const PngHeader& header);

}  // namespace hexmap
