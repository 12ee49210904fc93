#include "edit/marker_edit.h"
#include "editor/editor.h"

namespace hexmap {
namespace {

CellSet markerCells(const Editor& editor, Offset cell) {
  return masked(editor, symmetryOf(editor).spread(editor.document.committed().grid.shape(), CellSet(rectOf(cell))));
}

/// Drags the marker that was pressed, or a new one.
class MarkerDrag : public Gesture {
 public:
  explicit MarkerDrag(std::optional<int> existing) : existing_(existing) {}

  Preview update(Editor& editor, Offset cell) override {
    const Map& before = editor.document.committed();
    cell = clamped(cell, before.grid.bounds());
    const CellSet cells = markerCells(editor, cell);
    if (!cells.contains(cell)) return {};
    const Result<Map> map =
        existing_ ? moveMarker(before, *existing_, cell, symmetryOf(editor)) : placeMarkers(before, cells);
    if (!map) return {.refusal = map.error()};
    editor.document.stage(*map);
    const Map& staged = editor.document.map();
    editor.marker = (*staged.markers)[existing_ ? *existing_ : *markerAt(staged, cell)].id;
    return {cells};
  }

  void end(Editor& editor) override {
    editor.nameMarker = !existing_ && editor.document.staging();
    editor.document.commit(existing_ ? "Move marker" : "Place marker");
  }

 private:
  std::optional<int> existing_;
};

}  // namespace

ToolBehaviour markerTool() {
  return {[](const Editor& editor, ToolInput input) { return Preview{markerCells(editor, input.cell)}; },
          [](Editor& editor, ToolInput input) -> std::unique_ptr<Gesture> {
            const Map& map = editor.document.committed();
            return std::make_unique<MarkerDrag>(input.marker != 0 ? indexOfMarker(map, input.marker)
                                                                  : markerAt(map, input.cell));
          },
          false, true};
}

}  // namespace hexmap
