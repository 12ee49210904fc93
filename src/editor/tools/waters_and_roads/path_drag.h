#pragma once

#include "edit/path_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/stroke.h"
#include "map/cell_set.h"

namespace hexmap {

// The River, Road and Bridge tools share these functions.

StrokeEffect erasing(RiverOrRoad kind);

/// Makes `tool` draw a river, road or bridge along a mouse drag. If the pointer never leaves its first hex, the tool
/// calls `onClick` with that hex.
Tool withDrag(Tool tool, RiverOrRoad kind, void (*onClick)(ToolContext&, Offset));

}  // namespace hexmap
