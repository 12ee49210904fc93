#include "edit/path_edit.h"
#include "editor/tools/tool_table.h"
#include "editor/tools/waters_and_roads/path_drag.h"

namespace hexmap {

Tool riverTool() {
  return withDrag({.id = "river",
                   .name = "River",
                   .icon = "\uf126",
                   .key = "J",
                   .hint = "Drag downhill, from its source to a lake or the sea. Shift erases."},
                  RiverOrRoad::kRiver,
                  [](ToolContext& context, Offset) { context.notice = "Drag from the source downstream"; });
}

}  // namespace hexmap
