#include "edit/ground_kinds.h"

#include <ranges>

#include "edit/redress.h"
#include "theme/dress.h"

namespace hexmap {
namespace {

int distanceBetween(Colour a, Colour b) {
  const glm::ivec3 apart = glm::ivec3(a.r, a.g, a.b) - glm::ivec3(b.r, b.g, b.b);
  return (apart.x * apart.x) + (apart.y * apart.y) + (apart.z * apart.z);
}

/// Lightness, red against green and yellow against blue. Hue counts for more than lightness, so that a dark blue is
/// nearer to the sea than to a forest.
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

const GroundKind* kindNamed(std::string_view name) {
  const int index = materialNamed(builtinTheme(0), name);
  return index == 0 ? nullptr : &builtinTheme(0).materials[index];
}

const GroundKind* kindMeantBy(const PaletteEntry& entry) {
  const int index = materialOf(builtinTheme(0), entry);
  return index == 0 ? nullptr : &builtinTheme(0).materials[index];
}

const GroundKind& kindOf(const PaletteEntry& entry) {
  if (const GroundKind* kind = kindMeantBy(entry)) return *kind;
  return *std::ranges::min_element(std::span(builtinTheme(0).materials).subspan(1), {}, [&](const GroundKind& kind) {
    return distanceBetween(kind.colour.value(), entry.colour);
  });
}

std::uint8_t nearestTerrain(const Palette& palette, Colour colour) {
  const auto unlikeness = [look = lookOf(colour)](const PaletteEntry& entry) {
    const glm::ivec3 apart = lookOf(entry.colour) - look;
    return (apart.x * apart.x / 2) + (apart.y * apart.y) + (apart.z * apart.z);
  };
  return static_cast<std::uint8_t>(std::ranges::min_element(palette, {}, unlikeness) - palette.begin());
}

std::uint8_t terrainLike(Shared<Palette>& palette, const PaletteEntry& wanted) {
  return foundOrAdded(palette, wanted, [&](const PaletteEntry& entry) {
    return entry.name == wanted.name && entry.colour == wanted.colour;
  });
}

std::uint8_t terrainOfKind(Shared<Palette>& palette, const Theme& theme, std::string_view word) {
  if (const auto found = std::ranges::find(*palette, word, &PaletteEntry::name); found != palette->end())
    return static_cast<std::uint8_t>(found - palette->begin());
  const GroundKind* kind = kindNamed(word);
  return foundOrAdded(palette, dressed({std::string(word), kind->colour.value()}, theme),
                      [&](const PaletteEntry& entry) { return kindMeantBy(entry) == kind; });
}

std::uint8_t terrainOfColour(Shared<Palette>& palette, Colour colour) {
  std::string name = nameOfColour(colour);
  for (int number = 2; std::ranges::count(*palette, name, &PaletteEntry::name) > 0; ++number)
    name = fmt::format("{} {}", nameOfColour(colour), number);
  return foundOrAdded(palette, {name, colour}, [&](const PaletteEntry& entry) { return entry.colour == colour; });
}

std::string nameOfColour(Colour colour) {
  // Each lasts up to its angle.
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
