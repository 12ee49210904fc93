#pragma once

#include "chart/picture_kind.h"
#include "exchange/format.h"

namespace hexmap {

/// A function that runs some drawing code with an OpenGL context current on the calling thread. It throws if there is
/// no OpenGL.
using OpenGlRunner = std::function<void(const std::function<void()>&)>;

/// Returns the picture exporter for battle maps, which show the 3D landscape from straight above, with marks that tell
/// high ground from low.
TopViewRenderer battleMapKind(const OpenGlRunner& withOpenGl);

}  // namespace hexmap
