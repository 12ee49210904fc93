#include "editor/tools/shared_options.h"

#include "edit/field_edit.h"

namespace hexmap {

namespace {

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
  return {{.id = "paint-colour", .label = "Colour", .initial = "true"},
          {.id = "paint-elevation", .label = "Elevation"},
          {.id = "terrain", .kind = OptionKind::kWhole, .initial = "3", .range = {0, kMaxPaletteSize - 1}},
          {.id = "elevation",
           .kind = OptionKind::kWhole,
           .initial = "1",
           .range = {kMinElevation, kMaxElevation},
           .control = Control::kStepper},
          radiusOption(),
          {.id = "symmetry",
           .kind = OptionKind::kChoice,
           .initial = "none",
           .alternatives = {{"none", "No symmetry"},
                            {"east-west", "Mirror east-west"},
                            {"north-south", "Mirror north-south"},
                            {"both", "Mirror both ways"},
                            {"2-fold", "2-fold rotation"},
                            {"3-fold", "3-fold rotation"},
                            {"6-fold", "6-fold rotation"}},
           .control = Control::kList}};
}

Option radiusOption(const Condition& when) {
  return {.id = "radius",
          .label = "Radius",
          .help = "Cells around the middle one. [ and ] change it",
          .kind = OptionKind::kWhole,
          .initial = "0",
          .range = {0, kMaxBrushRadius},
          .when = when,
          .control = Control::kSlider};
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
           .alternatives = {{"colour", "Colour"}, {"elevation", "Height"}, {"both", "Both"}, {"field", "Field"}},
           .when = when},
          {.id = "reach",
           .label = "Reach",
           .kind = OptionKind::kChoice,
           .initial = "connected",
           .alternatives = {{"connected", "Connected"}, {"everywhere", "Everywhere"}},
           .when = when}};
}

int chosenTerrain(const ToolView& view) {
  return std::min(view.options.whole("terrain"), static_cast<int>(view.open.document.map().palette->size()) - 1);
}

Painter chosenPainter(const ToolView& view) {
  return [brush = activeFieldBrush(view.open), paint = chosenPaint(view)](Map map, const CellSet& cells,
                                                                          const Progress& progress) {
    if (brush) return paintField(std::move(map), brush->field, cells, brush->value, progress);
    map.grid = paintCells(map.grid, cells, paint, progress);
    return map;
  };
}

Preview withPaint(const ToolView& view, Preview preview) {
  if (const std::optional<FieldBrush> brush = activeFieldBrush(view.open)) {
    const Field& field = (*view.open.document.map().fields)[brush->field];
    if (brush->value != 0) preview.tint = tintOf(field, brush->value).colour;
    return preview;
  }
  const Paint paint = chosenPaint(view);
  if (paint.terrain) preview.tint = (*view.open.document.map().palette)[*paint.terrain].colour;
  if (!paint.terrain && !paint.elevation) preview.refusal = "Nothing to paint: switch on Colour or Elevation";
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
  context.options.set("terrain", picked.terrain);
  context.options.set("elevation", picked.level());
  context.notice = fmt::format("Picked up {} at elevation {}", (*map.palette)[picked.terrain].name, picked.level());
}

Symmetry symmetryOf(const ToolView& view) {
  if (playersWatch(view.open)) return {};
  return {view.options.as<SymmetryKind>("symmetry"), view.open.document.map().grid.layout(),
          symmetryCentreOf(view.open)};
}

}  // namespace hexmap
