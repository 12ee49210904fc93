#pragma once

#include "theme/model.h"

namespace hexmap {

/// A small picture of a model on nothing, from the front and above. It needs no OpenGL.
Sprite pictureOf(const Geometry& geometry, int side = 192, glm::vec3 from = {0.55, 0.55, 1});

}  // namespace hexmap
