#include "format/json_text.h"
#include "map/map.h"
#include "ui/controls/widgets.h"

namespace hexmap {
namespace {

void propertyRow(const Properties& properties, int index, std::optional<Properties>& changed) {
  const Property& property = properties[index];
  const auto others = [&] {
    Properties rest = properties;
    rest.erase(rest.begin() + index);
    return rest;
  };
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - (2 * spacing)) / 2;
  ImGui::PushID(index);
  ImGui::SetNextItemWidth(width);
  if (const std::optional<std::string> key =
          editedText("##key", property.key, "name", ImGuiInputTextFlags_AutoSelectAll)) {
    // A number is appended to a custom property's name if the name is already in use, because a JSON object may not
    // repeat a key.
    const std::string free = freeKey(others(), *key);
    if (free != key) ImGui::SetTooltip("That name is taken, so a number is added");
    if (free != property.key) changed.emplace(properties)[index].key = free;
  }
  ImGui::SameLine();
  ImGui::SetNextItemWidth(width);
  const bool tooLong = property.json.size() > kLongestText;
  const std::string typed = tooLong ? "" : typedFromJson(property.json);
  if (const std::optional<std::string> value = editedText("##value", tooLong ? property.json : typed, "value"))
    changed.emplace(properties)[index].json = jsonFromTyped(*value);
  if (!tooLong) tooltip("Text, or JSON such as 3, true or [1, 2]");
  ImGui::SameLine();
  if (ImGui::Button(icon::kRemove, {ImGui::GetFrameHeight(), 0})) changed = others();
  tooltip("Remove this property");
  ImGui::PopID();
}

}  // namespace

std::optional<Properties> propertiesEditor(const Properties& properties) {
  std::optional<Properties> changed;
  dimText("Properties, for your game to read");
  forEachVisibleRow(properties.size(), [&](int index) { propertyRow(properties, index, changed); });
  if (ImGui::Button("Add property", {-FLT_MIN, 0}))
    changed.emplace(properties).push_back({freeKey(properties, "property"), "\"\""});
  tooltip("A named value for your game to read from the file");
  return changed;
}

}  // namespace hexmap
