#include "edit/redress.h"

#include "edit/ground_kinds.h"
#include "theme/dress.h"

namespace hexmap {
namespace {

/// Nothing if the theme leaves it its own.
std::optional<Colour> colourIn(const Theme& theme, const PaletteEntry& entry) {
  const Theme& usual = builtinTheme(0);
  const auto namesake = std::ranges::find(theme.palette, entry.name, &PaletteEntry::name);
  if (namesake != theme.palette.end() && theme.palette != usual.palette) return namesake->colour;
  const int known = materialOf(theme, entry);
  const Material& material = theme.materials[known != 0 ? known : materialNamed(theme, kindOf(entry).name)];
  const auto base = std::ranges::find(usual.materials, material.name, &Material::name);
  return base != usual.materials.end() && base->colour == material.colour ? std::nullopt : material.colour;
}

}  // namespace

PaletteEntry dressed(PaletteEntry entry, const Theme& theme) {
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
    *entry = dressed(*entry, themeOf(map));
    // Terrains of one kind must still be told apart.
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
