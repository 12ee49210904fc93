#pragma once

#include "base/progress.h"
#include "map/cell_rect.h"
#include "map/map.h"

namespace hexmap {

/// The shape that `reframe` gives.
GridShape shapeThrough(Layout layout, CellRect frame);

/// The map as seen through `frame`, which is given in its present cells: it is cropped where the frame is smaller, and
/// grown with `fill` where it is larger. The stagger changes if that is needed to keep every cell's neighbours, and the
/// pattern's origin if that is needed to keep their look. Markers move along, or go with their cells. Fails if the size
/// is not allowed.
Result<Map> reframe(Map map, CellRect frame, HexCell fill = {}, const Progress& progress = {});

}  // namespace hexmap
