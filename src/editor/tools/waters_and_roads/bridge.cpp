#include "edit/path_edit.h"
#include "editor/tools/tool_table.h"
#include "editor/tools/waters_and_roads/path_drag.h"

namespace hexmap {

Tool bridgeTool() {
  return withDrag({.id = "bridge",
                   .name = "Bridge",
                   .icon = "\uf0db",
                   .key = "Shift+O",
                   .hint = "Drag from a bank. The deck keeps that height, wherever it ends. Shift erases."},
                  RiverOrRoad::kBridge, [](ToolContext& context, Offset) {
                    context.notice = "Drag from the bank, out over water or low ground";
                  });
}

}  // namespace hexmap
