#include "art/theme_text.h"

#include "art/theme_tree.h"
#include "theme/landmarks.h"
#include "theme/theme_file.h"

namespace hexmap {
namespace {

JsonKeyPath keysOfSlot(const Theme& theme, int material, ThemeModelRole slot) {
  const std::string name(kSlotNames[static_cast<std::size_t>(slot)]);
  return material == 0 ? JsonKeyPath{"slots", name}
                       : JsonKeyPath{"materials", theme.materials[material].name, "slots", name};
}

Json blankThemeTree(std::size_t base) { return {{"format", "hextheme"}, {"version", 1}, {"base", kThemeNames[base]}}; }

std::string withValueAt(const std::string& text, const JsonKeyPath& keys, std::optional<Json> value) {
  Json tree = parseJsonObject(text);
  setInThemeTree(tree, keys, std::move(value));
  return themeTextOf(tree);
}

/// Sets a list of model names in a theme's JSON. An empty list removes the member, so that the list is inherited again.
std::string withNamesAt(const std::string& text, const JsonKeyPath& keys, const std::vector<std::string>& names) {
  return withValueAt(text, keys, names.empty() ? std::nullopt : std::make_optional<Json>(names));
}

}  // namespace

std::string blankThemeText(std::size_t base) { return themeTextOf(blankThemeTree(base)); }

std::size_t baseOfThemeText(const std::string& text) {
  const Json tree = parseJsonObject(text);
  const Json* base = findInTheme(tree, {"base"});
  return base == nullptr ? 0 : builtinThemeNamed(base->get<std::string>()).value_or(0);
}

std::optional<std::string> jsonAt(const std::string& text, const JsonKeyPath& keys) {
  const Json tree = parseJsonObject(text);
  const Json* value = findInTheme(tree, keys);
  return value == nullptr ? std::nullopt : std::optional(jsonText(*value, JsonLineLayout::kOneLine));
}

std::string withJsonAt(const std::string& text, const JsonKeyPath& keys, const std::optional<std::string>& json) {
  return withValueAt(text, keys, json ? std::make_optional(verbatimJson(*json)) : std::nullopt);
}

std::string withSlot(const Theme& theme, const std::string& text, int material, ThemeModelRole slot,
                     const std::vector<std::string>& names) {
  return withNamesAt(text, keysOfSlot(theme, material, slot), names);
}

std::vector<std::string> namesIn(const Theme& theme, int material, ThemeModelRole slot) {
  if (theme.text.empty()) return {};
  const Json tree = parseJsonObject(theme.text);
  const Json* list = findInTheme(tree, keysOfSlot(theme, material, slot));
  if (list == nullptr) return {};
  return list->is_string() ? std::vector{list->get<std::string>()} : list->get<std::vector<std::string>>();
}

std::string withLandmark(const std::string& text, int kind, const std::optional<std::string>& model) {
  constexpr auto kSlot = static_cast<std::size_t>(ThemeModelRole::kLandmarks);
  const std::vector<std::string>& usual = parsedBuiltinTheme(baseOfThemeText(text)).slots[kSlot].value();
  const std::vector<std::string> before = parseTheme(text).value_or(ParsedTheme()).slots[kSlot].value_or(usual);
  std::vector<std::string> names = usual;
  for (std::size_t i = 0; i < kLandmarkKinds && !before.empty(); ++i) names[i] = before[i % before.size()];
  names[kind - 1] = model.value_or(usual[kind - 1]);
  return withNamesAt(text, {"slots", "landmarks"}, names == usual ? std::vector<std::string>() : names);
}

std::string modelsOnBase(const Theme& theme, std::size_t base) {
  const Json own = parseJsonObject(theme.text);
  Json tree = blankThemeTree(base);
  // The theme's named colours ("paints") are copied too, since its models that are built from primitives may use them.
  for (const char* key : {"models", "paints"}) {
    if (const Json* value = findInTheme(own, {key})) tree[key] = *value;
  }
  return themeTextOf(tree);
}

}  // namespace hexmap
