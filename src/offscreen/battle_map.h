#pragma once

#include "chart/picture_kind.h"
#include "exchange/format.h"

namespace hexmap {

/// Runs some drawing with an OpenGL context current on the calling thread. It throws if there is no OpenGL.
using WithOpenGl = std::function<void(const std::function<void()>&)>;

/// The landscape from straight above, with marks that tell high from low.
PictureKind battleMapKind(const WithOpenGl& withOpenGl);

}  // namespace hexmap
