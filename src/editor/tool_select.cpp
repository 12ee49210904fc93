#include "editor/editor.h"
#include "editor/job.h"

namespace hexmap {
namespace {

SelectMode modeOf(const Editor& editor, Modifiers keys) {
  if (keys.control) return SelectMode::kSubtract;
  return keys.shift ? SelectMode::kAdd : editor.settings.tools.selectMode;
}

CellSet combine(const CellSet& before, SelectMode mode, const CellSet& cells) {
  if (mode == SelectMode::kReplace) return cells;
  return mode == SelectMode::kAdd ? before | cells : before - cells;
}

CellSet rectangleCells(const Editor& editor, Offset a, Offset b) {
  const GridShape& shape = editor.document.committed().grid.shape();
  return symmetryOf(editor).spread(shape, CellSet(overlap(around(rectOf(a), rectOf(b)), shape.bounds())));
}

void selectInJob(Editor& editor, SelectMode mode, const std::function<CellSet()>& find) {
  runJob(editor, "Select", [=, before = selectionOf(editor)](const Progress& progress) -> Continuation {
    const Shared<CellSet> cells = combine(*before, mode, find());
    report(progress, 1, 1);
    return [cells](Editor& done) { select(done, cells); };
  });
}

class SelectDrag : public Gesture {
 public:
  SelectDrag(const Editor& editor, ToolInput input)
      : before_(selectionOf(editor)), mode_(modeOf(editor, input.keys)), first_(input.cell), last_(input.cell) {}

  Preview update(Editor& editor, Offset cell) override {
    const bool brush = editor.settings.tools.selectShape == SelectShape::kBrush;
    if (brush) cells_ |= sweptCells(editor, last_, cell);
    last_ = cell;
    if (!brush) cells_ = tooLarge(editor) ? CellSet(rectangle(editor)) : rectangleCells(editor, first_, cell);
    select(editor, combine(*before_, mode_, cells_));
    return brush ? Preview{sweptCells(editor, cell, cell)} : Preview{};
  }

  void end(Editor& editor) override {
    if (editor.settings.tools.selectShape == SelectShape::kBrush || !tooLarge(editor)) return;
    select(editor, before_);
    selectInJob(editor, mode_,
                [cells = cells_, symmetry = symmetryOf(editor), shape = editor.document.map().grid.shape()] {
                  return symmetry.spread(shape, cells);
                });
  }
  void cancel(Editor& editor) override { select(editor, before_); }

 private:
  [[nodiscard]] CellRect rectangle(const Editor& editor) const {
    return overlap(around(rectOf(first_), rectOf(last_)), editor.document.map().grid.bounds());
  }

  /// To find its images for every move of the pointer. They then come at the end.
  [[nodiscard]] bool tooLarge(const Editor& editor) const { return rectangle(editor).area() > 200'000; }
  Shared<CellSet> before_;
  SelectMode mode_;
  Offset first_;
  Offset last_;
  CellSet cells_;
};

Preview previewSelect(const Editor& editor, ToolInput input) {
  const ToolSettings& tools = editor.settings.tools;
  if (tools.selectShape == SelectShape::kBrush) return {sweptCells(editor, input.cell, input.cell)};
  if (tools.selectShape == SelectShape::kRectangle) return {rectangleCells(editor, input.cell, input.cell)};
  if (!editor.document.committed().grid.contains(input.cell)) return {};
  return {similarSearch(editor, input.cell, tools.everywhere)(previewWindow(editor, input.cell))};
}

std::unique_ptr<Gesture> beginSelect(Editor& editor, ToolInput input) {
  const CellRect bounds = editor.document.committed().grid.bounds();
  if (editor.settings.tools.selectShape != SelectShape::kSimilar) return std::make_unique<SelectDrag>(editor, input);
  selectInJob(editor, modeOf(editor, input.keys),
              [=, search = similarSearch(editor, input.cell, editor.settings.tools.everywhere)] {
                return bounds.contains(input.cell) ? search(bounds) : CellSet();
              });
  return nullptr;
}

}  // namespace

ToolBehaviour selectTool() { return {previewSelect, beginSelect, true}; }

}  // namespace hexmap
