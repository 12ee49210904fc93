#pragma once

#include "map/sprite.h"
#include "text/faces.h"

namespace hexmap {

// The FreeType outlines in this file are in 64ths of a pixel, from the lower left corner of the bitmap that they are
// painted on.

/// Fills a FreeType outline on a bitmap, or strokes it with round joins if `halfWidth` is above 0.
void paintOutline(FT_Library library, FT_Outline& outline, double halfWidth, OverlayColour tint, RgbaImage& sprite);

/// Draws a marker's pin. The caption's style must be `kBadge`.
RgbaImage drawBadge(FT_Library library, const Caption& caption);

}  // namespace hexmap
