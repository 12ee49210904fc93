#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

Tool wallsTool() {
  constexpr std::string_view kHint = "Paint the cells inside the walls. Roads get gates. Shift erases.";
  return withStroke({.id = "walls",
                     .name = "Walls",
                     .icon = "\uf132",
                     .hint = kHint,
                     .options = {radiusOption()},
                     .lines = {{kHint}}},
                    [](const ToolView&, ToolInput input) { return layerEffect("Walls", "walls", 1, input); });
}

}  // namespace hexmap
