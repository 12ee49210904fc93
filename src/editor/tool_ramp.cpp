#include "edit/sculpt.h"
#include "edit/water_edit.h"
#include "editor/editor.h"

namespace hexmap {
namespace {

class RampDrag : public Gesture {
 public:
  explicit RampDrag(Offset from) : from_(from) {}

  Preview update(Editor& editor, Offset cell) override {
    Map map = editor.document.committed();
    const Ramp ramp{from_, clamped(cell, map.grid.bounds()), editor.settings.tools.radius};
    const CellSet cells = masked(editor, rampCells(map.grid.shape(), ramp, symmetryOf(editor)));
    const Result<HexGrid> built = buildRamp(map.grid, cells, ramp, symmetryOf(editor));
    refusal_ = built ? "" : built.error();
    if (ramp.to == from_) {
      refusal_ = "Drag from one end of the ramp to the other";
    } else if (built) {
      map.grid = floodDug(map.grid, *built, cells, cells.bounds());
    }
    editor.document.stage(std::move(map));
    return {.cells = cells, .refusal = refusal_};
  }

  void end(Editor& editor) override {
    editor.document.commit("Ramp");
    if (!refusal_.empty()) notify(editor, refusal_);
  }

 private:
  Offset from_;
  std::string refusal_;
};

}  // namespace

ToolBehaviour rampTool() {
  return {[](const Editor& editor, ToolInput input) {
            return Preview{masked(editor, sweptCells(editor, input.cell, input.cell))};
          },
          [](Editor&, ToolInput input) -> std::unique_ptr<Gesture> { return std::make_unique<RampDrag>(input.cell); }};
}

}  // namespace hexmap
