#pragma once

#include "edit/symmetry.h"
#include "map/map.h"

namespace hexmap {

struct MountainBrush {
  enum class Kind : std::uint8_t { kHill, kRocky, kHollow };

  Kind kind = Kind::kRocky;
  int radius = 3;
  std::uint32_t seed = 0;
  Axial summit;  ///< The peak on this hex gets the full height, and the other peaks of a range are lower.
};

/// Raises a mountain on those of `cells` that lie around `peak` or its symmetric copies, on top of the ground as it was
/// `before` the stroke. The cells get the rock, snow, trees or beach that suit their height. Where the stroke has
/// passed already, the higher shape wins, so a row of peaks makes a range. A hill makes no cliff where the ground had
/// none.
Map shapeMountain(Map map, const HexGrid& before, const CellSet& cells, Axial peak, const MountainBrush& mountain,
                  const Symmetry& symmetry);

}  // namespace hexmap
