#pragma once

#include "base/progress.h"
#include "map/cell_rect.h"
#include "map/map.h"

namespace hexmap {

/// Returns the size and hex layout that a map has after it is cropped or grown to `frame`. Wrapping is left off.
GridShape shapeThrough(Layout layout, CellRect frame);

/// Crops or grows the map to `frame`, given in the map's present coordinates. New cells get `fill`, and are hidden if
/// the map has any fog. Every cell keeps its neighbours and its look, which may change the stagger and
/// `GeometryStyle::origin`. Markers and other positioned data move with their cells, or are cropped with them.
/// East-west wrapping is kept only if the columns are unchanged. Fails if the new size is not allowed.
Result<Map> reframe(Map map, CellRect frame, HexCell fill = {}, const Progress& progress = {});

/// Turns a map's east-west wrapping on or off. Fails if its east and west edges would not fit together.
Result<Map> withWrap(Map map, bool wrap);

/// Remaps the cells of each data field to a grid of a new `shape`. `source` gives the old cell for each new one, and a
/// position off the old map gives the value 0.
Shared<Fields> movedFields(Fields fields, const GridShape& shape, const std::function<Offset(Offset)>& source);

}  // namespace hexmap
