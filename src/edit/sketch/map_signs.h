#pragma once

#include "edit/sketch/raster.h"

namespace hexmap {

/// A small drawing that stands for something on a sketched map.
struct MapSign {
  enum class Kind : std::uint8_t { kNone, kPeak, kTree, kThicket };

  Kind kind = Kind::kNone;
  CellRect box;
  std::vector<Offset> pixels;
};

/// The peaks, trees and scribbled thickets among the lines of a sketch. A letter can have the shape of a peak or a
/// tree, so a shape counts only if most of the small shapes near it are signs too.
std::vector<MapSign> signsAmong(const PixelMask& lines);

}  // namespace hexmap
