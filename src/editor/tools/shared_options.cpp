#include "editor/tools/shared_options.h"

#include "edit/field_edit.h"
#include "edit/symmetry.h"
#include "edit/terrain_lookup.h"

namespace hexmap {

namespace {

constexpr std::size_t kLongestName = 1000;

std::optional<FieldBrush> activeFieldBrush(const OpenMap& open) {
  return open.paint.field.active ? fieldBrushOf(open) : std::nullopt;
}

BrushTerrainAndLevel chosenPaint(const ReadOnlyToolContext& view) {
  BrushTerrainAndLevel paint;
  if (view.options[kPaintColourOption]) paint.terrain = static_cast<std::uint8_t>(chosenTerrain(view));
  if (view.options[kPaintElevationOption]) paint.elevation = view.options[kElevationOption];
  return paint;
}

}  // namespace

OptionDeclarations sharedToolOptions() {
  return {{.id = kPaintColourOption, .label = "Terrain", .initial = "true"},
          {.id = kPaintElevationOption, .label = "Height"},
          {.id = kTerrainOption, .initial = "3", .range = {0, kMaxPaletteSize - 1}},
          {.id = kElevationOption,
           .initial = "1",
           .range = {kMinElevation, kMaxElevation},
           .control = OptionWidget::kStepper},
          radiusOption(),
          pasteOption(),
          symmetryOption()};
}

Option radiusOption(const OptionCondition& when) {
  return {.id = kRadiusOption,
          .label = "Size",
          .initial = "0",
          .range = {0, kMaxBrushRadius},
          .when = when,
          .control = OptionWidget::kRings};
}

Option pasteOption() {
  return {.id = kPasteOption,
          .initial = "exact",
          .alternatives = {{"exact", "As it was"}, {"on-ground", "At this height"}, {"things", "Without its ground"}},
          .remembered = false};
}

Option densityOption() {
  return {.id = kDensityOption,
          .label = "Density",
          .initial = "medium",
          .alternatives = {{"none", "None"}, {"low", "Low"}, {"medium", "Medium"}, {"high", "High"}}};
}

OptionDeclarations similarOptions(const OptionCondition& when) {
  return {{.id = kLikenessOption,
           .label = "Same",
           .initial = "colour",
           .alternatives = {{"colour", "Terrain"}, {"elevation", "Height"}, {"both", "Both"}, {"field", "Field"}},
           .when = when},
          {.id = kReachOption,
           .label = "Reach",
           .initial = "connected",
           .alternatives = {{"connected", "Connected"}, {"everywhere", "Everywhere"}},
           .when = when}};
}

int chosenTerrain(const ReadOnlyToolContext& view) {
  const Palette& palette = *view.open.document.map().palette;
  const auto painted = std::ranges::find(palette, view.open.paint.newColour, &PaletteEntry::colour);
  return static_cast<int>(painted != palette.end()
                              ? painted - palette.begin()
                              : std::min<std::ptrdiff_t>(view.options[kTerrainOption], std::ssize(palette) - 1));
}

PaletteEntry chosenEntry(const ReadOnlyToolContext& view) {
  const PaletteEntry& entry = (*view.open.document.map().palette)[chosenTerrain(view)];
  const Colour colour = view.open.paint.newColour.value_or(entry.colour);
  return {colour == entry.colour ? std::string(headOf(entry.name, kLongestName)) : nameOfColour(colour), colour};
}

PaintFunction chosenPainter(const ReadOnlyToolContext& view) {
  return [brush = activeFieldBrush(view.open), paint = chosenPaint(view), colour = view.open.paint.newColour,
          landscape = view.open.paint.landscape, before = view.map().grid,
          symmetry = symmetryOf(view)](Map map, const CellSet& cells, const Progress& progress) {
    if (brush) return paintField(std::move(map), brush->field, cells, brush->value, progress);
    if (landscape) return paintTerrain(std::move(map), before, cells, *landscape, symmetry, progress);
    BrushTerrainAndLevel put = paint;
    if (colour && put.terrain && !cells.empty()) put.terrain = terrainOfColour(map.palette, *colour);
    map.grid = paintCells(map.grid, cells, put, progress);
    return map;
  };
}

ToolPreview withPaint(const ReadOnlyToolContext& view, ToolPreview preview) {
  if (const std::optional<FieldBrush> brush = activeFieldBrush(view.open)) {
    const Field& field = (*view.open.document.map().fields)[brush->field];
    if (brush->value != 0) preview.tint = tintOf(field, brush->value).colour;
    return preview;
  }
  const HexGrid& grid = view.map().grid;
  bool wet = !preview.cells->empty();
  forEachIn(*preview.cells, [&](Offset at) { wet = wet && grid.at(at).water > 0; });
  if (const std::optional<TerrainBrush>& brush = view.open.paint.landscape) {
    preview.tint = brush->ground.colour;
    if (wet && keepsOffWater(*brush)) preview.refusal = "This needs dry ground. Paint some Land first";
    return preview;
  }
  const BrushTerrainAndLevel paint = chosenPaint(view);
  if (paint.terrain) preview.tint = chosenEntry(view).colour;
  if (!paint.terrain && !paint.elevation) preview.refusal = "Nothing to paint: switch on Terrain or Height";
  if (paint.terrain && !paint.elevation && wet)
    preview.advice = "This colours the ground under the water. For dry ground, choose Land";
  if (view.open.paint.newColour && (*view.map().palette)[chosenTerrain(view)].colour != view.open.paint.newColour &&
      std::ssize(*view.map().palette) == kMaxPaletteSize)
    preview.advice = "The palette is full, so this paints its nearest colour";
  return preview;
}

void pickUp(ToolContext& context, Offset cell) {
  const Map& map = context.open.document.map();
  if (const std::optional<FieldBrush> brush = activeFieldBrush(context.open)) {
    const Field& field = (*map.fields)[brush->field];
    context.open.paint.field.value = field.at(cell);
    context.notice = "Picked up " + valueText(field, field.at(cell));
    return;
  }
  const HexCell& picked = map.grid.at(cell);
  context.open.paint.landscape.reset();
  context.open.paint.newColour.reset();
  context.options.set(kTerrainOption, picked.terrain);
  context.options.set(kElevationOption, picked.level());
  context.notice = fmt::format("Picked up {} at height {}", (*map.palette)[picked.terrain].name, picked.level());
}

Symmetry symmetryOf(const ReadOnlyToolContext& view) {
  if (playersWatch(view.open)) return {};
  return {view.options[kSymmetryOption], view.open.document.map().grid.layout(), symmetryCentreOf(view.open)};
}

}  // namespace hexmap
