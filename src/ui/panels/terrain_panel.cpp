#include "editor/commands/clipboard_commands.h"
#include "editor/commands/collection_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/tool_commands.h"
#include "editor/tools/shared_options.h"
#include "ui/controls/button_grid.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

constexpr const char* kDraggedSwatch = "swatch";

bool paintsGround(const Tab& tab) { return !tab.open.paint.field.active || !fieldBrushOf(tab.open); }

/// Makes a right click on the previous button offer to delete the saved stamp or landscape brush that the button shows.
void offerToDelete(Tab& tab, StampOrBrushLibrary& collection, const StampOrBrushLibrary::SavedMapPiece& item) {
  tooltip(item.name, "Right click to delete it");
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) askToDelete(tab, collection, item);
}

void drawLandscapes(Tab& tab) {
  headingWith(tab, "Whole landscapes", {{"brush.keep", "Add your own..."}});
  ImGui::PushID("landscapes");
  ButtonGrid tiles;
  int id = 0;
  const auto offer = [&](const TerrainBrush& brush) {
    if (swatchButton(++id, brush.ground.colour, brush.name, paintsGround(tab) && tab.open.paint.landscape == brush,
                     tiles.next()))
      chooseTerrainBrush(tab, brush);
  };
  std::ranges::for_each(builtinBrushes(), offer);
  for (const StampOrBrushLibrary::SavedMapPiece& item : tab.editor.landscapes.items()) {
    offer(brushFromMap(item.name, item.map));
    offerToDelete(tab, tab.editor.landscapes, item);
  }
  ImGui::PopID();
}

void followDrag(Tab& tab, const Palette& palette, int index) {
  if (ImGui::BeginDragDropSource()) {
    ImGui::SetDragDropPayload(kDraggedSwatch, &index, sizeof(index));
    text(palette[index].name);
    ImGui::EndDragDropSource();
  }
  if (!ImGui::BeginDragDropTarget()) return;
  if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(kDraggedSwatch)) {
    if (const int from = *static_cast<const int*>(payload->Data); from < std::ssize(palette))
      moveColour(tab, from, index);
  }
  ImGui::EndDragDropTarget();
}

void drawTerrains(Tab& tab, InterfaceState& ui) {
  headingWith(tab, "Only the ground's colour", {{"colour.add", "Add..."}, {"colour.edit", "Edit..."}});
  const Shared<Palette> palette = tab.open.document.map().palette;
  const int chosen = chosenTerrain(toolView(tab));
  const bool plain = paintsGround(tab) && paintsTerrain(tab);
  ButtonGrid tiles;
  for (int index = 0; index < std::ssize(*palette); ++index) {
    const PaletteEntry& entry = (*palette)[index];
    if (swatchButton(index, entry.colour, entry.name, plain && index == chosen, tiles.next()))
      chooseTerrain(tab, index);
    const std::string key =
        index < 9 ? shortcutText(actionWithId(tab.editor.actions, fmt::format("colour.{}", index + 1))) : "";
    tooltip(entry.name, key.empty() ? "Drag to reorder" : fmt::format("Key {}. Drag to reorder", key));
    if (ImGui::IsItemVisible())
      ui.swatches.emplace_back(ImRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax()), index);
    followDrag(tab, *palette, index);
  }
}

/// Draws a grid of colour swatches. Clicking a swatch selects its colour for painting terrain.
void drawNewColours(Tab& tab) {
  constexpr int kHues = 18;
  // Each entry describes one row of the colour grid: its saturation, its brightness, and the brightness of the grey
  // swatch at its end.
  constexpr std::array<glm::vec3, 3> kShades{{{0.3F, 0.93F, 0.85F}, {0.6F, 0.76F, 0.5F}, {0.62F, 0.45F, 0.14F}}};
  dimText("Or a new colour");
  const ImVec2 size(std::floor(ImGui::GetContentRegionAvail().x / (kHues + 1)), std::round(em(0.85F)));
  ImDrawList* list = ImGui::GetWindowDrawList();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (const glm::vec3 shade : kShades) {
    for (int hue = 0; hue <= kHues; ++hue) {
      glm::vec3 channels(shade.z);
      if (hue < kHues)
        ImGui::ColorConvertHSVtoRGB(static_cast<float>(hue) / kHues, shade.x, shade.y, channels.r, channels.g,
                                    channels.b);
      const glm::vec<3, std::uint8_t> bytes(glm::round(channels * 255.0F));
      const Colour colour{bytes.r, bytes.g, bytes.b};
      if (hue > 0) ImGui::SameLine();
      if (ImGui::InvisibleButton(formatColour(colour).c_str(), size)) chooseNewColour(tab, colour);
      list->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), packed(colour));
      if (tab.open.paint.newColour == colour && paintsGround(tab))
        list->AddCircleFilled(ImRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax()).GetCenter(), em(0.25F),
                              shade.y > 0.8F ? kOverlayGround : kInk);
    }
  }
  ImGui::PopStyleVar();
  ImGui::Dummy({0, em(0.2F)});
}

void drawStamps(Tab& tab) {
  headingWith(tab, "Stamps", {{"stamp.keep", "Keep the selection..."}});
  ImGui::PushID("stamps");
  ButtonGrid tiles;
  int id = 0;
  for (const StampOrBrushLibrary::SavedMapPiece& item : tab.editor.stamps.items()) {
    if (pictureButton(++id, item.picture, item.name, false, {tiles.next(), em(4.5F)})) beginStamping(tab, item.map);
    offerToDelete(tab, tab.editor.stamps, item);
  }
  ImGui::PopID();
}

}  // namespace

void drawTerrainPanel(Tab& tab, InterfaceState& ui) {
  drawLandscapes(tab);
  drawTerrains(tab, ui);
  drawNewColours(tab);
  drawStamps(tab);
  if (tab.open.panelRequest == UiShowRequest::kStamp) ImGui::SetScrollHereY(1);
}

}  // namespace hexmap
