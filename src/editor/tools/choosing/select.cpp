#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/tool_table.h"

namespace hexmap {
namespace {

/// How newly selected hexes combine with the existing selection. The order matches the choices of the "select-mode"
/// option.
enum class SelectMode : std::uint8_t { kReplace, kAdd, kSubtract };

enum class SelectShape : std::uint8_t { kBrush, kRectangle, kSimilar };
constexpr OptionKey<SelectShape> kSelectShapeOption{"select-shape"};
constexpr OptionKey<SelectMode> kSelectModeOption{"select-mode"};

SelectMode modeOf(const ReadOnlyToolContext& view, ModifierKeys keys) {
  if (keys.control) return SelectMode::kSubtract;
  return keys.shift ? SelectMode::kAdd : view.options[kSelectModeOption];
}

bool selectsBy(const ReadOnlyToolContext& view, SelectShape shape) { return view.options[kSelectShapeOption] == shape; }

CellSet combine(const CellSet& before, SelectMode mode, const CellSet& cells) {
  if (mode == SelectMode::kReplace) return cells;
  return mode == SelectMode::kAdd ? before | cells : before - cells;
}

CellRect rectangleOf(Offset a, Offset b) { return around(rectOf(a), rectOf(b)); }

CellSet withImages(const ReadOnlyToolContext& view, CellRect rect) {
  const GridShape& shape = view.map().grid.shape();
  return symmetryOf(view).spread(shape, cellsOnMap(shape, rect));
}

class SelectDrag : public Gesture {
 public:
  SelectDrag(const ReadOnlyToolContext& view, const ToolInput& input)
      : before_(selectionOf(view.open)), mode_(modeOf(view, input.keys)), first_(input.cell), last_(input.cell) {}

  ToolPreview update(ToolContext& context, Offset cell) override {
    const bool brush = selectsBy(context, SelectShape::kBrush);
    if (brush) cells_ |= sweptCells(context, last_, cell);
    last_ = cell;
    if (const CellRect rect = rectangleOf(first_, cell); !brush)
      cells_ = tooLarge() ? cellsOnMap(context.map().grid.shape(), rect) : withImages(context, rect);
    select(context.open, combine(*before_, mode_, cells_));
    return brush ? ToolPreview{sweptCells(context, cell, cell)} : ToolPreview{};
  }

  void end(ToolContext& context) override {
    if (selectsBy(context, SelectShape::kBrush) || !tooLarge()) return;
    select(context.open, before_);
    context.findSelection = [before = before_, mode = mode_, cells = cells_, symmetry = symmetryOf(context),
                             shape = context.map().grid.shape()](const Progress& progress) {
      return combine(*before, mode, symmetry.spread(shape, cells, progress));
    };
  }

  void cancel(ToolContext& context) override { select(context.open, before_); }

 private:
  /// Whether the dragged selection rectangle is too large to mirror for symmetric editing at every mouse move. Its
  /// mirror images are then added when the button is released.
  [[nodiscard]] bool tooLarge() const { return rectangleOf(first_, last_).area() > 200'000; }

  Shared<CellSet> before_;
  SelectMode mode_;
  Offset first_;
  Offset last_;
  CellSet cells_;
};

SimilarHexSearch selectionSearch(const ReadOnlyToolContext& view, const ToolInput& input) {
  return similarSearch(view, input.cell, view.options[kReachOption] == FloodFillScope::kEverywhere);
}

ToolPreview previewSelect(const ReadOnlyToolContext& view, const ToolInput& input) {
  if (selectsBy(view, SelectShape::kBrush)) return {sweptCells(view, input.cell, input.cell)};
  if (selectsBy(view, SelectShape::kRectangle)) return {withImages(view, rectOf(input.cell))};
  if (!view.map().grid.topology().exists(input.cell)) return {};
  return {selectionSearch(view, input)(previewWindow(view, input.cell), {})};
}

std::unique_ptr<Gesture> beginSelect(ToolContext& context, const ToolInput& input) {
  if (!selectsBy(context, SelectShape::kSimilar)) return std::make_unique<SelectDrag>(context, input);
  context.findSelection = [before = selectionOf(context.open), mode = modeOf(context, input.keys),
                           bounds = context.map().grid.bounds(),
                           exists = context.map().grid.topology().exists(input.cell),
                           search = selectionSearch(context, input)](const Progress& progress) {
    return combine(*before, mode, exists ? search(bounds, progress) : CellSet());
  };
  return nullptr;
}

}  // namespace

Tool selectTool() {
  const OptionDeclarations own{
      {.id = kSelectShapeOption,
       .label = "Shape",
       .initial = "rectangle",
       .alternatives = {{"brush", "Brush"}, {"rectangle", "Rectangle"}, {"similar", "Similar"}}},
      {.id = kSelectModeOption,
       .label = "Mode",
       .initial = "new",
       .alternatives = {{"new", "New"}, {"add", "Add"}, {"subtract", "Subtract"}}},
      radiusOption({kSelectShapeOption, {SelectShape::kBrush}})};
  const ToolPanelRow buttons{.buttons = {{"select.all", "All"},
                                         {"select.invert", "Invert"},
                                         {"selection.paint", "Paint"},
                                         {"copy", "Copy"},
                                         {"stamp.keep", "Stamp"}},
                             .when = {kSelectShapeOption, {SelectShape::kBrush, SelectShape::kRectangle}}};
  return {.id = "select",
          .name = "Select",
          .icon = "\uf247",
          .key = "V",
          .hint = "Drag over hexes to copy them or keep them as a stamp. Other tools then work only there.",
          .options = own + similarOptions({kSelectShapeOption, {SelectShape::kSimilar}}),
          .lines = {buttons},
          .worksOffMap = true,
          .preview = previewSelect,
          .begin = beginSelect};
}

}  // namespace hexmap
