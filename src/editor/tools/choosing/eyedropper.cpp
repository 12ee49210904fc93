#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

Tool eyedropperTool() {
  constexpr std::string_view kHint =
      "Click to take a cell's colour and elevation. A right click does so with any tool.";
  const auto begin = [](ToolContext& context, ToolInput input) {
    pickUp(context, input.cell);
    return nullptr;
  };
  return {.id = "eyedropper",
          .name = "Eyedropper",
          .caption = "Dropper",
          .icon = "\uf1fb",
          .key = "I",
          .hint = kHint,
          .lines = {{kHint}},
          .preview = previewOneCell,
          .begin = begin};
}

}  // namespace hexmap
