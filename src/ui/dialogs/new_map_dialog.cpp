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
  const auto choices = [&] { return std::tuple(form.shape, form.world, form.generated, form.palette); };
  const auto before = choices();
  segmented(form.generated, {"Blank", "Generated world"});
  GridShape& shape = form.shape;
  sideRow("Columns", shape.width, modal.appearing);
  sideRow("Rows", shape.height);
  layoutRows(shape.layout);
  ImGui::Separator();
  if (form.generated) {
    drawWorldRows(form.world);
    ImGui::ProgressBar(form.generating ? static_cast<float>(form.generating->share()) : 0, {-FLT_MIN, em(0.25F)}, "");
  } else {
    drawPaletteRows(form.palette);
  }
  if (choices() != before) modal.then = previewForm;
  acceptOrCancel(modal, "Create", applyForm, !showSizeProblem(shape.width, shape.height));
  ImGui::EndPopup();
}

}  // namespace hexmap
