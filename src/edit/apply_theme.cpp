#include "edit/apply_theme.h"

#include "theme/terrain_meaning.h"

namespace hexmap {
namespace {

/// Returns whether `colour` could be a lighter or darker version of the colour `ground`. The two must be fairly near in
/// RGB, and have a similar hue or be about equally grey.
bool resembles(Colour colour, Colour ground) {
  constexpr double kFurthest = 110;
  constexpr double kLeastChroma = 20;
  constexpr double kWidestAngle = glm::radians(35.0);
  const glm::dvec3 ours(colour.r, colour.g, colour.b);
  const glm::dvec3 theirs(ground.r, ground.g, ground.b);
  const auto withoutGrey = [](glm::dvec3 channels) { return channels - ((channels.r + channels.g + channels.b) / 3); };
  const glm::dvec3 ourHue = withoutGrey(ours);
  const glm::dvec3 theirHue = withoutGrey(theirs);
  return glm::distance(ours, theirs) < kFurthest &&
         (glm::distance(ourHue, theirHue) < kLeastChroma ||
          glm::dot(ourHue, theirHue) > std::cos(kWidestAngle) * glm::length(ourHue) * glm::length(theirHue));
}

/// Returns the colour that a theme gives a terrain, or nothing if the terrain keeps its own colour.
std::optional<Colour> colourIn(const Theme& theme, const PaletteEntry& entry) {
  const Theme& usual = builtinTheme(0);
  if (entry.standsForFog) return std::nullopt;
  const TerrainMeaning meaning = meaningOf(theme, entry);
  const auto namesake = std::ranges::find(theme.palette, entry.name, &PaletteEntry::name);
  if (namesake != theme.palette.end() && theme.palette != usual.palette &&
      meaningOf(theme, *namesake).material == meaning.material)
    return namesake->colour;
  const Material& likely = defaultMaterialOf(meaning.likelyKind);
  if (meaning.materialIndex == 0 && meaning.kind == GroundKind::kPlain &&
      !resembles(entry.colour, likely.colour.value()))
    return std::nullopt;
  const Material& material =
      meaning.materialIndex != 0 ? *meaning.material : theme.materials[materialCalled(theme, likely.name).value()];
  const auto base = std::ranges::find(usual.materials, material.name, &Material::name);
  return base != usual.materials.end() && base->colour == material.colour ? std::nullopt : material.colour;
}

}  // namespace

PaletteEntry withThemeColour(PaletteEntry entry, const Theme& theme) {
  entry.colour = std::exchange(entry.ownColour, std::nullopt).value_or(entry.colour);
  if (const std::optional<Colour> colour = colourIn(theme, entry); colour && colour != entry.colour)
    entry.ownColour = std::exchange(entry.colour, *colour);
  return entry;
}

Map withTheme(Map map, const std::string& name, std::shared_ptr<const Theme> loaded) {
  map.look.theme = loaded ? name : builtinTheme(builtinThemeNamed(name).value_or(0)).name;
  map.loaded = {std::move(loaded)};
  Palette palette = *map.palette;
  for (auto entry = palette.begin(); entry != palette.end(); ++entry) {
    *entry = withThemeColour(*entry, themeOf(map));
    // A theme gives all terrains of one kind of ground the same colour, so later palette entries are darkened until
    // they differ.
    constexpr int kMostShades = 8;
    for (int shade = 0; shade < kMostShades && entry->ownColour &&
                        std::ranges::count(palette.begin(), entry, entry->colour, &PaletteEntry::colour) > 0;
         ++shade)
      entry->colour = multiplied(entry->colour, rgb(0xebebeb));
  }
  map.palette = std::move(palette);
  return map;
}

Map withTerrainsOfTheme(Map map) {
  if (themeOf(map).palette != builtinTheme(0).palette) map.palette = themeOf(map).palette;
  return map;
}

}  // namespace hexmap
