#pragma once

#include <optional>

#include "edit/sketch/raster.h"
#include "map/sprite.h"

namespace hexmap {

/// What a pixel of a hand-drawn map shows. `kPaint` is a coloured area, which becomes the terrain of the nearest
/// colour.
enum class SketchFeature : std::uint8_t { kLand, kSea, kForest, kMountains, kPaint };

/// The interpretation of a hand-drawn map, which says for each pixel whether it is land, sea, forest, mountains or
/// paint.
struct InterpretedSketch {
  int step = 1;  ///< The sketch was downsampled by this factor, across and down, for the analysis.
  Raster<SketchFeature> meanings;
  Raster<Colour> paint;  ///< The colour of each sketch pixel that is classified as `kPaint`.
};

/// Interprets a hand-drawn map, or returns nothing if the picture is not one. At least a third of the picture must be
/// pale paper, and something must be drawn on it. Dark lines on a transparent background are accepted too.
std::optional<InterpretedSketch> readSketch(const RgbaImage& picture);

/// Returns whether people would take an area of this colour on a map for water.
bool looksLikeWater(Colour colour);

}  // namespace hexmap
