#include "edit/sculpt.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

Tool smoothTool() {
  const auto effect = [](const ReadOnlyToolContext& view, const ToolInput&) {
    return StrokeEffect{"Smooth", [before = view.map().grid](const HexGrid& grid, const CellSet& cells) {
                          return smoothCells(grid, cells, before);
                        }};
  };
  return withStroke({.id = "smooth",
                     .name = "Smooth",
                     .icon = "\uf0c2",
                     .key = "M",
                     .hint = "Each stroke evens out cliffs and spikes.",
                     .options = {radiusOption()}},
                    effect);
}

}  // namespace hexmap
