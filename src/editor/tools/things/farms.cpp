#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

Tool farmsTool() {
  return withStroke({.id = "farms",
                     .name = "Farms",
                     .icon = "\uf06c",
                     .key = "Y",
                     .hint = "Drag to lay out fields. Shift erases.",
                     .options = {densityOption(), radiusOption()}},
                    [](const ReadOnlyToolContext& view, const ToolInput& input) {
                      return layerEffect("Farms", "farms", static_cast<int>(view.options[kDensityOption]), input);
                    });
}

}  // namespace hexmap
