#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

Tool buildingsTool() {
  return withStroke({.id = "buildings",
                     .name = "Houses",
                     .icon = "\uf015",
                     .key = "Z",
                     .hint = "Drag to build houses. Shift erases.",
                     .options = {densityOption(), radiusOption()}},
                    [](const ReadOnlyToolContext& view, const ToolInput& input) {
                      return layerEffect("Houses", "buildings", static_cast<int>(view.options[kDensityOption]), input);
                    });
}

}  // namespace hexmap
