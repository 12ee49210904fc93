#include "io/json_text.h"
#include "ui/widgets.h"

namespace hexmap {
namespace {

/// A file may not repeat a key, so one that another property has gets a number.
std::string freeKey(const Properties& properties, const std::string& wanted, const Property* own) {
  const auto taken = [&](const std::string& key) {
    return std::ranges::any_of(properties, [&](const Property& other) { return &other != own && other.key == key; });
  };
  std::string key = wanted;
  for (int number = 2; taken(key); ++number) key = fmt::format("{}{}", wanted, number);
  return key;
}

bool propertyRow(Properties& properties, int index, std::optional<int>& removed) {
  Property& property = properties[index];
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - (2 * spacing)) / 2;
  bool changed = false;
  ImGui::PushID(index);
  ImGui::SetNextItemWidth(width);

  if (std::string key = property.key; textField("##key", key, "name", ImGuiInputTextFlags_AutoSelectAll)) {
    const std::string free = freeKey(properties, key, &property);
    if (free != key) ImGui::SetTooltip("That name is taken, so a number is added");
    changed = std::exchange(property.key, free) != free;
  }
  ImGui::SameLine();
  ImGui::SetNextItemWidth(width);
  if (std::string value = typedFromJson(property.json); textField("##value", value, "value")) {
    property.json = jsonFromTyped(value);
    changed = true;
  }
  tooltip("Text, or JSON such as 3, true or [1, 2]");
  ImGui::SameLine();
  if (ImGui::Button(icon::kRemove, {ImGui::GetFrameHeight(), 0})) removed = index;
  tooltip("Remove this property");
  ImGui::PopID();
  return changed;
}

}  // namespace

bool propertiesEditor(Properties& properties) {
  bool changed = false;
  std::optional<int> removed;
  forEachVisibleRow(properties.size(),
                    [&](int index) { changed = propertyRow(properties, index, removed) || changed; });
  if (removed) properties.erase(properties.begin() + *removed);
  const bool added = ImGui::Button("Add property", {-FLT_MIN, 0});
  tooltip("A named value for your game to read from the file");
  if (added) properties.push_back({freeKey(properties, "property", nullptr), "\"\""});
  return changed || removed || added;
}

}  // namespace hexmap
