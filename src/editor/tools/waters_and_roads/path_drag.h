#pragma once

#include "edit/path_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/stroke.h"
#include "map/cell_set.h"

namespace hexmap {

// What the river, the road and the bridge tool have in common.

StrokeEffect erasing(PathKind kind);

/// Makes `tool` draw along a drag. If the pointer never left a cell of the map, it calls `onClick` with that instead.
Tool withDrag(Tool tool, PathKind kind, void (*onClick)(ToolContext&, Offset));

}  // namespace hexmap
