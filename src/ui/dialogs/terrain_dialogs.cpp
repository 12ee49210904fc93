#include "editor/dialogs/edit_terrain.h"
#include "theme/terrain_meaning.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/modal.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

/// Draws a dropdown list that sets the material of the terrain `entry`, and returns whether it changed. `shown` is that
/// terrain as it would be stored, including the material that it keeps when renamed.
bool materialRow(const Theme& theme, const PaletteEntry& shown, PaletteEntry& entry) {
  const Material& current = *meaningOf(theme, shown).material;
  rowLabel("Material");
  const std::string own = entry.material;
  const bool open = ImGui::BeginCombo("##material", "");
  if (!open)
    drawName(ImGui::GetWindowDrawList(),
             {ImGui::GetItemRectMin().x + em(0.4F), ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y}, kInk,
             current.name);
  if (!open) return false;
  if (listRow(-1, "As its name suggests", false)) entry.material = meaningOf(theme, {entry.name}).word;
  for (int index = 0; index < std::ssize(theme.materials); ++index) {
    const Material& material = theme.materials[index];
    if (listRow(index, material.name, &material == &current, {}, material.colour)) entry.material = material.name;
  }
  ImGui::EndCombo();
  return entry.material != own;
}

}  // namespace

void drawDialog(Tab& tab, DialogDrawContext& modal, EditTerrainForm& form) {
  const int terrains = static_cast<int>(tab.open.document.committed().palette->size());
  const bool adding = form.index == terrains;
  if (!beginModal(modal, adding ? "Add a terrain" : "Edit the terrain")) return;
  PaletteEntry& entry = form.entry;
  if (form.cells > 0) {
    wrappedText(fmt::format("This changes every hex that has it: {} in all.", form.cells), kHighlight);
  } else {
    dimText("No hex has it yet.");
  }
  rowLabel("Name");
  if (modal.appearing) ImGui::SetKeyboardFocusHere();
  bool changed = textField("##name", entry.name, "", ImGuiInputTextFlags_AutoSelectAll);
  const Map& map = tab.open.document.committed();
  const bool keepsMaterial = !adding && entry.material.empty();
  changed = materialRow(themeOf(map), keepsMaterial ? (*map.palette)[form.index] : entry, entry) || changed;
  rowLabel("Colour");
  ImGui::BeginGroup();
  changed = hexField(entry.colour) || changed;
  changed = colourPicker(entry.colour) || changed;
  ImGui::EndGroup();
  if (auto properties = advanced() ? propertiesEditor(entry.data.properties) : std::nullopt)
    entry.data.properties = std::move(*properties);
  if (changed) modal.then = previewForm;
  if (!adding && terrains > 1 && ImGui::Button("Delete this terrain...", {-FLT_MIN, 0})) {
    modal.then = [index = form.index](Tab& asked) {
      closeDialog(asked);
      openDialog(asked, DeleteTerrainForm{index});
    };
  }
  acceptOrCancel(modal, adding ? "Add" : "Change", applyForm);
  ImGui::EndPopup();
}

void drawDialog(Tab& tab, DialogDrawContext& modal, DeleteTerrainForm& form) {
  if (!beginModal(modal, "Delete the terrain")) return;
  const Palette& palette = *tab.open.document.committed().palette;
  wrappedText(fmt::format("Hexes that are {} become:", palette[form.index].name));
  const float rows = std::min(9.0F, static_cast<float>(palette.size() - 1));
  if (ImGui::BeginChild("colours", {0, rows * ImGui::GetTextLineHeightWithSpacing()})) {
    for (int index = 0; index < std::ssize(palette); ++index) {
      if (index == form.index ||
          !listRow(index, palette[index].name, index == form.replacement, {}, palette[index].colour))
        continue;
      form.replacement = index;
      modal.then = previewForm;
    }
  }
  ImGui::EndChild();
  acceptOrCancel(modal, "Delete", applyForm);
  ImGui::EndPopup();
}

}  // namespace hexmap
