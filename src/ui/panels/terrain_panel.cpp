#include "editor/commands/clipboard_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/dialogs/keeping.h"
#include "editor/tools/shared_options.h"
#include "ui/controls/tiles.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

constexpr const char* kDraggedSwatch = "swatch";

bool paintsGround(const Editor& editor) { return !editor.open.fieldBrush.active || !fieldBrushOf(editor.open); }

/// For the last button.
void offerToDelete(Editor& editor, Shelf User::* shelf, const Shelf::Item& item) {
  tooltip(item.name, "Right click to delete it");
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) askToDelete(editor, shelf, item);
}

void drawLandscapes(Editor& editor) {
  headingWith(editor, "Whole landscapes", {{"brush.keep", "Add your own..."}});
  ImGui::PushID("landscapes");
  Tiles tiles;
  int id = 0;
  const auto offer = [&](const TerrainBrush& brush) {
    if (swatchButton(++id, brush.ground.colour, brush.name, paintsGround(editor) && editor.open.terrainBrush == brush,
                     tiles.next()))
      chooseTerrainBrush(editor, brush);
  };
  std::ranges::for_each(builtinBrushes(), offer);
  for (const Shelf::Item& item : editor.user.brushes.items()) {
    offer(brushFromMap(item.name, item.map));
    offerToDelete(editor, &User::brushes, item);
  }
  ImGui::PopID();
}

void followDrag(Editor& editor, const Palette& palette, int index) {
  if (ImGui::BeginDragDropSource()) {
    ImGui::SetDragDropPayload(kDraggedSwatch, &index, sizeof(index));
    text(palette[index].name);
    ImGui::EndDragDropSource();
  }
  if (!ImGui::BeginDragDropTarget()) return;
  if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(kDraggedSwatch)) {
    if (const int from = *static_cast<const int*>(payload->Data); from < std::ssize(palette))
      moveColour(editor, from, index);
  }
  ImGui::EndDragDropTarget();
}

void drawTerrains(Editor& editor, Interface& ui) {
  headingWith(editor, "Only the ground's colour", {{"colour.add", "Add..."}, {"colour.edit", "Edit..."}});
  const Shared<Palette> palette = editor.open.document.map().palette;
  const int chosen = chosenTerrain(toolView(editor));
  const bool plain = paintsGround(editor) && paintsTerrain(editor);
  Tiles tiles;
  for (int index = 0; index < std::ssize(*palette); ++index) {
    const PaletteEntry& entry = (*palette)[index];
    if (swatchButton(index, entry.colour, entry.name, plain && index == chosen, tiles.next()))
      chooseTerrain(editor, index);
    const std::string key =
        index < 9 ? shortcutText(actionWithId(editor.actions, fmt::format("colour.{}", index + 1))) : "";
    tooltip(entry.name, key.empty() ? "Drag to reorder" : fmt::format("Key {}. Drag to reorder", key));
    if (ImGui::IsItemVisible())
      ui.swatches.emplace_back(ImRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax()), index);
    followDrag(editor, *palette, index);
  }
}

/// A click on any of them is all that it takes.
void drawNewColours(Editor& editor) {
  constexpr int kHues = 18;
  // Saturation and brightness, from pale to dark; and the grey that ends the row.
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
      if (ImGui::InvisibleButton(formatColour(colour).c_str(), size)) chooseNewColour(editor, colour);
      list->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), packed(colour));
      if (editor.open.newColour == colour && paintsGround(editor))
        list->AddCircleFilled(ImRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax()).GetCenter(), em(0.25F),
                              shade.y > 0.8F ? kOverlayGround : kInk);
    }
  }
  ImGui::PopStyleVar();
  ImGui::Dummy({0, em(0.2F)});
}

void drawStamps(Editor& editor) {
  headingWith(editor, "Stamps", {{"stamp.keep", "Keep the selection..."}});
  ImGui::PushID("stamps");
  Tiles tiles;
  int id = 0;
  for (const Shelf::Item& item : editor.user.stamps.items()) {
    if (pictureButton(++id, item.picture, item.name, false, {tiles.next(), em(4.5F)})) beginStamping(editor, item.map);
    offerToDelete(editor, &User::stamps, item);
  }
  ImGui::PopID();
}

}  // namespace

void drawTerrainPanel(Editor& editor, Interface& ui) {
  drawLandscapes(editor);
  drawTerrains(editor, ui);
  drawNewColours(editor);
  drawStamps(editor);
  if (editor.open.naming == Naming::kStamp) ImGui::SetScrollHereY(1);
}

}  // namespace hexmap
