#pragma once

#include "base/bytes.h"
#include "chart/drawing.h"

namespace hexmap {

/// Writes the elements of a drawing, without the `svg` around them. Words stay text, stretched to the room that they
/// were given, so they keep apart in whatever font the reader has.
void writeSvgElements(const Drawing& drawing, const Sink& sink);

}  // namespace hexmap
