#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

Tool wallsTool() {
  return withStroke(
      {.id = "walls",
       .name = "Walls",
       .icon = "\uf132",
       .key = "Shift+Z",
       .hint = "Paint the hexes inside the walls. Roads get gates. Shift erases.",
       .options = {radiusOption()}},
      [](const ReadOnlyToolContext&, const ToolInput& input) { return layerEffect("Walls", "walls", 1, input); });
}

}  // namespace hexmap
