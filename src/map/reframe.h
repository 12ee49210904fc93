#pragma once

#include "base/progress.h"
#include "map/cell_rect.h"
#include "map/map.h"

namespace hexmap {

/// A map that shows nothing of the pattern has no use for its origin, and so can stay a version 1 file.
bool showsPattern(const Map& map);

/// The shape that `reframe` gives, but for its wrap.
GridShape shapeThrough(Layout layout, CellRect frame);

/// The map as seen through `frame`, which is given in its present cells: it is cropped where the frame is smaller, and
/// grown with `fill` where it is larger. The stagger changes if that is needed to keep every cell's neighbours, and the
/// pattern's origin if that is needed to keep their look. Fields and markers move along, or go with their cells. New
/// hexes are hidden if the map has any fog. A wrap lasts only if the columns stay. Fails if the size is not allowed.
Result<Map> reframe(Map map, CellRect frame, HexCell fill = {}, const Progress& progress = {});

/// Joins or parts the east and the west edge. Fails if they would not meet.
Result<Map> withWrap(Map map, bool wrap);

/// Each field with the values that `source` gives: a cell of the old map for each of the new one, or one off it for 0.
Shared<Fields> movedFields(Fields fields, const GridShape& shape, const std::function<Offset(Offset)>& source);

}  // namespace hexmap
