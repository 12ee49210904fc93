#pragma once

#include "theme/model.h"

namespace hexmap {

/// Renders a small picture of a model on a transparent background, without OpenGL. `from` points toward the viewer.
RgbaImage pictureOf(const ModelGeometry& geometry, int side = 192, glm::vec3 from = {0.55, 0.55, 1});

}  // namespace hexmap
