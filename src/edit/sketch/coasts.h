#pragma once

#include "edit/sketch/raster.h"

namespace hexmap {

/// Returns the pixels of a hand-drawn map that are sea. `lines` divide the drawing into areas, even if they have small
/// gaps. `landSigns` are the pixels of symbols that appear only on land, such as trees. The open sea is the area on the
/// drawing's border with the fewest land symbols, or in a tie the longest stretch of border. From there, each line
/// crossed switches between sea and land, but an area with land symbols is always land.
PixelMask seaBetween(const PixelMask& lines, const PixelMask& landSigns);

}  // namespace hexmap
