#pragma once

#include <glm/glm.hpp>

#include "exchange/heights/height_file.h"

namespace hexmap {

/// Where the pixels of a file lie on the Earth. In each vector, x points east and y north.
struct Georeference {
  glm::dvec2 corner{};            ///< The outer corner of the first pixel.
  glm::dvec2 alongRow{1, 0};      ///< From a pixel to the next one in its row.
  glm::dvec2 alongColumn{0, -1};  ///< From a row to the next row.
  bool inDegrees = false;         ///< Whether x is longitude and y latitude. Otherwise both have one unit of length.
};

/// Turns or mirrors the file so that north is up and east is right, and sets its `pixelAspect`. A grid that is askew
/// stays so, with a warning. A georeference that gives pixels no area is ignored.
Result<HeightFile> withNorthUp(HeightFile file, Georeference place, const Progress& progress);

}  // namespace hexmap
