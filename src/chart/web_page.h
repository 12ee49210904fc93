#pragma once

#include "chart/drawing.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"

namespace hexmap {

/// Writes one HTML file that holds the picture. The page pans and zooms, describes a place on a click, and needs no
/// network.
void writeWebPage(const Export& what, const PictureFrame& frame, const Drawing& drawing, const Sink& sink);

}  // namespace hexmap
