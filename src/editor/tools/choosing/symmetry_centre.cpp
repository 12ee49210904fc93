#include "editor/tools/aim.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

Tool symmetryCentreTool() {
  const auto begin = [](ToolContext& context, const ToolInput& input) {
    context.open.tools.symmetryCentre = input.cell;
    context.done = true;
    return nullptr;
  };
  return {.id = "symmetry-centre",
          .name = "Centre",
          .hint = "Click the hex that symmetry should turn about.",
          .preview = previewOneCell,
          .begin = begin};
}

}  // namespace hexmap
