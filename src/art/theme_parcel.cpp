#include "art/theme_parcel.h"

#include <ranges>

#include "art/theme_folder.h"
#include "art/theme_tree.h"
#include "base/text.h"
#include "theme/landmarks.h"
#include "theme/terrain_materials.h"
#include "theme/theme_file.h"

namespace hexmap {
namespace {

/// For each `ThemeModelRole`, the models that may appear on hexes of one ground material.
using ModelsInSlots = std::array<std::set<ModelId>, kSlotNames.size()>;
/// The models that a map may show, by the index of each material that the map uses.
using ModelsByMaterial = std::map<int, ModelsInSlots>;

ModelsByMaterial slotsUsedBy(const Map& map) {
  std::array<HexCell, kMaxPaletteSize> layers{};
  std::array<unsigned, kMaxPaletteSize> landmarks{};
  forEachIn(map.grid.bounds(), [&](Offset at) {
    const HexCell& cell = map.grid.at(at);
    layers[cell.terrain] =
        std::bit_cast<HexCell>(std::bit_cast<std::uint64_t>(layers[cell.terrain]) | std::bit_cast<std::uint64_t>(cell));
    landmarks[cell.terrain] |= 1U << cell.landmark;
  });
  const HexCell all = map.grid.extent().layers();
  const TerrainMaterials terrainMaterials(map);
  ModelsByMaterial use;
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
    const Material& material = terrainMaterials.theme().materials[terrainMaterials.indexOf(terrain)];
    auto& slots = use[terrainMaterials.indexOf(terrain)];
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
      if (shown[slot] != 0) slots[slot].insert(material.slots[slot].begin(), material.slots[slot].end());
    }
    for (std::size_t kind = 1; kind <= kLandmarkKinds && !material[ThemeModelRole::kLandmarks].empty(); ++kind) {
      if (((landmarks[terrain] >> kind) & 1U) != 0)
        slots[static_cast<std::size_t>(ThemeModelRole::kLandmarks)].insert(
            material[ThemeModelRole::kLandmarks][(kind - 1) % material[ThemeModelRole::kLandmarks].size()]);
    }
  }
  return use;
}

void addFilesOf(const Theme& theme, const std::set<ModelId>& models, const std::set<int>& materials,
                ThemeFiles& parcel) {
  for (const ModelId id : models)
    parcel.files.insert(theme.models[id].geometry->files.begin(), theme.models[id].geometry->files.end());
  for (const int index : materials) {
    if (theme.materials[index].texture) parcel.files.insert(confinedName(theme.materials[index].textureFile).value());
  }
}

/// The names of the models and named colours ("paints") that the players' copy of a theme must define.
struct UsedModelAndPaintNames {
  std::set<std::string> models;  ///< Model names, excluding those of the built-in base theme.
  std::set<std::string> paints;  ///< The names of the theme's named colours, in lower case.
};

/// Finds the models and named colours that a theme must define so that `models` and the base theme's models can be
/// built.
UsedModelAndPaintNames namesUsedBy(const Theme& theme, const std::set<ModelId>& models) {
  const ParsedTheme recipe = parseTheme(theme.text).value();
  UsedModelAndPaintNames names;
  // A model built from primitives can include only models defined before it, so one backward pass finds all
  // dependencies.
  for (const ParsedModel& each : recipe.models | std::views::reverse) {
    const std::string& name = each.model.name;
    const bool own = !each.model.builtin;
    if (own && models.contains(modelNamed(theme, name).value())) names.models.insert(name);
    if (own && !names.models.contains(name)) continue;
    for (const ModelPrimitive& solid : each.solids) {
      if (own && !solid.use.empty()) names.models.insert(solid.use);
      if (!solid.top.empty()) names.paints.insert(lowerCase(solid.top));
      for (const std::string& colour : solid.colours) names.paints.insert(lowerCase(colour));
    }
  }
  return names;
}

/// Returns the theme's JSON object at the path `keys`, with only the members whose keys pass `wanted`. A missing object
/// gives an empty one.
Json membersWhere(const Json& tree, const JsonKeyPath& keys, const std::function<bool(const std::string&)>& wanted) {
  Json kept = Json::object();
  if (const Json* object = findInTheme(tree, keys)) {
    for (const auto& [key, value] : object->get_ref<const Json::object_t&>()) {
      if (wanted(key)) kept[key] = value;
    }
  }
  return kept;
}

/// Copies a JSON object of a theme for the players. Keys that hexmap does not know are dropped, since they could hold
/// the game master's notes.
Json knownMembersAt(const Json& tree, const JsonKeyPath& keys, std::span<const std::string_view> known) {
  return membersWhere(tree, keys,
                      [&](const std::string& key) { return std::ranges::count(known, lowerCase(key)) > 0; });
}

/// Returns a material's "slots" object for the players' copy of a theme. It lists every slot, but only the models that
/// appear on the map.
Json shownSlotsOf(const Theme& theme, const Material& material, const ModelsInSlots& shown) {
  Json slots;
  for (std::size_t slot = 0; slot < shown.size(); ++slot) {
    Json& names = slots[std::string(kSlotNames[slot])] = Json::array();
    if (shown[slot].empty()) continue;
    // A hex selects its landmark model by list index, so an unused model is replaced by a used one and not removed.
    for (const ModelId id : material.slots[slot])
      names.push_back(theme.models[shown[slot].contains(id) ? id : *shown[slot].begin()].name);
  }
  return slots;
}

JsonKeyPath keysOfSlots(const Theme& theme, int material) {
  return material == 0 ? JsonKeyPath{"slots"} : JsonKeyPath{"materials", theme.materials[material].name, "slots"};
}

/// A theme lifts an imported model onto the ground unless some `bridge` slot lists it. To keep bridge piers below
/// ground in the players' copy of a theme, this lists the visible bridge models in a `bridge` slot that the map does
/// not use, of a material whose name is not secret.
void keepPiersBuried(const Theme& theme, const ModelsByMaterial& use, const std::set<ModelId>& shown, Json& tree) {
  constexpr auto kBridge = static_cast<std::size_t>(ThemeModelRole::kBridge);
  std::set<std::string> names;
  for (const Material& material : theme.materials) {
    for (const ModelId id : material[ThemeModelRole::kBridge]) {
      const Model& model = theme.models[id];
      if (shown.contains(id) && !model.geometry->files.empty() && model.geometry->min.y < 0) names.insert(model.name);
    }
  }
  const Theme& base = builtinTheme(baseOfThemeText(theme.text));
  for (int index = 0; index < std::ssize(theme.materials) && !names.empty(); ++index) {
    if (use.contains(index) ? !use.at(index)[kBridge].empty()
                            : std::ranges::count(base.materials, theme.materials[index].name, &Material::name) == 0)
      continue;
    JsonKeyPath keys = keysOfSlots(theme, index);
    keys.emplace_back(kSlotNames[kBridge]);
    setInThemeTree(tree, keys, std::make_optional<Json>(names));
    return;
  }
}

}  // namespace

ThemeFiles parcelOf(const Theme& theme) {
  const auto ids = std::views::iota(0, static_cast<int>(theme.models.size()));
  const auto indices = std::views::iota(0, static_cast<int>(theme.materials.size()));
  ThemeFiles parcel{theme.text};
  addFilesOf(theme, {ids.begin(), ids.end()}, {indices.begin(), indices.end()}, parcel);
  return parcel;
}

ThemeFiles parcelUsedBy(const Map& map) {
  const Theme& theme = themeOf(map);
  const ModelsByMaterial use = slotsUsedBy(map);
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
  const UsedModelAndPaintNames names = namesUsedBy(theme, models);

  const Json whole = parseJsonObject(theme.text);
  Json tree = knownMembersAt(whole, {}, std::to_array<std::string_view>({"format", "version", "base", "sun", "hour"}));
  tree["colors"] = knownMembersAt(whole, {"colors"}, colourKeys());
  tree["paints"] =
      membersWhere(whole, {"paints"}, [&](const std::string& name) { return names.paints.contains(lowerCase(name)); });
  tree["models"] =
      membersWhere(whole, {"models"}, [&](const std::string& name) { return names.models.contains(name); });
  for (auto& [name, model] : tree["models"].get_ref<Json::object_t&>()) model = knownMembersAt(model, {}, kModelKeys);
  for (const auto& [index, shown] : use) {
    const Material& material = theme.materials[index];
    if (index != 0)
      tree["materials"][material.name] = knownMembersAt(whole, {"materials", material.name}, kMaterialKeys);
    setInThemeTree(tree, keysOfSlots(theme, index), std::make_optional(shownSlotsOf(theme, material, shown)));
  }
  keepPiersBuried(theme, use, models, tree);
  ThemeFiles parcel{themeTextOf(tree)};
  addFilesOf(theme, models, materials, parcel);
  return parcel;
}

}  // namespace hexmap
