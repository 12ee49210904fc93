#pragma once

#include <stdexcept>

#include "map/sprite.h"
#include "scene/quality.h"

// These functions respect the limits of the current OpenGL driver. hexmap needs textures of 2048 pixels a side, which
// WebGL 2 guarantees.

namespace hexmap {

/// The exception that is thrown when the OpenGL driver refuses something that drawing needs.
struct RenderError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

int largestTextureSide();

/// Returns `quality` with its shadow map's size and its multisampling reduced to what the driver allows.
RenderQuality withinDriverLimits(RenderQuality quality);

/// Uploads a picture into the bound 2D texture, shrunk if it is too large for the driver.
void uploadPicture(const RgbaImage& picture);

/// Says whether the OpenGL renderer called `name` draws on the CPU.
bool isSoftwareRenderer(std::string_view name);

}  // namespace hexmap
