#include "edit/path_edit.h"
#include "editor/tools/tool_table.h"
#include "editor/tools/waters_and_roads/path_drag.h"

namespace hexmap {

Tool riverTool() {
  const auto preview = [](const ToolView& view, ToolInput input) {
    return input.keys.shift ? previewStroke(view, input, erasing(PathKind::kRiver))
                            : Preview{pathEnds(view, input.cell)};
  };
  const auto begin = [](ToolContext&, ToolInput input) {
    return beginPath(PathKind::kRiver, input,
                     [](ToolContext& context, Offset) { context.notice = "Drag from the source downstream"; });
  };
  return {.id = "river",
          .name = "River",
          .icon = "\uf126",
          .key = "J",
          .hint = "Drag downhill, from its source to a lake or the sea. Shift erases.",
          .worksOffMap = true,
          .preview = preview,
          .begin = begin};
}

}  // namespace hexmap
