#pragma once

#include "chart/drawing.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"

namespace hexmap {

/// Writes a picture of the map as one self-contained HTML file. The page pans and zooms, describes a place when it is
/// clicked, and needs no network.
void writeWebPage(const ExportRequest& what, const PictureScaleAndOrigin& frame, const Drawing& drawing,
                  const ByteSink& sink);

}  // namespace hexmap
