#include "edit/water_edit.h"
#include "editor/editor.h"
#include "editor/job.h"

namespace hexmap {
namespace {

SimilarSearch searchOf(const Editor& editor, ToolInput input) {
  return similarSearch(editor, input.cell, editor.settings.tools.everywhere != input.keys.shift);
}

Preview previewFill(const Editor& editor, ToolInput input) {
  return {.cells = masked(editor, searchOf(editor, input)(previewWindow(editor, input.cell))),
          .tint = chosenTint(editor),
          .refusal = paintRefusal(editor)};
}

std::unique_ptr<Gesture> beginFill(Editor& editor, ToolInput input) {
  const bool everywhere = editor.settings.tools.everywhere != input.keys.shift;
  runEdit(editor, everywhere ? "Replace" : "Fill",
          [search = searchOf(editor, input), mask = selectionOf(editor), paint = chosenPaint(editor)](
              Map map, const Progress& progress) {
            const CellSet allowed = masked(*mask, search(map.grid.bounds()));
            map.grid = floodDug(map.grid, paintCells(map.grid, allowed, paint, progress), allowed, map.grid.bounds());
            return map;
          });
  return nullptr;
}

}  // namespace

SimilarSearch similarSearch(const Editor& editor, Offset seed, bool everywhere) {
  return [=, grid = editor.document.committed().grid, likeness = editor.settings.tools.likeness,
          symmetry = symmetryOf(editor)](CellRect within) {
    // The images of what was found, not what is like the seed's images: on a map that is not symmetric yet, that
    // would paint different shapes.
    return symmetry.spread(grid.shape(), similarCells(grid, seed, likeness, !everywhere, within));
  };
}

CellRect previewWindow(const Editor& editor, Offset cell) {
  constexpr int kReach = 256;
  return overlap(grown(rectOf(cell), kReach), editor.document.committed().grid.bounds());
}

ToolBehaviour fillTool() { return {previewFill, beginFill}; }

}  // namespace hexmap
