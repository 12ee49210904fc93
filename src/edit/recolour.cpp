#include "edit/recolour.h"

#include <ranges>

#include <glm/glm.hpp>

#include "base/text.h"
#include "edit/ground_kinds.h"
#include "map/builtin.h"

namespace hexmap {
namespace {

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
