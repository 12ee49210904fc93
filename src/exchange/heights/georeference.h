#pragma once

#include <glm/glm.hpp>

#include "exchange/heights/height_file.h"

namespace hexmap {

/// Where the pixels of a height file lie on the Earth. In each vector, x points east and y north.
struct Georeference {
  glm::dvec2 corner{};            ///< The position of the first pixel's outer corner.
  glm::dvec2 alongRow{1, 0};      ///< The step from a pixel to the next one in its row.
  glm::dvec2 alongColumn{0, -1};  ///< The step from a row to the next row.
  bool inDegrees = false;         ///< Whether x is longitude and y latitude. Otherwise both have one unit of length.
};

/// Turns or mirrors the file so that north is up and east is right, and sets its `pixelAspect`. A grid that is askew
/// stays so, with a warning. A georeference that gives pixels no area is ignored.
Result<HeightFile> withNorthUp(HeightFile file, Georeference place, const Progress& progress);

}  // namespace hexmap
