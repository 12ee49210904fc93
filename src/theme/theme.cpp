#include "theme/theme.h"

#include <set>

#include <fmt/format.h>

#include "base/find.h"
#include "format/json_text.h"
#include "map/builtin.h"
#include "theme/terrain_meaning.h"
#include "theme/theme_file.h"

namespace hexmap {
namespace {

/// Loads the models and textures that a theme file names. Whatever fails to load gets a warning and a placeholder.
class ThemeBuilder {
 public:
  ThemeBuilder(const ParsedTheme& recipe, const ThemeFileLoaders& files)
      : recipe_(recipe), files_(files), theme_(recipe.settings) {}

  Theme build(const Progress& progress) && {
    for (const ParsedModel& model : recipe_.models) {
      report(progress, theme_.models.size(), recipe_.models.size());
      addModel(model);
    }
    addMaterial({{.name = "plain"}});
    for (const ParsedMaterial& material : recipe_.materials) addMaterial(material);
    if (theme_.palette.empty()) theme_.palette = usualPalette();
    // The colour that replaces trees in the distant view is darkened, because much of a forest lies in its own shadow.
    theme_.woods = multiplied(meanOf(ThemeModelRole::kPlants), rgb(0xd2d2d2));
    theme_.fields = meanOf(ThemeModelRole::kFarms);
    theme_.houses = meanOf(ThemeModelRole::kBuildings);
    return std::move(theme_);
  }

 private:
  [[nodiscard]] Colour meanOf(ThemeModelRole slot) const {
    glm::vec4 sum(0, 0, 0, 1e-6);
    for (const ModelId id : theme_.materials.front()[slot]) {
      const Colour colour = theme_.models[id].geometry->fromAbove;
      sum += glm::vec4(colour.r, colour.g, colour.b, 1);
    }
    const glm::u8vec3 mean(sum / sum.w);
    return {mean.r, mean.g, mean.b};
  }
  void note(const std::string& problem) {
    if (noted_.insert(problem).second) theme_.problems.push_back(problem);
  }

  [[nodiscard]] bool isBridge(const std::string& name) const {
    const auto holds = [&](const ModelNamesBySlot& slots) {
      const auto& names = slots[static_cast<std::size_t>(ThemeModelRole::kBridge)];
      return names && std::ranges::count(*names, lowerCase(name), lowerCase) > 0;
    };
    return holds(recipe_.slots) || std::ranges::any_of(recipe_.materials, holds, &ParsedMaterial::slots);
  }

  /// Returns a model file's geometry, translated so that it stands on the ground. Models with the same file and
  /// translation share one copy.
  std::shared_ptr<const ModelGeometry> grounded(const ParsedModel& recipe,
                                                const std::shared_ptr<const ModelGeometry>& read) {
    // A bridge model is not lifted to stand on the ground, because its piers are meant to reach below its origin.
    const glm::vec3 anchor = anchorOf(*read, recipe.model.origin, isBridge(recipe.model.name));
    if (anchor == glm::vec3(0)) return read;
    std::shared_ptr<const ModelGeometry>& moved = moved_[{recipe.file, {anchor.x, anchor.y, anchor.z}}];
    if (!moved) moved = std::make_shared<const ModelGeometry>(withOriginAt(*read, anchor));
    return moved;
  }

  Result<std::shared_ptr<const ModelGeometry>> geometryFor(const ParsedModel& recipe) {
    const auto shared = [](ModelGeometry geometry) {
      return std::make_shared<const ModelGeometry>(std::move(geometry));
    };
    if (!recipe.file.empty()) {
      if (!read_.contains(recipe.file)) {
        Result<ModelGeometry> geometry = files_.model(recipe.file, [&](const std::string& problem) { note(problem); });
        read_[recipe.file] = geometry ? Result<std::shared_ptr<const ModelGeometry>>(shared(std::move(*geometry)))
                                      : std::unexpected(geometry.error());
      }
      if (!read_[recipe.file]) return read_[recipe.file];
      return grounded(recipe, *read_[recipe.file]);
    }
    const PrimitiveNameLookup names{
        [&](const std::string& name) {
          const auto found = recipe_.paints.find(lowerCase(name));
          if (found != recipe_.paints.end()) return std::optional(found->second);
          return name == "road" ? std::optional(theme_.colours.road) : std::nullopt;
        },
        [&](const std::string& name) { return sculpted_.contains(name) ? sculpted_[name].get() : nullptr; }};
    Result<ModelGeometry> geometry = sculpt(recipe.solids, names, budget_);
    if (!geometry) return std::unexpected(geometry.error());
    return sculpted_[recipe.model.name] = shared(std::move(*geometry));
  }

  void addModel(const ParsedModel& recipe) {
    Model model = recipe.model;
    if (const auto geometry = geometryFor(recipe)) {
      model.geometry = *geometry;
    } else {
      note(fmt::format("model {}: {}", jsonString(model.name), geometry.error()));
      model = {model.name, theme_.models.at(theme_.placeholder).geometry};
    }
    const auto id = static_cast<ModelId>(theme_.models.size());
    if (model.builtin && model.name == "placeholder") theme_.placeholder = id;
    if (model.builtin && model.name == "spray") theme_.spray = id;
    if (model.builtin && model.name == "footing") theme_.footing = id;
    theme_.models.push_back(std::move(model));
  }

  void addMaterial(const ParsedMaterial& recipe) {
    Material& material = theme_.materials.emplace_back(recipe.material);
    if (!material.textureFile.empty()) {
      const auto texture = files_.texture(material.textureFile);
      if (texture) {
        material.texture = *texture;
        material.colour = material.colour.value_or(material.texture->mean);
      } else {
        note(fmt::format("material {}: {}", jsonString(material.name), texture.error()));
      }
    }
    for (std::size_t slot = 0; slot < kSlotNames.size(); ++slot) {
      for (const std::string& name :
           recipe.slots[slot].value_or(recipe_.slots[slot].value_or(std::vector<std::string>()))) {
        const auto [entry, added] = ids_.try_emplace(name);
        if (added) entry->second = modelNamed(theme_, name);
        if (!entry->second)
          note(fmt::format("slot \"{}\" names {}, which is not among the models", kSlotNames[slot], jsonString(name)));
        const Model& model =
            theme_.models[material.slots[slot].emplace_back(entry->second.value_or(theme_.placeholder))];
        theme_.tops[slot] = std::max(theme_.tops[slot], model.top());
      }
    }
    completeTraits(material, recipe);
  }

  /// Fills in the `MaterialTraits` that a theme file leaves unset. They are inherited from the material for the same
  /// kind of ground, or else derived from this material's plants, name and texture pattern.
  void completeTraits(Material& material, const ParsedMaterial& recipe) const {
    MaterialTraits& traits = material.traits;
    const ParsedMaterial* ofKind =
        findIn(recipe_.materials, nameOf(traits.kind),
               [](const ParsedMaterial& each) -> std::string_view { return each.material.name; });
    const ParsedMaterial& like = traits.kind != GroundKind::kPlain ? *ofKind : recipe;
    traits.frozen = recipe.frozen.value_or(like.frozen.value_or(false));
    for (const auto trait :
         {&MaterialTraits::treeSymbol, &MaterialTraits::groundSymbol, &MaterialTraits::boardGround}) {
      if ((traits.*trait).empty()) traits.*trait = like.material.traits.*trait;
    }
    if (traits.treeSymbol.empty()) traits.treeSymbol = treeSymbolOf(material[ThemeModelRole::kPlants]);
    if (traits.groundSymbol.empty()) traits.groundSymbol = groundSymbolOf(like.material);
  }

  [[nodiscard]] std::string_view treeSymbolOf(const std::vector<ModelId>& plants) const {
    const std::string name = plants.empty() ? "" : lowerCase(theme_.models[plants.front()].name);
    if (name.contains("palm")) return "palm";
    return name.contains("fir") || name.contains("pine") || name.contains("spruce") ? "conifer" : "broadleaf";
  }

  /// Returns a material's default symbol on the 2D chart. Grass has none, since open land is blank on most paper maps.
  static std::string_view groundSymbolOf(const Material& material) {
    const std::string_view* symbol = findIn(kGroundSymbolNames, material.name);
    if (symbol == nullptr) symbol = findIn(kGroundSymbolNames, kGrainNames[static_cast<std::size_t>(material.grain)]);
    return symbol != nullptr ? *symbol : "none";
  }

  const ParsedTheme& recipe_;
  const ThemeFileLoaders& files_;
  Theme theme_;
  std::map<std::string, Result<std::shared_ptr<const ModelGeometry>>> read_;
  std::map<std::string, std::shared_ptr<const ModelGeometry>> sculpted_;
  std::map<std::pair<std::string, std::array<float, 3>>, std::shared_ptr<const ModelGeometry>> moved_;
  std::map<std::string, std::optional<ModelId>> ids_;
  std::set<std::string> noted_;
  int budget_ = ModelGeometry::kMostTriangles;
};

template <std::size_t kIndex>
const Theme& builtinThemeAt() {
  static const Theme kTheme = [] {
    Theme theme = ThemeBuilder(parsedBuiltinTheme(kIndex), {}).build({});
    theme.name = kIndex == 0 ? "" : kThemeNames[kIndex];
    return theme;
  }();
  return kTheme;
}

Theme standIn(std::string problem) {
  Theme theme = builtinTheme(0);
  theme.problems = {std::move(problem)};
  return theme;
}

}  // namespace

const Theme& builtinTheme(std::size_t index) {
  return std::array{builtinThemeAt<0>, builtinThemeAt<1>, builtinThemeAt<2>, builtinThemeAt<3>}[index]();
}

std::optional<std::size_t> builtinThemeNamed(std::string_view name) {
  if (name.empty()) return 0;
  const auto* found = findIn(kThemeNames, lowerCase(name));
  return found == nullptr ? std::nullopt : std::optional<std::size_t>(found - kThemeNames.data());
}

const Theme& themeOf(const Map& map) {
  if (map.loaded.theme && map.loaded.theme->name == map.look.theme) return *map.loaded.theme;
  return builtinTheme(builtinThemeNamed(map.look.theme).value_or(0));
}

Theme buildTheme(Result<std::string> text, const ThemeFileLoaders& files, const Progress& progress) {
  const Result<ParsedTheme> recipe = text ? parseTheme(*text) : std::unexpected(text.error());
  if (!recipe) return standIn(recipe.error());
  Theme theme = ThemeBuilder(*recipe, files).build(progress);
  theme.text = std::move(*text);
  return theme;
}

std::optional<ModelId> modelNamed(const Theme& theme, std::string_view name) {
  // The search runs backward, so that a theme's own models win over those of its base theme.
  auto found = std::ranges::find(theme.models.rbegin(), theme.models.rend(), name, &Model::name);
  if (found == theme.models.rend())
    found = std::ranges::find(theme.models.rbegin(), theme.models.rend(), lowerCase(name),
                              [](const Model& model) { return lowerCase(model.name); });
  return found == theme.models.rend() ? std::nullopt
                                      : std::optional(static_cast<ModelId>(theme.models.rend() - found - 1));
}

std::vector<std::string> missingFromTheme(const Map& map) {
  constexpr std::size_t kMostNames = 8;
  const Theme& theme = themeOf(map);
  std::set<std::string_view> models;
  for (const Marker& marker : *map.markers) models.insert(marker.details.model);
  std::set<std::string> lines;
  for (const std::string_view name : models) {
    if (!name.empty() && lines.size() < kMostNames && !modelNamed(theme, name))
      lines.insert(
          fmt::format("the theme has no model {}, so a placeholder stands in for it", jsonString(headOf(name, 100))));
  }
  for (const PaletteEntry& entry : *map.palette) {
    if (!entry.material.empty() && lines.size() < kMostNames && !materialCalled(theme, entry.material))
      lines.insert(fmt::format("the theme has no material {}", jsonString(headOf(entry.material, 100))));
  }
  return {lines.begin(), lines.end()};
}

}  // namespace hexmap
