#include "editor/tools/shared_options.h"

namespace hexmap {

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
           .alternatives = {{"colour", "Colour"}, {"elevation", "Elevation"}, {"both", "Both"}},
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

Paint chosenPaint(const ToolView& view) {
  Paint paint;
  if (view.options.on("paint-colour")) paint.terrain = static_cast<std::uint8_t>(chosenTerrain(view));
  if (view.options.on("paint-elevation")) paint.elevation = view.options.whole("elevation");
  return paint;
}

Preview withPaint(const ToolView& view, Preview preview) {
  const Paint paint = chosenPaint(view);
  if (paint.terrain) preview.tint = (*view.open.document.map().palette)[*paint.terrain].colour;
  if (!paint.terrain && !paint.elevation) preview.refusal = "Nothing to paint: switch on Colour or Elevation";
  return preview;
}

void pickUp(ToolContext& context, Offset cell) {
  const Map& map = context.open.document.map();
  const HexCell& picked = map.grid.at(cell);
  context.options.set("terrain", picked.terrain);
  context.options.set("elevation", picked.level());
  context.notice = fmt::format("Picked up {} at elevation {}", (*map.palette)[picked.terrain].name, picked.level());
}

Symmetry symmetryOf(const ToolView& view) {
  return {view.options.as<SymmetryKind>("symmetry"), view.open.document.map().grid.layout(),
          symmetryCentreOf(view.open)};
}

}  // namespace hexmap
