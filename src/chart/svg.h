#pragma once

#include "base/bytes.h"
#include "chart/drawing.h"

namespace hexmap {

/// Writes the SVG elements of a drawing, without the `svg` element around them. Text stays text, and is stretched to
/// its measured width, so that labels keep apart in whatever font the reader has.
void writeSvgElements(const Drawing& drawing, const ByteSink& sink);

}  // namespace hexmap
