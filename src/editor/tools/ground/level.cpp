#include "edit/paint.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

Tool levelTool() {
  const auto effect = [](const ReadOnlyToolContext& view, const ToolInput& input) {
    return StrokeEffect{"Level", [level = firstCell(view, input).level()](const HexGrid& grid, const CellSet& cells) {
                          return paintCells(grid, cells, {.elevation = level});
                        }};
  };
  return withStroke({.id = "level",
                     .name = "Level",
                     .icon = "\uf068",
                     .key = "L",
                     .hint = "Drag to bring the ground to the height first clicked.",
                     .options = {radiusOption()}},
                    effect);
}

}  // namespace hexmap
