#include "editor/dialog_commands.h"
#include "map/builtin.h"
#include "map/hash.h"
#include "ui/modal.h"
#include "ui/widgets.h"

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

void drawRecipeRows(WorldRecipe& recipe) {
  if (segmented(recipe.preset, {"Continent", "Islands", "Highlands"})) recipe.land = usualLand(recipe.preset);
  rowLabel("Seed");
  ImGui::SetNextItemWidth(-em(5));
  ImGui::InputScalar("##seed", ImGuiDataType_U32, &recipe.seed, nullptr, nullptr, nullptr,
                     ImGuiInputTextFlags_AutoSelectAll);
  ImGui::SameLine();
  if (ImGui::Button("Another", {-FLT_MIN, 0})) recipe.seed = hashOf(0, 0, recipe.seed) % 1'000'000;
  for (const WorldDial& dial : kWorldDials) sliderRow(dial.label, recipe.*dial.value, dial.range, dial.help);
  rowLabel("Wind from");
  segmented(recipe.wind, {"West", "North", "East", "South"});
}

}  // namespace

void drawDialog(Editor& /*editor*/, Modal& modal, NewMapForm& form) {
  if (!beginModal("New map", kBesideMap)) return;
  const auto choices = [&] { return std::tuple(form.recipe, form.generated, form.palette); };
  const auto before = choices();
  segmented(form.generated, {"Blank", "Generated world"});
  GridShape& shape = form.recipe.shape;
  sideRow("Columns", shape.width, modal.appearing);
  sideRow("Rows", shape.height);
  layoutRows(shape.layout);
  ImGui::Separator();
  if (form.generated) {
    drawRecipeRows(form.recipe);
    ImGui::ProgressBar(form.generating ? static_cast<float>(form.generating->share()) : 0, {-FLT_MIN, em(0.25F)}, "");
  } else {
    drawPaletteRows(form.palette);
  }
  if (choices() != before) modal.then = previewForm;
  acceptOrCancel(modal, "Create", applyForm, !showSizeProblem(shape.width, shape.height));
  ImGui::EndPopup();
}

}  // namespace hexmap
