#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

Tool eyedropperTool() {
  const auto begin = [](ToolContext& context, const ToolInput& input) {
    pickUp(context, input.cell);
    return nullptr;
  };
  return {.id = "eyedropper",
          .name = "Dropper",
          .icon = "\uf1fb",
          .key = "I",
          .hint = "Click to take a hex's terrain and height. A right click does so with any tool.",
          .preview = previewOneCell,
          .begin = begin};
}

}  // namespace hexmap
