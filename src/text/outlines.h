#pragma once

#include "map/sprite.h"
#include "text/faces.h"

namespace hexmap {

// Outlines are in 64ths of a pixel, from the sprite's lower left corner.

/// Fills an outline, or with a `halfWidth` above 0 strokes it with a round pen.
void paintOutline(FT_Library library, FT_Outline& outline, double halfWidth, Tint tint, Sprite& sprite);

/// Draws a marker's pin. The caption's style must be `kBadge`.
Sprite drawBadge(FT_Library library, const Caption& caption);

}  // namespace hexmap
