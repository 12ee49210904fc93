#include "edit/path_edit.h"
#include "editor/tools/tool_table.h"
#include "editor/tools/waters_and_roads/path_drag.h"

namespace hexmap {

Tool riverTool() {
  constexpr std::string_view kHint = "Drag downstream, to water or off the map, or inland from the sea. Shift erases.";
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
          .hint = kHint,
          .lines = {{kHint}},
          .worksOffMap = true,
          .preview = preview,
          .begin = begin};
}

}  // namespace hexmap
