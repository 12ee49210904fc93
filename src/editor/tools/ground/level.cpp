#include "edit/paint.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

Tool levelTool() {
  constexpr std::string_view kHint = "Drag to bring the ground to the height first clicked.";
  const auto effect = [](const ToolView& view, ToolInput input) {
    return Effect{"Level", [level = firstCell(view, input).level()](const HexGrid& grid, const CellSet& cells) {
                    return paintCells(grid, cells, {.elevation = level});
                  }};
  };
  return withStroke({.id = "level",
                     .name = "Level",
                     .icon = "\uf068",
                     .key = "L",
                     .hint = kHint,
                     .options = {radiusOption()},
                     .lines = {{kHint}}},
                    effect);
}

}  // namespace hexmap
