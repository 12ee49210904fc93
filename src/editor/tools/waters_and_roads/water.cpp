#include "edit/water_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "editor/tools/tool_table.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

enum class WaterToolMode : std::uint8_t { kPaint, kOneUp, kToLevel };
constexpr OptionKey<WaterToolMode> kWaterModeOption{"water-mode"};
constexpr OptionKey<int> kWaterDepthOption{"water-depth"};
constexpr OptionKey<int> kWaterLevelOption{"water-level"};

/// The Lake tool's edit, which fills the basin around a hex with water or drains it. It holds a copy of the hex grid,
/// so it can run in the background.
struct LakeFillEdit {
  LakeFillEdit(const ReadOnlyToolContext& view, const ToolInput& input)
      : grid(view.map().grid),
        symmetry(symmetryOf(view)),
        mask(selectionOf(view.open)),
        seed(input.cell),
        drain(input.keys.shift),
        level(view.options[kWaterModeOption] == WaterToolMode::kToLevel ? view.options[kWaterLevelOption]
                                                                        : surfaceLevel(grid.at(seed)) + 1) {}

  [[nodiscard]] CellSet cells(CellRect within, const Progress& progress = {}) const {
    const Progress search = partOf(progress, 0, 0.5);
    const CellSet found = drain ? lakeCells(grid, seed, within, search) : basinCells(grid, seed, level, within, search);
    return masked(grid, *mask, symmetry.spread(grid.shape(), found, partOf(progress, 0.5, 1)));
  }

  Map operator()(Map map, const Progress& progress) const {
    const CellSet where = cells(grid.bounds(), partOf(progress, 0, 0.5));
    const Progress rest = partOf(progress, 0.5, 1);
    map.grid = drain ? drainCells(grid, where, rest) : floodCells(grid, where, level, rest);
    return map;
  }

  HexGrid grid;
  Symmetry symmetry;
  Shared<CellSet> mask;
  Offset seed;
  bool drain;
  int level;
};

StrokeEffect waterEffect(const ReadOnlyToolContext& view, const ToolInput& input) {
  if (input.keys.shift) return layerEffect("Water", "water", 0, input);
  return {"Water", [surface = surfaceLevel(firstCell(view, input)), depth = view.options[kWaterDepthOption]](
                       const HexGrid& grid, const CellSet& cells) { return paintWater(grid, cells, surface, depth); }};
}

ToolPreview previewWater(const ReadOnlyToolContext& view, const ToolInput& input) {
  constexpr Colour kTint = rgb(0x3f98d6);
  if (view.options[kWaterModeOption] == WaterToolMode::kPaint)
    return previewStroke(view, input, waterEffect(view, input));
  if (!view.map().grid.topology().exists(input.cell)) return {};
  const LakeFillEdit edit(view, input);
  ToolPreview preview{edit.cells(previewWindow(view, input.cell)), edit.drain ? std::nullopt : std::optional(kTint)};
  if (!edit.drain && edit.grid.at(input.cell).level() >= edit.level)
    preview.refusal = fmt::format("This ground is not below level {}", edit.level);
  return preview;
}

std::unique_ptr<Gesture> beginWater(ToolContext& context, const ToolInput& input) {
  if (context.options[kWaterModeOption] == WaterToolMode::kPaint)
    return beginStroke(input, waterEffect(context, input));
  if (context.map().grid.topology().exists(input.cell))
    context.edit = {input.keys.shift ? "Drain" : "Fill basin", LakeFillEdit(context, input)};
  return nullptr;
}

}  // namespace

Tool waterTool() {
  const OptionCondition painting{kWaterModeOption, {WaterToolMode::kPaint}};
  const OptionDeclarations options{
      {.id = kWaterModeOption,
       .initial = "paint",
       .alternatives = {{"paint", "Dig"}, {"one-up", "Fill one level"}, {"to-level", "Fill to level"}}},
      {.id = kWaterDepthOption,
       .label = "Depth",
       .initial = "1",
       .range = {1, 255},
       .when = painting,
       .control = OptionWidget::kStepper},
      radiusOption(painting),
      {.id = kWaterLevelOption,
       .label = "Level",
       .initial = "1",
       .range = {kMinElevation, kMaxElevation},
       .when = {kWaterModeOption, {WaterToolMode::kToLevel}},
       .control = OptionWidget::kStepper}};
  return {.id = "water",
          .name = "Lake",
          .icon = "\uf043",
          .key = "U",
          .hint = "Drag to dig a lake, or click to fill a basin with water. Shift drains.",
          .options = options,
          .lines = {{.words = "Each click raises the water in a basin by one level.",
                     .when = {kWaterModeOption, {WaterToolMode::kOneUp}}},
                    {.buttons = {{"map.sea-level", "Set a sea level..."}}}},
          .worksOffMap = true,
          .preview = previewWater,
          .begin = beginWater};
}

}  // namespace hexmap
