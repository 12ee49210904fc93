#include "editor/commands/field_commands.h"
#include "ui/controls/checked_fields.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"

namespace hexmap {
namespace {

void drawFieldList(Tab& tab, const Map& map, int chosen) {
  constexpr float kMostRows = 4;
  const Fields& fields = *map.fields;
  const float rows = std::min(kMostRows, static_cast<float>(fields.size()));
  if (ImGui::BeginChild("fields", {0, (rows * ImGui::GetFrameHeightWithSpacing()) - ImGui::GetStyle().ItemSpacing.y})) {
    for (int index = 0; index < std::ssize(fields); ++index) {
      Field field = fields[index];
      ImGui::PushID(index);
      if (iconButton(field.shown ? icon::kShown : icon::kNotShown,
                     "Show or hide it on the map. The players get it only while it is shown")) {
        field.shown = !field.shown;
        editField(tab, field.shown ? "Show field" : "Hide field", index, field);
      }
      ImGui::SameLine();
      if (listRow(index, field.name, index == chosen,
                  fmt::format("{}  {}", isSecret(field) ? icon::kSecret : "", field.numeric() ? "numbers" : "regions")))
        chooseFieldValue(tab, index, index == chosen ? tab.open.paint.field.value : 1);
      ImGui::PopID();
    }
  }
  ImGui::EndChild();
  if (std::cmp_greater(std::ranges::count_if(fields, &Field::shown), kMostDrawnFields))
    dimText(fmt::format("At most {} are drawn at once: the last that are shown.", kMostDrawnFields));
}

/// Draws the colour, name, Secret button and Delete button of a user's data layer (field) or of one of its regions.
/// Returns whether `item` has changed.
template <class Item>
bool nameRow(Tab& tab, Item& item, bool coloured, bool focus, std::string_view deleteAction) {
  bool changed = false;
  if (coloured) {
    changed = colourButton("##colour", item.colour);
    ImGui::SameLine();
  }
  leaveRoomForButtons(2);
  if (focus) ImGui::SetKeyboardFocusHere();
  changed = textField("##name", item.name, "name", ImGuiInputTextFlags_AutoSelectAll) || changed;
  ImGui::SameLine();
  const bool flipped = iconButton(icon::kSecret, "Secret: the players' map has no trace of it", isSecret(item));
  if (flipped) setSecret(item, !isSecret(item));
  ImGui::SameLine();
  actionButton(tab, deleteAction, icon::kDelete, {ImGui::GetFrameHeight(), 0});
  return changed || flipped;
}

void drawRegion(Tab& tab, const Map& map, const FieldBrush& brush) {
  const Region& before = (*(*map.fields)[brush.field].regions)[brush.value - 1];

  ImGui::PushID(brush.value);
  // To keep each frame fast, only the region's editable members are copied, and a very long name is truncated.
  if (Region row{.name = before.name.substr(0, kLongestText + 1), .colour = before.colour, .secret = isSecret(before)};
      nameRow(tab, row, true, tab.open.panelRequest == UiShowRequest::kRegion, "region.delete")) {
    editRegion(tab, brush, [&](Region& region) {
      if (before.name.size() <= kLongestText) region.name = row.name;
      region.colour = row.colour;
      if (row.secret != isSecret(before)) setSecret(region, row.secret);
    });
  }
  if (const auto note = editedNote("##note", before.note, "A note for the game master", 3))
    editRegion(tab, brush, [&](Region& region) { region.note = *note; });
  if (const auto properties = advanced() ? propertiesEditor(before.data.properties) : std::nullopt)
    editRegion(tab, brush, [&](Region& region) { region.data.properties = *properties; });
  ImGui::PopID();
}

void drawRegionList(Tab& tab, const Field& field, const FieldBrush& brush) {
  constexpr float kMostRows = 5;
  const Regions& regions = *field.regions;
  if (ImGui::BeginChild("regions", {0, std::min(kMostRows, static_cast<float>(regions.size() + 1)) *
                                           ImGui::GetTextLineHeightWithSpacing()})) {
    forEachVisibleRow(regions.size() + 1, [&](int number) {
      const bool chosen = number == brush.value;
      if (number == 0 ? listRow(0, "None", chosen, "erases")
                      : listRow(number, regions[number - 1].name, chosen,
                                isSecret(regions[number - 1]) ? icon::kSecret : "", regions[number - 1].colour))
        chooseFieldValue(tab, brush.field, number);
    });
    if (tab.open.panelRequest == UiShowRequest::kRegion)
      ImGui::SetScrollY(static_cast<float>(brush.value) * ImGui::GetTextLineHeightWithSpacing());
  }
  ImGui::EndChild();
}

void drawChosenField(Tab& tab, const Map& map, const FieldBrush& brush) {
  const Field& field = (*map.fields)[brush.field];
  ImGui::PushID(brush.field);
  if (Field changed = field;
      nameRow(tab, changed, field.numeric(), tab.open.panelRequest == UiShowRequest::kField, "field.delete"))
    editField(tab, "Edit field", brush.field, changed);
  if (field.numeric()) {
    rowLabel("Paint");
    if (int value = brush.value; numberField("##value", value, field.least(), field.greatest()))
      chooseFieldValue(tab, brush.field, value);
    tooltip("The number that the brush and the fill put down. 0 erases");
    actionButton(tab, "selection.paint", "Paint the selection", {-FLT_MIN, 0});
  } else {
    drawRegionList(tab, field, brush);
    const ImVec2 size(shareOfRow(2), 0);
    actionButton(tab, "region.add", "Add a region", size);
    ImGui::SameLine();
    actionButton(tab, "selection.paint", "Paint the selection", size);
    ImGui::PushID("region");
    if (brush.value > 0) drawRegion(tab, map, brush);
    ImGui::PopID();
  }
  ImGui::PopID();
}

}  // namespace

void drawFieldPanel(Tab& tab) {
  const ImVec2 size(shareOfRow(2), 0);
  actionButton(tab, "field.add-regions", fmt::format("{}  Regions", icon::kAdd).c_str(), size);
  ImGui::SameLine();
  actionButton(tab, "field.add-numbers", fmt::format("{}  Numbers", icon::kAdd).c_str(), size);

  const Map map = tab.open.document.map();
  const std::optional<FieldBrush> brush = fieldBrushOf(tab.open);
  if (!brush) {
    dimText(
        "A field is a layer of your own: regions such as kingdoms or owners, or numbers such as ore or danger. "
        "Paint it with the brush, the fill or a selection.");
    return;
  }
  drawFieldList(tab, map, brush->field);
  ImGui::Separator();
  drawChosenField(tab, map, *brush);
}

}  // namespace hexmap
