#pragma once

#include "edit/sketch/raster.h"

namespace hexmap {

/// Returns the pixels of a hand-drawn map that are sea. `lines` divide the sheet into areas, also across small gaps,
/// and `landSigns` are the pixels of symbols that are drawn only on land, such as trees.
///
/// The open sea is the area at the sheet's edge that has the fewest signs of land, or else the most of that edge. Each
/// line that is crossed from there changes between sea and land, but an area with signs of land is always land.
PixelMask seaBetween(const PixelMask& lines, const PixelMask& landSigns);

}  // namespace hexmap
