#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

Tool plantsTool() {
  return withStroke({.id = "plants",
                     .name = "Forest",
                     .icon = "\uf1bb",
                     .key = "C",
                     .hint = "Drag to plant trees. Shift erases.",
                     .options = {densityOption(), radiusOption()}},
                    [](const ReadOnlyToolContext& view, const ToolInput& input) {
                      return layerEffect("Forest", "plants", static_cast<int>(view.options[kDensityOption]), input);
                    });
}

}  // namespace hexmap
