#include "edit/recolour.h"

#include <ranges>

#include <glm/glm.hpp>

#include "base/text.h"
#include "map/builtin.h"

namespace hexmap {
namespace {

struct GroundKind {
  std::vector<std::string_view> words;   ///< Any of which, in a name, means this kind.
  std::array<std::uint32_t, 3> colours;  ///< In the order of `builtinPalettes()`.
};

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

const GroundKind& kindOf(const PaletteEntry& entry) {
  std::string name = " " + lowerCase(entry.name) + " ";
  std::ranges::replace_if(name, [](char c) { return c < 'a' || c > 'z'; }, ' ');
  for (const GroundKind& kind : groundKinds()) {
    if (std::ranges::any_of(kind.words,
                            [&](std::string_view word) { return name.contains(fmt::format(" {} ", word)); }))
      return kind;
  }
  return *std::ranges::min_element(groundKinds(), {}, [&](const GroundKind& kind) {
    return std::ranges::min(kind.colours | std::views::transform([&](std::uint32_t colour) {
                              return distanceBetween(rgb(colour), entry.colour);
                            }));
  });
}

Colour darker(Colour colour) {
  const auto dim = [](int channel) { return static_cast<std::uint8_t>(channel * 92 / 100); };
  return {dim(colour.r), dim(colour.g), dim(colour.b)};
}

}  // namespace

Map recolouredAs(Map map, int builtinPalette) {
  const Palette builtin = builtinPalettes()[builtinPalette].palette;
  Palette palette = *map.palette;
  for (auto entry = palette.begin(); entry != palette.end(); ++entry) {
    const auto namesake = std::ranges::find(builtin, entry->name, &PaletteEntry::name);
    Colour colour = namesake != builtin.end() ? namesake->colour : rgb(kindOf(*entry).colours[builtinPalette]);
    constexpr int kMostShades = 8;
    for (int shade = 0;
         shade < kMostShades && std::ranges::count(palette.begin(), entry, colour, &PaletteEntry::colour) > 0; ++shade)
      colour = darker(colour);
    entry->colour = colour;
  }
  map.palette = std::move(palette);
  return map;
}

}  // namespace hexmap
