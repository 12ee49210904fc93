#include "edit/water_edit.h"
#include "editor/editor.h"
#include "editor/job.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

/// Fills the basin that a cell is in, or drains its lake. It holds a snapshot, so a job can run it.
struct BasinEdit {
  BasinEdit(const Editor& editor, ToolInput input)
      : grid(editor.document.committed().grid),
        symmetry(symmetryOf(editor)),
        mask(selectionOf(editor)),
        seed(input.cell),
        drain(input.keys.shift),
        level(editor.settings.tools.waterMode == WaterMode::kToLevel ? editor.settings.tools.waterLevel
                                                                     : surfaceLevel(grid.at(seed)) + 1) {}

  [[nodiscard]] CellSet cells(CellRect within) const {
    return masked(*mask, symmetry.spread(grid.shape(), drain ? lakeCells(grid, seed, within)
                                                             : basinCells(grid, seed, level, within)));
  }

  [[nodiscard]] Map applied(Map map, const CellSet& where, const Progress& progress) const {
    map.grid = drain ? drainCells(grid, where, progress) : floodCells(grid, where, level, progress);
    return map;
  }

  HexGrid grid;
  Symmetry symmetry;
  Shared<CellSet> mask;
  Offset seed;
  bool drain;
  int level;
};

bool paints(const Editor& editor) { return editor.settings.tools.waterMode == WaterMode::kPaint; }

Preview previewWater(const Editor& editor, ToolInput input) {
  constexpr Colour kTint = rgb(0x3f98d6);
  if (paints(editor)) return strokeTool().preview(editor, input);
  if (!editor.document.committed().grid.contains(input.cell)) return {};
  const BasinEdit edit(editor, input);
  Preview preview{edit.cells(previewWindow(editor, input.cell)), edit.drain ? std::nullopt : std::optional(kTint)};
  if (!edit.drain && edit.grid.at(input.cell).level() >= edit.level)
    preview.refusal = fmt::format("This ground is not below level {}", edit.level);
  return preview;
}

std::unique_ptr<Gesture> beginWater(Editor& editor, ToolInput input) {
  if (paints(editor)) return strokeTool().begin(editor, input);
  if (!editor.document.committed().grid.contains(input.cell)) return nullptr;
  runEdit(editor, input.keys.shift ? "Drain" : "Fill basin",
          [edit = BasinEdit(editor, input)](const Map& map, const Progress& progress) {
            return edit.applied(map, edit.cells(map.grid.bounds()), progress);
          });
  return nullptr;
}

}  // namespace

ToolBehaviour waterTool() { return {previewWater, beginWater, true}; }

}  // namespace hexmap
