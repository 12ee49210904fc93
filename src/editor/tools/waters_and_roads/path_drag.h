#pragma once

#include "edit/path_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/stroke.h"
#include "map/cell_set.h"

namespace hexmap {

// What the river, the road and the bridge tool have in common.

Effect erasing(PathKind kind);

/// A cell and its images, as far as they may be changed.
inline CellSet pathEnds(const ToolView& view, Offset cell) { return masked(view, sweptCells(view, cell, cell, 0)); }

/// Makes `tool` draw along a drag. If the pointer never left a cell of the map, it calls `onClick` with that instead.
Tool withDrag(Tool tool, PathKind kind, void (*onClick)(ToolContext&, Offset));

}  // namespace hexmap
