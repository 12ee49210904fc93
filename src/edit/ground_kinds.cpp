#include "edit/ground_kinds.h"

#include <ranges>

namespace hexmap {
namespace {

/// Of several kinds that a name has a word of, the first counts: a "sea bed" is sea, and a "snow forest" snow.
const std::vector<GroundKind>& groundKinds() {
  static const std::vector<GroundKind> kKinds{
      {{"lava", "magma"}, {0xd9542b, 0xd9542b, 0xe2602c}},
      {{"shallow", "shallows", "oasis", "lake", "rapids", "river"}, {0x62b8c7, 0x3fa9b0, 0x9cc4d4}},
      {{"sea", "ocean", "water", "fjord"}, {0x3a86b4, 0x2f8396, 0x2f6386}},
      {{"ice", "glacier"}, {0xc4e3ee, 0xe3e2d6, 0xb4dbe8}},
      {{"snow", "salt"}, {0xf2f4f7, 0xf1e9d8, 0xf8fafc}},
      {{"town", "city", "pavement", "street", "road"}, {0xb3a58a, 0xcfae86, 0xa8a6a4}},
      {{"farm", "farmland", "field", "fields"}, {0xa3bd5c, 0xa5a464, 0xb9bb9c}},
      {{"forest", "wood", "woods", "woodland", "rainforest", "jungle", "taiga", "palms"},
       {0x447f48, 0x8c9a55, 0x3d6657}},
      {{"marsh", "swamp", "bog"}, {0x5f8060, 0x7f8f58, 0x6f8478}},
      {{"beach", "sand", "shore"}, {0xe6d29a, 0xf0d9a6, 0xc5c4bb}},
      {{"desert", "dunes"}, {0xe2c384, 0xe9c47c, 0xd9dcd8}},
      {{"basalt", "slate", "volcano"}, {0x5f5c5c, 0x564e52, 0x566070}},
      {{"rock", "stone", "mountain", "mountains", "cliff", "scree", "rubble", "lunar"}, {0x8f8b88, 0xb5623f, 0x939ba5}},
      {{"earth", "mud", "dirt", "canyon", "heath", "mars"}, {0xa17c56, 0x7f4a3a, 0x927068}},
      {{"hill", "hills", "upland", "rough"}, {0x9ba968, 0xc4834e, 0xb9c2c9}},
      {{"tundra", "scrub"}, {0xa5ab86, 0xbba878, 0xa3a582}},
      {{"meadow", "savanna", "steppe", "plains", "ochre"}, {0xb0c464, 0xd39a55, 0xd3dcdc}},
      {{"grass", "grassland", "lowland"}, {0x7fb052, 0xe5c185, 0xeef3f7}},
  };
  return kKinds;
}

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
  constexpr std::size_t kLongestName = 200;
  std::string words = " " + lowerCase(name.substr(0, kLongestName)) + " ";
  std::ranges::replace_if(words, [](char c) { return c < 'a' || c > 'z'; }, ' ');
  const auto isAmong = [&](std::string_view word) {
    for (std::size_t at = words.find(word); at != std::string::npos; at = words.find(word, at + 1)) {
      if (words[at - 1] == ' ' && words[at + word.size()] == ' ') return true;
    }
    return false;
  };
  for (const GroundKind& kind : groundKinds()) {
    if (std::ranges::any_of(kind.words, isAmong)) return &kind;
  }
  return nullptr;
}

const GroundKind& kindOf(const PaletteEntry& entry) {
  if (const GroundKind* kind = kindNamed(entry.name)) return *kind;
  return *std::ranges::min_element(groundKinds(), {}, [&](const GroundKind& kind) {
    return std::ranges::min(kind.colours | std::views::transform([&](std::uint32_t colour) {
                              return distanceBetween(rgb(colour), entry.colour);
                            }));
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

std::uint8_t terrainOfKind(Shared<Palette>& palette, std::string_view word) {
  if (const auto found = std::ranges::find(*palette, word, &PaletteEntry::name); found != palette->end())
    return static_cast<std::uint8_t>(found - palette->begin());
  const GroundKind* kind = kindNamed(word);
  return foundOrAdded(palette, {std::string(word), rgb(kind->colours.front())},
                      [&](const PaletteEntry& entry) { return kindNamed(entry.name) == kind; });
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
