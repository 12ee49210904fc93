#pragma once

#include "base/progress.h"
#include "map/cell_rect.h"
#include "map/map.h"

namespace hexmap {

/// The size and layout that a map has after `reframe`, without its wrap.
GridShape shapeThrough(Layout layout, CellRect frame);

/// Crops the map to `frame`, or grows it with `fill` where the frame is larger. The frame is given in the map's present
/// cells. Every cell keeps its neighbours and its look, for which the stagger and the pattern's origin may change.
/// Whatever lies on the land moves with it, and goes if its cell does. New hexes are hidden if the map has any fog. A
/// wrap lasts only if the columns stay. Fails if the size is not allowed.
Result<Map> reframe(Map map, CellRect frame, HexCell fill = {}, const Progress& progress = {});

/// Turns east-west wrapping on or off. Fails if the two edges would not fit together.
Result<Map> withWrap(Map map, bool wrap);

/// Remaps the cells of each field to a new shape. `source` gives the old cell for each new one, and a position off the
/// old map gives the value 0.
Shared<Fields> movedFields(Fields fields, const GridShape& shape, const std::function<Offset(Offset)>& source);

}  // namespace hexmap
