#include "edit/water_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/tool_table.h"

namespace hexmap {
namespace {

bool fillsEverywhere(const ReadOnlyToolContext& view, const ToolInput& input) {
  return (view.options[kReachOption] == FloodFillScope::kEverywhere) != input.keys.shift;
}

ToolPreview previewFill(const ReadOnlyToolContext& view, const ToolInput& input) {
  const SimilarHexSearch search = similarSearch(view, input.cell, fillsEverywhere(view, input));
  return withPaint(view, {masked(view, search(previewWindow(view, input.cell), {}))});
}

std::unique_ptr<Gesture> beginFill(ToolContext& context, const ToolInput& input) {
  const bool everywhere = fillsEverywhere(context, input);
  const auto fill = [search = similarSearch(context, input.cell, everywhere), mask = selectionOf(context.open),
                     paint = chosenPainter(context)](const Map& before, const Progress& progress) {
    const CellSet allowed = masked(before.grid, *mask, search(before.grid.bounds(), partOf(progress, 0, 0.5)));
    Map map = paint(before, allowed, partOf(progress, 0.5, 0.8));
    map.grid = floodDug(before.grid, map.grid, allowed, map.grid.bounds(), partOf(progress, 0.8, 1));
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
          .hint = "Click to paint all similar hexes. Shift switches between connected and everywhere.",
          .paints = true,
          .options = similarOptions(),
          .preview = previewFill,
          .begin = beginFill};
}

}  // namespace hexmap
