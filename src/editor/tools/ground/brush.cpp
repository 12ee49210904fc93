#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

Tool brushTool() {
  const auto effect = [](const ReadOnlyToolContext& view, const ToolInput& input) {
    const std::optional<Offset>& last = view.open.tools.lastStrokeEnd;
    return StrokeEffect{.label = "Paint",
                        .from = input.keys.shift && last
                                    ? std::optional(view.map().grid.shape().placeNear(*last, input.cell))
                                    : std::nullopt,
                        .applyToMap = [paint = chosenPainter(view)](Map map, const CellSet& cells) {
                          return paint(std::move(map), cells, {});
                        }};
  };
  return withStroke({.id = "brush",
                     .name = "Brush",
                     .icon = "\uf1fc",
                     .key = "B",
                     .hint = "Drag to paint. Shift+click draws a line from the last hex.",
                     .paints = true,
                     .options = {radiusOption()}},
                    effect);
}

}  // namespace hexmap
