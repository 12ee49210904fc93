#include "edit/terrain_lookup.h"

#include <ranges>

#include "edit/apply_theme.h"
#include "edit/palette_edit.h"

namespace hexmap {
namespace {

/// Converts a colour to opponent channels for comparison: lightness, red against green, and yellow against blue. Hue is
/// weighted more than lightness, so that a dark blue is nearer to the sea's colour than to a forest's.
glm::ivec3 lookOf(Colour colour) {
  return {(colour.r + (2 * colour.g) + colour.b) / 2, 2 * (colour.r - colour.g), colour.r + colour.g - (2 * colour.b)};
}

std::uint8_t foundOrAdded(Shared<Palette>& palette, const PaletteEntry& wanted,
                          const std::function<bool(const PaletteEntry&)>& test) {
  const auto place = std::ranges::find_if(*palette, test) - palette->begin();
  if (place == kMaxPaletteSize) return nearestTerrain(*palette, wanted.colour);
  if (place == std::ssize(*palette)) {
    Palette longer = *palette;
    longer.push_back(wanted);
    palette = std::move(longer);
  }
  return static_cast<std::uint8_t>(place);
}

}  // namespace

std::uint8_t nearestTerrain(const Palette& palette, Colour colour) {
  const auto unlikeness = [look = lookOf(colour)](const PaletteEntry& entry) {
    const glm::ivec3 apart = lookOf(entry.colour) - look;
    return (apart.x * apart.x / 2) + (apart.y * apart.y) + (apart.z * apart.z);
  };
  return static_cast<std::uint8_t>(std::ranges::min_element(palette, {}, unlikeness) - palette.begin());
}

std::uint8_t terrainLike(Shared<Palette>& palette, const PaletteEntry& wanted) {
  return foundOrAdded(palette, wanted, [&](const PaletteEntry& entry) { return isSameTerrain(entry, wanted); });
}

std::uint8_t terrainOfKind(Shared<Palette>& palette, const Theme& theme, std::string_view word) {
  const PaletteEntry wanted = newTerrainNamed(word);
  const GroundKind kind = meaningOf(theme, wanted).kind;
  // Among terrains of the right kind, the one named `word` is preferred, so that "woodland" is not painted as "forest".
  const auto namesake = std::ranges::find_if(*palette, [&](const PaletteEntry& entry) {
    if (entry.name != word) return false;
    const GroundKind own = meaningOf(theme, entry).kind;
    return own == kind || own == GroundKind::kPlain;
  });
  if (namesake != palette->end()) return static_cast<std::uint8_t>(namesake - palette->begin());
  return foundOrAdded(palette, withThemeColour(wanted, theme),
                      [&](const PaletteEntry& entry) { return meaningOf(theme, entry).kind == kind; });
}

std::uint8_t terrainOfColour(Shared<Palette>& palette, Colour colour) {
  std::string name = nameOfColour(colour);
  for (int number = 2; std::ranges::count(*palette, name, &PaletteEntry::name) > 0; ++number)
    name = fmt::format("{} {}", nameOfColour(colour), number);
  return foundOrAdded(palette, {name, colour}, [&](const PaletteEntry& entry) { return entry.colour == colour; });
}

std::string nameOfColour(Colour colour) {
  // Each colour name covers the hues up to its angle, in degrees.
  static constexpr std::array<std::pair<double, std::string_view>, 9> kHues{{{15, "red"},
                                                                             {42, "orange"},
                                                                             {70, "yellow"},
                                                                             {160, "green"},
                                                                             {195, "teal"},
                                                                             {255, "blue"},
                                                                             {295, "purple"},
                                                                             {342, "pink"},
                                                                             {361, "red"}}};
  const auto [least, most] = std::minmax({colour.r, colour.g, colour.b});
  const int light = (least + most) / 2;
  const double angle =
      glm::degrees(std::atan2(kCellWidth * (colour.g - colour.b), (2.0 * colour.r) - colour.g - colour.b));
  std::string_view hue =
      std::ranges::upper_bound(kHues, glm::mod(angle, 360.0), {}, [](const auto& row) { return row.first; })->second;
  if (most - least < 20) hue = "grey";
  if (hue == "grey" && (light < 30 || light > 232)) return light < 30 ? "black" : "white";
  if (hue == "orange" && light < 120) return "brown";
  const std::string_view shade = light < 90 ? "dark " : "";
  return fmt::format("{}{}", light > 180 ? "pale " : shade, hue);
}

}  // namespace hexmap
