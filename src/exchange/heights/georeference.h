#pragma once

#include <glm/glm.hpp>

#include "exchange/heights/height_file.h"

namespace hexmap {

/// Where the pixels of a height file lie on the Earth. In each vector, x points east and y north.
struct Georeference {
  glm::dvec2 corner{};            ///< The geographic position of the first pixel's outer corner.
  glm::dvec2 alongRow{1, 0};      ///< The geographic offset from one pixel to the next in its row.
  glm::dvec2 alongColumn{0, -1};  ///< The geographic offset from one row of pixels to the next.
  /// Whether x is longitude and y latitude. Otherwise both are lengths in the same unit.
  bool inDegrees = false;
};

/// Rotates or mirrors a heightmap so that north is up and east is right, and sets its `pixelAspect`. Any rotation that
/// remains after quarter turns causes a warning. A georeference that gives pixels no area is ignored.
Result<HeightFile> withNorthUp(HeightFile file, Georeference place, const Progress& progress);

}  // namespace hexmap
