#pragma once

#include <optional>

#include "edit/sketch/raster.h"
#include "map/sprite.h"

namespace hexmap {

/// What a part of a sketch shows.
enum class Sketched : std::uint8_t { kLand, kSea, kForest, kMountains, kPaint };

/// A picture that was drawn on paper, with a meaning for the paper and for the lines on it.
struct PaperSketch {
  int step = 1;  ///< The picture's pixels for each pixel of the rasters, across and down.
  Raster<Sketched> meanings;
  Raster<Colour> paint;  ///< The colour, where the meaning is `kPaint`.
};

/// Nothing if the picture is no sketch: it must have something drawn on it, and a third of it must be pale paper. Dark
/// lines on a transparent ground are a sketch too.
std::optional<PaperSketch> readSketch(const Sprite& picture);

/// Whether people would take an area of this colour for water.
bool looksLikeWater(Colour colour);

}  // namespace hexmap
