#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Runs some drawing with an OpenGL context current on the calling thread. It throws if there is no OpenGL.
using WithOpenGl = std::function<void(const std::function<void()>&)>;

/// A PNG from straight above, with an exact hex size.
Format battleMapFormat(const WithOpenGl& withOpenGl);

}  // namespace hexmap
