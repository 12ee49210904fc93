#include "edit/water_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/tool_table.h"

namespace hexmap {
namespace {

bool fillsEverywhere(const ToolView& view, ToolInput input) {
  return view.options.has("reach", "everywhere") != input.keys.shift;
}

Preview previewFill(const ToolView& view, ToolInput input) {
  return withPaint(
      view,
      {masked(view, similarSearch(view, input.cell, fillsEverywhere(view, input))(previewWindow(view, input.cell)))});
}

std::unique_ptr<Gesture> beginFill(ToolContext& context, ToolInput input) {
  const bool everywhere = fillsEverywhere(context, input);
  const auto fill = [search = similarSearch(context, input.cell, everywhere), mask = selectionOf(context.open),
                     paint = chosenPaint(context)](Map map, const Progress& progress) {
    const CellSet allowed = masked(*mask, search(map.grid.bounds()));
    map.grid = floodDug(map.grid, paintCells(map.grid, allowed, paint, progress), allowed, map.grid.bounds());
    return map;
  };
  context.edit = {everywhere ? "Replace" : "Fill", fill};
  return nullptr;
}

}  // namespace

Tool fillTool() {
  return {.id = "fill",
          .name = "Fill",
          .icon = "\uf171",
          .key = "F",
          .hint = "Click to paint all similar cells. Shift switches between connected and everywhere.",
          .paints = true,
          .options = similarOptions(),
          .preview = previewFill,
          .begin = beginFill};
}

}  // namespace hexmap
