#include "art/theme_text.h"

#include <ranges>

#include <fmt/format.h>

#include "art/theme_folder.h"
#include "format/json_reader.h"
#include "format/json_text.h"
#include "theme/dress.h"
#include "theme/landmarks.h"
#include "theme/recipe.h"

namespace hexmap {
namespace {

Properties membersIn(const std::string& object) {
  Properties members;
  JsonReader json(object);
  json.forEachTopMember(
      [&](std::string_view key, JsonValue value) { members.push_back({std::string(key), json.copy(value)}); });
  return members;
}

/// The reader takes keys in any letter case, so this must too.
Properties::iterator memberNamed(Properties& members, const std::string& key) {
  const auto exact = std::ranges::find(members, key, &Property::key);
  return exact != members.end()
             ? exact
             : std::ranges::find(members, lowerCase(key), [](const Property& each) { return lowerCase(each.key); });
}

std::string replacedIn(const std::string& object, std::span<const std::string> keys,
                       const std::optional<std::string>& json) {
  Properties members = membersIn(object);
  auto found = memberNamed(members, keys.front());
  if (found == members.end() && !json) return object;
  if (found == members.end()) found = members.insert(found, {keys.front(), "{}"});
  if (keys.size() > 1) {
    found->json = replacedIn(found->json, keys.subspan(1), json);
  } else if (json) {
    found->json = *json;
  } else {
    members.erase(found);
  }
  return jsonObject(members);
}

/// Without the other keys, which have no effect and could hold the game master's notes.
std::string withOnly(std::span<const std::string_view> keys, const std::string& object) {
  Properties members = membersIn(object);
  std::erase_if(members, [&](const Property& each) { return std::ranges::count(keys, lowerCase(each.key)) == 0; });
  return jsonObject(members);
}

/// A line for each member, and for each of theirs.
std::string spreadOver(const std::string& object, int depth = 1) {
  std::string text = "{";
  for (const auto& [key, json] : membersIn(object))
    text += fmt::format("{}\n{:{}}{}: {}", text.size() > 1 ? "," : "", "", 2 * depth, jsonString(key),
                        depth == 1 && json.starts_with("{\"") ? spreadOver(json, 2) : json);
  return text + (depth == 1 ? "\n}\n" : "\n  }");
}

KeyPath keysOfSlot(const Theme& theme, int material, std::size_t slot) {
  const std::string name(kSlotNames[slot]);
  return material == 0 ? KeyPath{"slots", name} : KeyPath{"materials", theme.materials[material].name, "slots", name};
}

std::string listJson(std::vector<std::string> names) {
  std::ranges::transform(names, names.begin(), jsonString);
  return fmt::format("[{}]", fmt::join(names, ", "));
}

/// For each material, the models in each slot that some cell of it may show.
using SlotUse = std::map<int, std::array<std::set<ModelId>, kSlotNames.size()>>;

SlotUse slotsUsedBy(const Map& map) {
  std::array<HexCell, kMaxPaletteSize> layers{};
  std::array<unsigned, kMaxPaletteSize> landmarks{};
  forEachIn(map.grid.bounds(), [&](Offset at) {
    const HexCell& cell = map.grid.at(at);
    layers[cell.terrain] =
        std::bit_cast<HexCell>(std::bit_cast<std::uint64_t>(layers[cell.terrain]) | std::bit_cast<std::uint64_t>(cell));
    landmarks[cell.terrain] |= 1U << cell.landmark;
  });
  const HexCell all = map.grid.extent().layers();
  const Dress dress(map);
  SlotUse use;
  for (int terrain = 0; terrain < std::ssize(*map.palette); ++terrain) {
    const HexCell& cell = layers[terrain];
    const std::array<int, kSlotNames.size()> shown{cell.plants,
                                                   cell.farms,
                                                   cell.buildings,
                                                   cell.buildings,
                                                   0,
                                                   all.walls,
                                                   all.walls,
                                                   all.walls,
                                                   all.walls,
                                                   cell.bridge + (cell.roads * all.river),
                                                   cell.structure,
                                                   1,
                                                   1};
    const Material& material = dress.theme().materials[dress.indexOf(terrain)];
    auto& slots = use[dress.indexOf(terrain)];
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
      if (shown[slot] != 0) slots[slot].insert(material.slots[slot].begin(), material.slots[slot].end());
    }
    for (std::size_t kind = 1; kind <= 3 && !material[Slot::kLandmarks].empty(); ++kind) {
      if (((landmarks[terrain] >> kind) & 1U) != 0)
        slots[static_cast<std::size_t>(Slot::kLandmarks)].insert(
            material[Slot::kLandmarks][(kind - 1) % material[Slot::kLandmarks].size()]);
    }
  }
  return use;
}

void addFilesOf(const Theme& theme, const std::set<ModelId>& models, const std::set<int>& materials,
                ThemeParcel& parcel) {
  for (const ModelId id : models)
    parcel.files.insert(theme.models[id].geometry->files.begin(), theme.models[id].geometry->files.end());
  for (const int index : materials) {
    if (theme.materials[index].texture) parcel.files.insert(confinedName(theme.materials[index].textureFile).value());
  }
}

struct UsedNames {
  std::set<std::string> models;  ///< Of the theme's own.
  std::set<std::string> paints;  ///< In lower case.
};

/// What it takes to make `models`, and all those of the base.
UsedNames namesUsedBy(const Theme& theme, const std::set<ModelId>& models) {
  const ThemeRecipe recipe = readRecipe(theme.text).value();
  UsedNames names;
  // From the last, since solids use only earlier ones.
  for (const ModelRecipe& each : recipe.models | std::views::reverse) {
    const std::string& name = each.model.name;
    const bool own = !each.model.builtin;
    if (own && models.contains(modelNamed(theme, name).value())) names.models.insert(name);
    if (own && !names.models.contains(name)) continue;
    for (const Solid& solid : each.solids) {
      if (own && !solid.use.empty()) names.models.insert(solid.use);
      if (!solid.top.empty()) names.paints.insert(lowerCase(solid.top));
      for (const std::string& colour : solid.colours) names.paints.insert(lowerCase(colour));
    }
  }
  return names;
}

/// The materials that are used, each with all of its slots spelled out.
Properties usedMaterials(const Theme& theme, const SlotUse& use, const Properties& written) {
  Properties materials;
  for (const auto& [index, slots] : use) {
    const Material& material = theme.materials[index];
    Properties lists;
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
      std::vector<std::string> names;
      // Landmarks go by their place, so one that is not used gives way to one that is.
      for (std::size_t i = 0; i < material.slots[slot].size() && !slots[slot].empty(); ++i)
        names.push_back(
            theme.models[slots[slot].contains(material.slots[slot][i]) ? material.slots[slot][i] : *slots[slot].begin()]
                .name);
      lists.push_back({std::string(kSlotNames[slot]), listJson(names)});
    }
    const auto own =
        std::ranges::find(written, material.name, [](const Property& each) { return lowerCase(each.key); });
    materials.push_back(
        {material.name, index == 0 ? jsonObject(lists)
                                   : replacedIn(own == written.end() ? "{}" : withOnly(kMaterialKeys, own->json),
                                                KeyPath{"slots"}, jsonObject(lists))});
  }
  return materials;
}

}  // namespace

std::string blankThemeText(std::size_t base) {
  return spreadOver(fmt::format(R"({{"format": "hextheme", "version": 1, "base": "{}"}})", kThemeNames[base]));
}

std::optional<std::string> jsonAt(const std::string& text, const KeyPath& keys) {
  std::string json = text;
  for (const std::string& key : keys) {
    Properties members = membersIn(json);
    const auto found = memberNamed(members, key);
    if (found == members.end()) return std::nullopt;
    json = found->json;
  }
  return json;
}

std::string withJsonAt(const std::string& text, const KeyPath& keys, const std::optional<std::string>& json) {
  return spreadOver(replacedIn(text, keys, json));
}

std::string withSlot(const Theme& theme, const std::string& text, int material, Slot slot,
                     const std::vector<std::string>& names) {
  return withJsonAt(text, keysOfSlot(theme, material, static_cast<std::size_t>(slot)),
                    names.empty() ? std::nullopt : std::optional(listJson(names)));
}

std::vector<std::string> namesIn(const Theme& theme, int material, Slot slot) {
  std::vector<std::string> names;
  const std::optional<std::string> list =
      theme.text.empty() ? std::nullopt
                         : jsonAt(theme.text, keysOfSlot(theme, material, static_cast<std::size_t>(slot)));
  if (!list) return names;
  JsonReader json(fmt::format(R"({{"list": {}}})", list->starts_with('[') ? *list : "[" + *list + "]"));
  json.forEachTopMember([&](std::string_view, JsonValue value) {
    json.forEachElement(value, "", [&](JsonValue name) { names.push_back(json.text(name, "")); });
  });
  return names;
}

std::string withLandmark(const std::string& text, int kind, const std::optional<std::string>& model) {
  constexpr auto kSlot = static_cast<std::size_t>(Slot::kLandmarks);
  const std::size_t base = builtinThemeNamed(textOfJson(jsonAt(text, {"base"}).value_or("")).value_or("")).value_or(0);
  const std::vector<std::string>& usual = builtinRecipe(base).slots[kSlot].value();
  const std::vector<std::string> before = readRecipe(text).value_or(ThemeRecipe()).slots[kSlot].value_or(usual);
  std::vector<std::string> names = usual;
  for (std::size_t i = 0; i < kLandmarkKinds && !before.empty(); ++i) names[i] = before[i % before.size()];
  names[kind - 1] = model.value_or(usual[kind - 1]);
  return withJsonAt(text, {"slots", "landmarks"}, names == usual ? std::nullopt : std::optional(listJson(names)));
}

std::string modelsOnBase(const Theme& theme, std::size_t base) {
  const std::string text = withJsonAt(blankThemeText(base), {"models"}, jsonAt(theme.text, {"models"}));
  // Models that are made of solids may use them.
  return withJsonAt(text, {"paints"}, jsonAt(theme.text, {"paints"}));
}

ThemeParcel parcelOf(const Theme& theme) {
  const auto ids = std::views::iota(0, static_cast<int>(theme.models.size()));
  const auto indices = std::views::iota(0, static_cast<int>(theme.materials.size()));
  ThemeParcel parcel{theme.text};
  addFilesOf(theme, {ids.begin(), ids.end()}, {indices.begin(), indices.end()}, parcel);
  return parcel;
}

ThemeParcel parcelUsedBy(const Map& map) {
  const Theme& theme = themeOf(map);
  const SlotUse use = slotsUsedBy(map);
  std::set<ModelId> models;
  std::set<int> materials;
  std::set<std::string_view> placed;
  for (const Marker& marker : *map.markers) {
    if (placed.insert(marker.details.model).second)
      models.insert(modelNamed(theme, marker.details.model).value_or(theme.placeholder));
  }
  for (const auto& [index, slots] : use) {
    materials.insert(index);
    for (const std::set<ModelId>& slot : slots) models.insert(slot.begin(), slot.end());
  }
  const UsedNames names = namesUsedBy(theme, models);
  const auto membersOfTop = [&](const char* key) { return membersIn(jsonAt(theme.text, {key}).value_or("{}")); };
  Properties own = membersOfTop("models");
  std::erase_if(own, [&](const Property& model) { return !names.models.contains(model.key); });
  for (Property& model : own) model.json = withOnly(kModelKeys, model.json);
  Properties paints = membersOfTop("paints");
  std::erase_if(paints, [&](const Property& paint) { return !names.paints.contains(lowerCase(paint.key)); });

  Properties top;
  for (const std::string key : {"format", "version", "base", "colors", "sun", "hour"}) {
    if (const std::optional<std::string> json = jsonAt(theme.text, {key}))
      top.push_back({key, key == "colors" ? withOnly(colourKeys(), *json) : *json});
  }
  if (!paints.empty()) top.push_back({"paints", jsonObject(paints)});
  top.push_back({"models", jsonObject(own)});
  Properties dressed = usedMaterials(theme, use, membersOfTop("materials"));
  if (use.contains(0)) {
    top.push_back({"slots", dressed.front().json});
    dressed.erase(dressed.begin());
  }
  top.push_back({"materials", jsonObject(dressed)});
  ThemeParcel parcel{spreadOver(jsonObject(top))};
  addFilesOf(theme, models, materials, parcel);
  return parcel;
}

}  // namespace hexmap
