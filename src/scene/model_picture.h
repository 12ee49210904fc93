#pragma once

#include "theme/model.h"

namespace hexmap {

/// A small picture of a model on nothing, from the front and above. It needs no OpenGL.
Sprite pictureOf(const Geometry& geometry);

}  // namespace hexmap
