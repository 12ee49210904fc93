#pragma once

#include "edit/symmetry.h"
#include "map/map.h"

namespace hexmap {

struct MountainBrush {
  enum class MountainKind : std::uint8_t { kHill, kRocky, kHollow };

  MountainKind kind = MountainKind::kRocky;
  int radius = 3;
  std::uint32_t seed = 0;
  Axial summit;  ///< The hex of a mountain range's highest peak. The range's other peaks are lower.
};

/// Raises a mountain on those of `cells` that lie around `peak` or its symmetric copies, on top of the ground as it was
/// `before` the brush stroke. The cells get the rock, snow, trees or beach that suit their height. Where mountains of
/// one stroke overlap, the higher wins, so a line of peaks makes a range. A hill makes no cliff where the ground had
/// none.
Map shapeMountain(Map map, const HexGrid& before, const CellSet& cells, Axial peak, const MountainBrush& mountain,
                  const Symmetry& symmetry);

}  // namespace hexmap
