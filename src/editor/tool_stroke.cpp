#include "edit/sculpt.h"
#include "editor/editor.h"
#include "hex/shapes.h"

namespace hexmap {
namespace {

/// What a stroke does to each cell, fixed when it begins.
struct Effect {
  std::string label;
  std::function<HexGrid(const HexGrid&, const CellSet&)> apply;
};

Effect effectOf(const Editor& editor, ToolInput input) {
  const HexGrid& before = editor.document.committed().grid;
  const auto painting = [](Paint paint) {
    return [paint](const HexGrid& grid, const CellSet& cells) { return paintCells(grid, cells, paint); };
  };
  switch (editor.settings.tools.tool) {
    case Tool::kRaise: {
      const int levels = editor.settings.tools.lower != input.keys.shift ? -1 : 1;
      return {levels > 0 ? "Raise" : "Lower",
              [levels](const HexGrid& grid, const CellSet& cells) { return shiftLevels(grid, cells, levels); }};
    }
    case Tool::kLevel:
      return {"Level", painting({.elevation = before.at(clamped(input.cell, before.bounds())).level()})};
    case Tool::kSmooth:
      return {"Smooth",
              [before](const HexGrid& grid, const CellSet& cells) { return smoothCells(grid, cells, before); }};
    case Tool::kRoughen: {
      // The state gives each stroke a new pattern, and its preview the same one.
      const auto seed = static_cast<std::uint32_t>(editor.document.history().state());
      return {"Roughen", [seed, symmetry = symmetryOf(editor)](const HexGrid& grid, const CellSet& cells) {
                return roughenCells(grid, cells, seed, symmetry);
              }};
    }
    default: return {"Paint", painting(chosenPaint(editor))};
  }
}

/// Where the first dab starts from: Shift+click with the brush continues from the last stroke.
Offset startOf(const Editor& editor, ToolInput input) {
  const bool line = editor.settings.tools.tool == Tool::kBrush && input.keys.shift;
  return line ? editor.lastStrokeEnd.value_or(input.cell) : input.cell;
}

Preview outline(const Editor& editor, Offset from, Offset to) {
  const bool paints = editor.settings.tools.tool == Tool::kBrush;
  return {masked(editor, sweptCells(editor, from, to)), paints ? chosenTint(editor) : std::nullopt};
}

/// Changes each cell that the brush passes over once, however long it lingers.
class Stroke : public Gesture {
 public:
  Stroke(Effect effect, Offset start) : effect_(std::move(effect)), last_(start) {}

  Preview update(Editor& editor, Offset cell) override {
    const CellSet fresh = masked(editor, sweptCells(editor, std::exchange(last_, cell), cell)) - covered_;
    covered_ |= fresh;
    Map map = editor.document.map();
    map.grid = effect_.apply(map.grid, fresh);
    editor.document.stage(std::move(map));
    return {outline(editor, cell, cell).cells};
  }

  void end(Editor& editor) override {
    editor.document.commit(effect_.label);
    editor.lastStrokeEnd = last_;
  }

 private:
  Effect effect_;
  Offset last_;
  CellSet covered_;
};

Preview previewStroke(const Editor& editor, ToolInput input) {
  Preview preview = outline(editor, startOf(editor, input), input.cell);
  if (editor.settings.tools.tool == Tool::kBrush) preview.refusal = paintRefusal(editor);
  preview.heights = effectOf(editor, input).apply(editor.document.committed().grid, *preview.cells);
  return preview;
}

std::unique_ptr<Gesture> beginStroke(Editor& editor, ToolInput input) {
  return std::make_unique<Stroke>(effectOf(editor, input), startOf(editor, input));
}

}  // namespace

CellSet sweptCells(const Editor& editor, Offset from, Offset to) {
  const GridShape& shape = editor.document.committed().grid.shape();
  const int radius = editor.settings.tools.radius;
  return symmetryOf(editor).spread(shape, thickLine(toAxial(shape.layout, from), toAxial(shape.layout, to), radius));
}

ToolBehaviour strokeTool() { return {previewStroke, beginStroke, true}; }

}  // namespace hexmap
