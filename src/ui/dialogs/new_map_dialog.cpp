#include <tuple>

#include "map/builtin.h"
#include "ui/controls/option_controls.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/modal.h"

namespace hexmap {
namespace {

void drawPaletteRows(int& choice) {
  const std::vector<NamedPalette> palettes = builtinPalettes();
  std::vector<const char*> names(palettes.size());
  std::ranges::transform(palettes, names.begin(), &NamedPalette::name);
  dimText("Palette");
  segmented(choice, names);
  for (const PaletteEntry& entry : palettes[choice].palette) {
    colourChip(entry.colour);
    tooltip(entry.name);
    ImGui::SameLine();
  }
  ImGui::NewLine();
}

void drawWorldRows(Options& world) {
  const int preset = world.whole("preset");
  optionControls(world);
  if (world.whole("preset") != preset) world.set("land", usualLand(world.as<Preset>("preset")));
}

}  // namespace

void drawDialog(Editor& /*editor*/, Modal& modal, NewMapForm& form) {
  if (!beginModal("New map", kBesideMap)) return;
  const auto choices = [&] {
    return std::tuple(form.shape, form.world, form.generated, form.palette, form.outline, form.radius, form.wrap);
  };
  const auto before = choices();
  segmented(form.generated, {"Blank", "Generated world"});
  GridShape& shape = form.shape;
  if (!form.generated) segmented(form.outline, {"Rectangle", "Hexagon", "Circle"});
  if (!form.generated && form.outline == Outline::kHexagon) {
    numberRow("Radius", form.radius, 0, 999'999);
    tooltip("The cells from the middle one to the edge");
  } else {
    sideRow("Columns", shape.width, modal.appearing);
    sideRow("Rows", shape.height);
  }
  layoutRows(shape.layout);
  if (!form.generated && form.outline == Outline::kRectangle) ImGui::Checkbox("East meets west", &form.wrap);
  ImGui::Separator();
  if (form.generated) {
    drawWorldRows(form.world);
    ImGui::ProgressBar(form.generating ? static_cast<float>(form.generating->share()) : 0, {-FLT_MIN, em(0.25F)}, "");
  } else {
    drawPaletteRows(form.palette);
  }
  if (choices() != before) modal.then = previewForm;
  acceptOrCancel(modal, "Create", applyForm, !showSizeProblem(form.chosenShape()));
  ImGui::EndPopup();
}

}  // namespace hexmap
