#include "map/map_change.h"

namespace hexmap {

namespace {

std::size_t bytesOf(const UserData& data) {
  std::size_t bytes = 0;
  for (const Properties* list : {&data.properties, &data.unknownKeys}) {
    for (const Property& property : *list) bytes += sizeof(Property) + property.key.size() + property.json.size();
  }
  return bytes;
}

template <class Named>
std::size_t bytesOf(const std::vector<Named>& list) {
  std::size_t bytes = 0;
  for (const Named& item : list) bytes += sizeof(Named) + item.name.size() + bytesOf(item.data);
  return bytes;
}

template <class T>
std::size_t bytesOfLarger(const Shared<T>& a, const Shared<T>& b) {
  return a.sameAs(b) ? 0 : std::max(bytesOf(*a), bytesOf(*b));
}

}  // namespace

std::size_t bytesBesideCells(const Map& a, const Map& b) {
  return bytesOfLarger(a.palette, b.palette) + bytesOfLarger(a.markers, b.markers) + bytesOfLarger(a.data, b.data);
}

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
