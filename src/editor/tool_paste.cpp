#include "editor/editor.h"
#include "editor/job.h"

namespace hexmap {
namespace {

Preview previewPaste(const Editor& editor, ToolInput input) {
  // A ghost is a whole paste, made for every move of the pointer. Beyond this size a rectangle has to do.
  constexpr int kMostGhostCells = 100'000;
  if (!editor.clipboard) return {};
  const Map& map = editor.document.committed();
  const Clip& clip = *editor.clipboard;
  const Placement placement{input.cell, editor.pasteTransform};
  if (clip.cells.size() > kMostGhostCells)
    return {CellSet(overlap(pastedBounds(map.grid.layout(), clip, placement), map.grid.bounds()))};
  Result<Map> ghost = paste(map, clip, placement, symmetryOf(editor));
  Preview preview{pastedCells(map.grid.shape(), clip, placement, symmetryOf(editor))};
  if (ghost) {
    preview.ghost = std::move(*ghost);
  } else {
    preview.refusal = ghost.error();
  }
  return preview;
}

std::unique_ptr<Gesture> beginPaste(Editor& editor, ToolInput input) {
  if (!editor.clipboard) return nullptr;
  runEdit(editor, "Paste",
          [clip = editor.clipboard, placement = Placement{input.cell, editor.pasteTransform},
           symmetry = symmetryOf(editor)](const Map& map, const Progress& progress) {
            return paste(map, *clip, placement, symmetry, progress);
          });
  return nullptr;
}

}  // namespace

ToolBehaviour pasteTool() { return {previewPaste, beginPaste}; }

}  // namespace hexmap
