#include "edit/mountain.h"

#include "edit/water_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/tool_table.h"
#include "hex/shapes.h"

namespace hexmap {
namespace {

constexpr OptionKey<MountainBrush::MountainKind> kMountainKindOption{"mountain-kind"};
constexpr OptionKey<int> kMountainSizeOption{"mountain-size"};

MountainBrush mountainOf(const ReadOnlyToolContext& view, const ToolInput& input) {
  // The id of the current undo state is the random seed, so each stroke makes a differently shaped mountain.
  return {input.keys.shift ? MountainBrush::MountainKind::kHollow : view.options[kMountainKindOption],
          view.options[kMountainSizeOption], static_cast<std::uint32_t>(view.open.document.history().state()),
          toAxial(view.map().grid.layout(), input.cell)};
}

/// Returns `map` with a mountain ridge added between the hexes `from` and `to`, and the hexes that this may have
/// changed.
std::pair<Map, CellSet> withRidge(const ReadOnlyToolContext& view, Map map, const MountainBrush& mountain, Offset from,
                                  Offset to) {
  const HexGrid& before = view.map().grid;
  const CellSet cells = masked(view, sweptCells(view, from, to, mountain.radius));
  const std::vector<Axial> ridge = line(toAxial(before.layout(), from), toAxial(before.layout(), to));
  for (const Axial point : ridge) {
    const CellSet around = masked(view, symmetryOf(view).spread(before.shape(), disc(point, mountain.radius)));
    map = shapeMountain(std::move(map), before, around, point, mountain, symmetryOf(view));
  }
  return {std::move(map), cells};
}

class MountainDrag : public Gesture {
 public:
  MountainDrag(const MountainBrush& mountain, Offset start) : mountain_(mountain), last_(start) {}

  ToolPreview update(ToolContext& context, Offset cell) override {
    auto [map, cells] = withRidge(context, context.open.document.map(), mountain_, std::exchange(last_, cell), cell);
    bounds_ = around(bounds_, cells.bounds());
    map.grid = floodDug(context.map().grid, map.grid, cells, bounds_);
    context.open.document.stage(std::move(map));
    return {dabCells(context, cell, mountain_.radius)};
  }

  void end(ToolContext& context) override {
    context.open.document.commit(std::array{"Hill", "Mountain", "Hollow"}[static_cast<std::size_t>(mountain_.kind)]);
  }

 private:
  MountainBrush mountain_;
  Offset last_;
  CellRect bounds_;
};

}  // namespace

Tool mountainTool() {
  const OptionDeclarations options{
      {.id = kMountainKindOption, .initial = "mountain", .alternatives = {{"hill", "Hill"}, {"mountain", "Mountain"}}},
      {.id = kMountainSizeOption,
       .label = "Size",
       .help = "A larger one is higher",
       .initial = "3",
       .range = {1, 16},
       .control = OptionWidget::kRings}};
  return {.id = "mountain",
          .name = "Mountain",
          .icon = "\uf1fe",
          .key = "Shift+M",
          .hint = "Click for a peak, or drag for a range. Shift digs a hollow.",
          .options = options,
          .sizeOption = kMountainSizeOption,
          .worksOffMap = true,
          .preview =
              [](const ReadOnlyToolContext& view, const ToolInput& input) {
                return ToolPreview{dabCells(view, input.cell, view.options[kMountainSizeOption])};
              },
          .begin =
              [](ToolContext& context, const ToolInput& input) {
                return std::make_unique<MountainDrag>(mountainOf(context, input), input.cell);
              }};
}

}  // namespace hexmap
