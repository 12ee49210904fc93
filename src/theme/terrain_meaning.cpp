#include "theme/terrain_meaning.h"

#include "base/find.h"

namespace hexmap {
namespace {

/// Returns the index of the theme's material called `name`, which must be in lower case, or else of the first material
/// with a keyword that passes `matches`.
std::optional<int> findMaterial(const Theme& theme, std::string_view name,
                                const std::function<bool(std::string_view)>& matches) {
  const std::vector<Material>& materials = theme.materials;
  auto found = std::ranges::find(materials, name, &Material::name);
  if (found == materials.end())
    found =
        std::ranges::find_if(materials, [&](const Material& each) { return std::ranges::any_of(each.words, matches); });
  return found == materials.end() ? std::nullopt : std::optional(static_cast<int>(found - materials.begin()));
}

/// Returns the index of the first material with a keyword that occurs in the lower-case terrain name `name`. If there
/// is none, it returns 0, the plain material.
int materialSuggestedBy(const Theme& theme, std::string_view name) {
  const auto isLetter = [&](std::size_t at) { return at < name.size() && name[at] >= 'a' && name[at] <= 'z'; };
  const auto isInName = [&](std::string_view word) {
    for (std::size_t at = name.find(word); at != std::string_view::npos; at = name.find(word, at + 1)) {
      if (!isLetter(at - 1) && !isLetter(at + word.size())) return true;
    }
    return false;
  };
  return findMaterial(theme, name, isInName).value_or(0);
}

GroundKind kindSuggestedBy(std::string_view name) {
  return builtinTheme(0).materials[materialSuggestedBy(builtinTheme(0), name)].traits.kind;
}

GroundKind kindNearestTo(Colour colour) {
  const auto distanceTo = [&](const Material& material) {
    const Colour other = material.colour.value();
    const glm::ivec3 apart = glm::ivec3(colour.r, colour.g, colour.b) - glm::ivec3(other.r, other.g, other.b);
    return (apart.x * apart.x) + (apart.y * apart.y) + (apart.z * apart.z);
  };
  return std::ranges::min_element(std::span(builtinTheme(0).materials).subspan(1), {}, distanceTo)->traits.kind;
}

}  // namespace

std::optional<int> materialCalled(const Theme& theme, std::string_view word) {
  const std::string wanted = lowerCase(word);
  return findMaterial(theme, wanted, [&](std::string_view each) { return each == wanted; });
}

TerrainMeaning meaningOf(const Theme& theme, const PaletteEntry& terrain) {
  constexpr std::size_t kLongestName = 200;
  const std::optional<int> stated = terrain.material.empty() ? std::nullopt : materialCalled(theme, terrain.material);
  const std::string_view source = stated ? terrain.material : terrain.name;
  const std::string key = terrain.standsForFog ? "plain" : lowerCase(source.substr(0, kLongestName));
  const int index = stated ? *stated : materialSuggestedBy(theme, key);
  const Material& material = theme.materials[index];

  // A material in a user's theme need not state its kind of ground. The kind is then inferred from the terrain's name
  // or the material's keywords.
  GroundKind kind = material.traits.kind;
  if (kind == GroundKind::kPlain) kind = kindSuggestedBy(key);
  for (const std::string& word : material.words) {
    if (kind == GroundKind::kPlain) kind = kindSuggestedBy(word);
  }
  const std::string* word = findIn(material.words, key);
  return {index, &material, word != nullptr ? *word : material.name, kind,
          kind != GroundKind::kPlain ? kind : kindNearestTo(terrain.colour)};
}

PaletteEntry newTerrainNamed(std::string_view name) {
  return {std::string(name), defaultMaterialOf(kindSuggestedBy(name)).colour.value()};
}

}  // namespace hexmap
