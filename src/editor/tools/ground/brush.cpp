#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

Tool brushTool() {
  const auto effect = [](const ToolView& view, ToolInput input) {
    return Effect{.label = "Paint",
                  .apply = [paint = chosenPaint(view)](const HexGrid& grid,
                                                       const CellSet& cells) { return paintCells(grid, cells, paint); },
                  .from = input.keys.shift ? view.open.lastStrokeEnd : std::nullopt};
  };
  return withStroke({.id = "brush",
                     .name = "Brush",
                     .icon = "\uf1fc",
                     .key = "B",
                     .hint = "Drag to paint. Shift+click draws a line from the last cell.",
                     .paints = true,
                     .options = {radiusOption()}},
                    effect);
}

}  // namespace hexmap
