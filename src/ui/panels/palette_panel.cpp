#include "editor/commands/edit_commands.h"
#include "editor/tools/shared_options.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

constexpr int kSwatchesPerRow = 9;
constexpr const char* kDraggedSwatch = "swatch";

void drawSwatch(Editor& editor, const Palette& palette, int index, float side) {
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const ImVec2 max(min.x + side, min.y + side);
  ImGui::PushID(index);
  if (ImGui::InvisibleButton("##swatch", {side, side})) chooseTerrain(editor, index);
  ImGui::PopID();
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(min, max, packed(palette[index].colour), em(0.25F));
  if (index == chosenTerrain(toolView(editor))) {
    list->AddRect(min, max, ImGui::GetColorU32(ImGuiCol_WindowBg), em(0.25F), 0, em(0.3F));
    list->AddRect({min.x - 1, min.y - 1}, {max.x + 1, max.y + 1}, kInk, em(0.3F), 0, em(0.125F));
  }
  tooltip(palette[index].name, index < 9 ? fmt::format("Key {}. Drag to reorder", index + 1) : "Drag to reorder");

  if (ImGui::BeginDragDropSource()) {
    ImGui::SetDragDropPayload(kDraggedSwatch, &index, sizeof(index));
    text(palette[index].name);
    ImGui::EndDragDropSource();
  }
  if (ImGui::BeginDragDropTarget()) {
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(kDraggedSwatch)) {
      if (const int from = *static_cast<const int*>(payload->Data); from < std::ssize(palette))
        moveColour(editor, from, index);
    }
    ImGui::EndDragDropTarget();
  }
}

void drawSwatches(Editor& editor) {
  const Shared<Palette> palette = editor.open.document.map().palette;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.25F), em(0.25F)});
  // The chosen one's frame lies just outside it.
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + em(0.125F));
  const float side = shareOfRow(kSwatchesPerRow);
  for (int index = 0; index < std::ssize(*palette); ++index) {
    if (index % kSwatchesPerRow != 0) ImGui::SameLine();
    drawSwatch(editor, *palette, index, side);
  }
  ImGui::PopStyleVar();
  ImGui::Spacing();
}

void drawOrderButtons(Editor& editor, int index) {
  const ImVec2 size(shareOfRow(2), 0);
  for (const int to : {index - 1, index + 1}) {
    if (to > index) ImGui::SameLine();
    ImGui::BeginDisabled(to < 0 || to >= std::ssize(*editor.open.document.map().palette));
    if (ImGui::Button(to < index ? icon::kEarlier : icon::kLater, size)) moveColour(editor, index, to);
    ImGui::EndDisabled();
    tooltip(to < index ? "Move earlier in the palette" : "Move later in the palette");
  }
}

}  // namespace

void drawPalettePanel(Editor& editor) {
  drawSwatches(editor);
  const int index = chosenTerrain(toolView(editor));
  const Map map = editor.open.document.map();
  const PaletteEntry& entry = (*map.palette)[index];
  const auto stage = [&](const char* label, PaletteEntry changed) {
    stageEdit(editor, label, replaceEntry(map, index, std::move(changed)));
  };
  ImGui::PushID(index);
  if (Colour colour = entry.colour; colourPicker(colour)) stage("Recolour", {entry.name, colour, entry.data});
  ImGui::SameLine();
  ImGui::BeginGroup();
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (const auto name = editedText("##name", entry.name, "name"))
    stage("Rename colour", {*name, entry.colour, entry.data});
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (Colour colour = entry.colour; hexField(colour)) stage("Recolour", {entry.name, colour, entry.data});
  actionButton(editor, "colour.add", "New colour", {-FLT_MIN, 0});
  actionButton(editor, "colour.delete", "Delete...", {-FLT_MIN, 0});
  drawOrderButtons(editor, index);
  ImGui::EndGroup();
  dimText("Changing a colour changes every cell that has it.");
  if (const auto properties = propertiesEditor(entry.data.properties))
    stage("Edit colour properties", {entry.name, entry.colour, {*properties, entry.data.unknownKeys}});
  ImGui::PopID();
}

}  // namespace hexmap
