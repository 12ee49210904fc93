#pragma once

#include "map/sprite.h"
#include "text/faces.h"

namespace hexmap {

// Outlines are in 64ths of a pixel, from the sprite's lower left corner.

/// Fills it or, with a `halfWidth` above 0, draws along it with a round pen.
void paintOutline(FT_Library library, FT_Outline& outline, double halfWidth, Tint tint, Sprite& sprite);

/// For a caption of the hand `kBadge`.
Sprite drawBadge(FT_Library library, const Caption& caption);

}  // namespace hexmap
