#pragma once

#include <stdexcept>

#include "map/sprite.h"
#include "scene/quality.h"

// What the current context's driver can do. hexmap needs textures of 2048 pixels a side, which WebGL 2 guarantees.

namespace hexmap {

/// The driver has refused something that drawing needs.
struct RenderError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

int largestTextureSide();

/// `quality`, with no larger a shadow map and no more samples than the driver allows.
Quality withinDriverLimits(Quality quality);

/// Puts a picture into the bound 2D texture, shrunk if it is too large for the driver.
void uploadPicture(const Sprite& picture);

/// Whether a renderer of that name draws on the processor.
bool isSoftwareRenderer(std::string_view name);

}  // namespace hexmap
