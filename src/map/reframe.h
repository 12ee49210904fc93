#pragma once

#include "base/progress.h"
#include "map/cell_rect.h"
#include "map/map.h"

namespace hexmap {

/// The shape that `reframe` gives, but for its wrap.
GridShape shapeThrough(Layout layout, CellRect frame);

/// Crops the map to `frame`, or grows it with `fill` where the frame is larger. The frame is given in the map's present
/// cells. Every cell keeps its neighbours and its look, for which the stagger and the pattern's origin may change.
/// Whatever lies on the land moves with it, and goes if its cell does. New hexes are hidden if the map has any fog. A
/// wrap lasts only if the columns stay. Fails if the size is not allowed.
Result<Map> reframe(Map map, CellRect frame, HexCell fill = {}, const Progress& progress = {});

/// Joins or parts the east and the west edge. Fails if they would not meet.
Result<Map> withWrap(Map map, bool wrap);

/// Each field with the values that `source` gives: a cell of the old map for each of the new one, or one off it for 0.
Shared<Fields> movedFields(Fields fields, const GridShape& shape, const std::function<Offset(Offset)>& source);

}  // namespace hexmap
