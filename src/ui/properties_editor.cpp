#include "io/json_text.h"
#include "ui/widgets.h"

namespace hexmap {
namespace {

bool hasKey(const Properties& properties, const std::string& key) {
  return std::ranges::count(properties, key, &Property::key) > 0;
}

bool propertyRow(Properties& properties, int index, std::optional<int>& removed) {
  Property& property = properties[index];
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - (2 * spacing)) / 2;
  bool changed = false;
  ImGui::PushID(index);
  ImGui::SetNextItemWidth(width);
  // A file may not repeat a key, so a name that is taken is passed over while it is being typed.
  if (std::string key = property.key;
      textField("##key", key, "name", ImGuiInputTextFlags_AutoSelectAll) && !hasKey(properties, key)) {
    property.key = key;
    changed = true;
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
  if (added) {
    std::string key = "property";
    for (int number = 2; hasKey(properties, key); ++number) key = fmt::format("property{}", number);
    properties.push_back({key, "\"\""});
  }
  return changed || removed || added;
}

}  // namespace hexmap
