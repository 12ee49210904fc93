#include "map/map_change.h"

namespace hexmap {

MapChange changeBetween(const Map& before, const Map& after) {
  constexpr std::size_t kMostChunks = 1024;
  Style style = before.style;
  style.radius = after.style.radius;
  style.elevationStep = after.style.elevationStep;
  // Adding a colour to the palette, or dropping its last, changes no cell that keeps its index.
  const auto [was, is] =
      std::ranges::mismatch(*before.palette, *after.palette, {}, &PaletteEntry::colour, &PaletteEntry::colour);
  const bool recoloured = was != before.palette->end() && is != after.palette->end();
  if (style != after.style || recoloured || before.grid.shape() != after.grid.shape() ||
      before.grid.unsharedChunks(after.grid).size() > kMostChunks) {
    return {.everything = true};
  }
  return {.rects = changedRects(before.grid, after.grid)};
}

}  // namespace hexmap
