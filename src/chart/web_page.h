#pragma once

#include "chart/drawing.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"

namespace hexmap {

/// One HTML file with the picture in it, which pans and zooms, and tells of a place on a click. It asks nothing of any
/// network.
void writeWebPage(const Export& what, const PictureFrame& frame, const Drawing& drawing, const Sink& sink);

}  // namespace hexmap
