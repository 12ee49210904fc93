#include "editor/tools/shared_options.h"

#include "edit/field_edit.h"
#include "edit/ground_kinds.h"

namespace hexmap {

namespace {

constexpr std::size_t kLongestName = 1000;

std::optional<FieldBrush> activeFieldBrush(const OpenMap& open) {
  return open.fieldBrush.active ? fieldBrushOf(open) : std::nullopt;
}

Paint chosenPaint(const ToolView& view) {
  Paint paint;
  if (view.options.on("paint-colour")) paint.terrain = static_cast<std::uint8_t>(chosenTerrain(view));
  if (view.options.on("paint-elevation")) paint.elevation = view.options.whole("elevation");
  return paint;
}

}  // namespace

OptionRows sharedToolOptions() {
  return {{.id = "paint-colour", .label = "Terrain", .initial = "true"},
          {.id = "paint-elevation", .label = "Height"},
          {.id = "terrain", .kind = OptionKind::kWhole, .initial = "3", .range = {0, kMaxPaletteSize - 1}},
          {.id = "elevation",
           .kind = OptionKind::kWhole,
           .initial = "1",
           .range = {kMinElevation, kMaxElevation},
           .control = Control::kStepper},
          radiusOption(),
          pasteOption(),
          symmetryOption()};
}

Option radiusOption(const Condition& when) {
  return {.id = "radius",
          .label = "Size",
          .kind = OptionKind::kWhole,
          .initial = "0",
          .range = {0, kMaxBrushRadius},
          .when = when,
          .control = Control::kRings};
}

Option pasteOption() {
  return {.id = "paste",
          .kind = OptionKind::kChoice,
          .initial = "exact",
          .alternatives = {{"exact", "As it was"}, {"on-ground", "At this height"}, {"things", "Without its ground"}},
          .remembered = false};
}

Option densityOption() {
  return {.id = "density",
          .label = "Density",
          .kind = OptionKind::kChoice,
          .initial = "medium",
          .alternatives = {{"none", "None"}, {"low", "Low"}, {"medium", "Medium"}, {"high", "High"}}};
}

OptionRows similarOptions(const Condition& when) {
  return {{.id = "likeness",
           .label = "Same",
           .kind = OptionKind::kChoice,
           .initial = "colour",
           .alternatives = {{"colour", "Terrain"}, {"elevation", "Height"}, {"both", "Both"}, {"field", "Field"}},
           .when = when},
          {.id = "reach",
           .label = "Reach",
           .kind = OptionKind::kChoice,
           .initial = "connected",
           .alternatives = {{"connected", "Connected"}, {"everywhere", "Everywhere"}},
           .when = when}};
}

int chosenTerrain(const ToolView& view) {
  const Palette& palette = *view.open.document.map().palette;
  const auto painted = std::ranges::find(palette, view.open.newColour, &PaletteEntry::colour);
  return static_cast<int>(painted != palette.end()
                              ? painted - palette.begin()
                              : std::min<std::ptrdiff_t>(view.options.whole("terrain"), std::ssize(palette) - 1));
}

PaletteEntry chosenEntry(const ToolView& view) {
  const PaletteEntry& entry = (*view.open.document.map().palette)[chosenTerrain(view)];
  const Colour colour = view.open.newColour.value_or(entry.colour);
  return {colour == entry.colour ? std::string(headOf(entry.name, kLongestName)) : nameOfColour(colour), colour};
}

Painter chosenPainter(const ToolView& view) {
  return [brush = activeFieldBrush(view.open), paint = chosenPaint(view), colour = view.open.newColour,
          landscape = view.open.terrainBrush, before = view.map().grid,
          symmetry = symmetryOf(view)](Map map, const CellSet& cells, const Progress& progress) {
    if (brush) return paintField(std::move(map), brush->field, cells, brush->value, progress);
    if (landscape) return paintTerrain(std::move(map), before, cells, *landscape, symmetry, progress);
    Paint put = paint;
    if (colour && put.terrain && !cells.empty()) put.terrain = terrainOfColour(map.palette, *colour);
    map.grid = paintCells(map.grid, cells, put, progress);
    return map;
  };
}

Preview withPaint(const ToolView& view, Preview preview) {
  if (const std::optional<FieldBrush> brush = activeFieldBrush(view.open)) {
    const Field& field = (*view.open.document.map().fields)[brush->field];
    if (brush->value != 0) preview.tint = tintOf(field, brush->value).colour;
    return preview;
  }
  const HexGrid& grid = view.map().grid;
  bool wet = !preview.cells->empty();
  forEachIn(*preview.cells, [&](Offset at) { wet = wet && grid.at(at).water > 0; });
  if (const std::optional<TerrainBrush>& brush = view.open.terrainBrush) {
    preview.tint = brush->ground.colour;
    if (wet && keepsOffWater(*brush)) preview.refusal = "This needs dry ground. Paint some Land first";
    return preview;
  }
  const Paint paint = chosenPaint(view);
  if (paint.terrain) preview.tint = chosenEntry(view).colour;
  if (!paint.terrain && !paint.elevation) preview.refusal = "Nothing to paint: switch on Terrain or Height";
  if (paint.terrain && !paint.elevation && wet)
    preview.advice = "This colours the ground under the water. For dry ground, choose Land";
  if (view.open.newColour && (*view.map().palette)[chosenTerrain(view)].colour != view.open.newColour &&
      std::ssize(*view.map().palette) == kMaxPaletteSize)
    preview.advice = "The palette is full, so this paints its nearest colour";
  return preview;
}

void pickUp(ToolContext& context, Offset cell) {
  const Map& map = context.open.document.map();
  if (const std::optional<FieldBrush> brush = activeFieldBrush(context.open)) {
    const Field& field = (*map.fields)[brush->field];
    context.open.fieldBrush.value = field.at(cell);
    context.notice = "Picked up " + valueText(field, field.at(cell));
    return;
  }
  const HexCell& picked = map.grid.at(cell);
  context.open.terrainBrush.reset();
  context.open.newColour.reset();
  context.options.set("terrain", picked.terrain);
  context.options.set("elevation", picked.level());
  context.notice = fmt::format("Picked up {} at height {}", (*map.palette)[picked.terrain].name, picked.level());
}

Symmetry symmetryOf(const ToolView& view) {
  if (playersWatch(view.open)) return {};
  return {view.options.as<SymmetryKind>("symmetry"), view.open.document.map().grid.layout(),
          symmetryCentreOf(view.open)};
}

}  // namespace hexmap
