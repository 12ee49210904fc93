#pragma once

#include "hex/coords.h"

namespace hexmap {

/// One of the twelve symmetries of a hexagon: an optional reflection that swaps the axial coordinates q and r, then
/// `turns` clockwise rotations of 60 degrees.
struct HexTransform {
  int turns = 0;
  bool mirrored = false;
  bool operator==(const HexTransform&) const = default;
};

constexpr Axial transformed(Axial step, HexTransform transform) {
  if (transform.mirrored) step = {step.r, step.q};
  for (int turn = 0; turn < transform.turns; ++turn) step = {-step.r, step.q + step.r};
  return step;
}

constexpr int transformed(int direction, HexTransform transform) {
  return turned(transform.mirrored ? 3 - direction : direction, transform.turns);
}

/// Returns the transform that applies `first` and then `second`.
constexpr HexTransform combined(HexTransform first, HexTransform second) {
  return {turned(second.turns, second.mirrored ? -first.turns : first.turns), first.mirrored != second.mirrored};
}

constexpr HexTransform inverse(HexTransform transform) {
  return transform.mirrored ? transform : HexTransform{turned(0, -transform.turns)};
}

constexpr HexTransform flipEastWest(Layout layout) { return {layout.pointy() ? 2 : 3, true}; }
constexpr HexTransform flipNorthSouth(Layout layout) { return {layout.pointy() ? 5 : 0, true}; }

}  // namespace hexmap
