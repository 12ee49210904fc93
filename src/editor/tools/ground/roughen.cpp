#include "edit/sculpt.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "editor/tools/tool_table.h"

namespace hexmap {

Tool roughenTool() {
  const auto effect = [](const ReadOnlyToolContext& view, const ToolInput&) {
    // The id of the current undo state is the random seed, so each Roughen stroke gets a new pattern that matches its
    // preview.
    const auto seed = static_cast<std::uint32_t>(view.open.document.history().state());
    return StrokeEffect{"Roughen", [seed, symmetry = symmetryOf(view)](const HexGrid& grid, const CellSet& cells) {
                          return roughenCells(grid, cells, seed, symmetry);
                        }};
  };
  return withStroke({.id = "roughen",
                     .name = "Roughen",
                     .icon = "\uf201",
                     .key = "N",
                     .hint = "Each stroke moves some hexes one level up or down.",
                     .options = {radiusOption()}},
                    effect);
}

}  // namespace hexmap
