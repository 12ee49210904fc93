#include "edit/outline_edit.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "map/cell_set.h"
#include "map/colour.h"

namespace hexmap {
namespace {

enum class CutOutMode : std::uint8_t { kCut, kRestore };
constexpr OptionKey<CutOutMode> kShapeModeOption{"shape-mode"};

bool cuts(const ReadOnlyToolContext& view, const ToolInput& input) {
  return (view.options[kShapeModeOption] == CutOutMode::kCut) != input.keys.shift;
}

StrokeEffect shapeEffect(const ReadOnlyToolContext& view, const ToolInput& input) {
  const bool cut = cuts(view, input);
  return {.label = cut ? "Cut out" : "Restore",
          .apply = [cut](const HexGrid& grid, const CellSet& cells) { return setAbsent(grid, cells, cut); },
          .reachesAbsent = true};
}

ToolPreview previewShape(const ReadOnlyToolContext& view, const ToolInput& input) {
  constexpr Colour kDoomed = rgb(0x14171c);
  ToolPreview preview = previewStroke(view, input, shapeEffect(view, input));
  if (cuts(view, input)) {
    preview.tint = kDoomed;
  } else {
    // Hovering previews the cut-out hexes as already restored, since the brush cursor needs ground to be drawn on.
    preview.ghost.emplace(view.map()).grid = *preview.heights;
  }
  return preview;
}

}  // namespace

Tool shapeTool() {
  const Option mode{
      .id = kShapeModeOption, .initial = "cut", .alternatives = {{"cut", "Cut out"}, {"restore", "Restore"}}};
  Tool tool = withStroke(
      {.id = "shape",
       .name = "Shape",
       .icon = "\uf0c4",
       .key = "Shift+V",
       .hint = "Drag to cut hexes out of the map, or to bring them back. Shift reverses it.",
       .options = {mode, radiusOption()},
       .lines = {{.buttons = {{"selection.cut-out", "Cut out selection"}, {"selection.restore", "Restore selection"}}}},
       .aimsAtHoles = true},
      shapeEffect);
  tool.preview = previewShape;
  return tool;
}

}  // namespace hexmap
