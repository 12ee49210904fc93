#pragma once

#include "edit/sketch/raster.h"

namespace hexmap {

/// A symbol that was recognised in a hand-drawn map: a peak, a tree or a thicket.
struct SketchSymbol {
  enum class SketchSymbolKind : std::uint8_t { kNone, kPeak, kTree, kThicket };

  SketchSymbolKind kind = SketchSymbolKind::kNone;
  CellRect box;
  std::vector<Offset> pixels;
};

/// Finds the peaks, trees and scribbled thickets among the lines of a sketch. A letter can have the shape of a peak or
/// a tree, so a shape counts only if most of the small shapes near it are symbols too.
std::vector<SketchSymbol> signsAmong(const PixelMask& lines);

}  // namespace hexmap
