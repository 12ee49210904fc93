#include "edit/marker_edit.h"

#include <unordered_set>

namespace hexmap {

std::optional<int> markerAt(const Map& map, Offset cell) {
  const auto found = std::ranges::find(map.markers->rbegin(), map.markers->rend(), cell, &Marker::cell);
  if (found == map.markers->rend()) return std::nullopt;
  return static_cast<int>(map.markers->rend() - found) - 1;
}

Result<Map> addMarkers(Map map, const Markers& markers) {
  if (markers.empty()) return map;
  const std::size_t count = map.markers->size() + markers.size();
  if (count > kMaxMarkers) return failure("That makes {} markers, and the limit is {}", count, kMaxMarkers);
  Markers all = *map.markers;
  all.insert(all.end(), markers.begin(), markers.end());
  map.markers = std::move(all);
  return map;
}

Result<Map> placeMarkers(const Map& map, const CellSet& cells) {
  Markers markers;
  std::unordered_set<std::string_view> names;
  for (const Marker& marker : *map.markers) names.insert(marker.name);
  std::size_t number = map.markers->size();
  forEachIn(cells, [&](Offset cell) {
    std::string name;
    while (name.empty() || names.contains(name)) name = fmt::format("Marker {}", ++number);
    markers.push_back({cell, name});
  });
  return addMarkers(map, markers);
}

Map replaceMarker(Map map, int index, Marker marker) {
  Markers markers = *map.markers;
  markers[index] = std::move(marker);
  map.markers = std::move(markers);
  return map;
}

Map moveMarker(Map map, int index, Offset to, const Symmetry& symmetry) {
  const Layout layout = map.grid.layout();
  Markers markers = *map.markers;
  const Offset from = markers[index].cell;
  markers[index].cell = to;
  for (const HexTransform transform : symmetry.transforms()) {
    const auto image = [&](Offset cell) { return toOffset(layout, symmetry.image(toAxial(layout, cell), transform)); };
    const std::optional<int> twin = markerAt(map, image(from));
    if (twin && image(from) != from && map.grid.contains(image(to))) markers[*twin].cell = image(to);
  }
  map.markers = std::move(markers);
  return map;
}

Map deleteMarker(Map map, int index) {
  Markers markers = *map.markers;
  markers.erase(markers.begin() + index);
  map.markers = std::move(markers);
  return map;
}

}  // namespace hexmap
