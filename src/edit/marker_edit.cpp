#include "edit/marker_edit.h"

#include <set>
#include <unordered_set>

namespace hexmap {

namespace {

Offset imageOf(const Map& map, Offset cell, const Symmetry& symmetry, HexTransform transform) {
  return toOffset(map.grid.layout(), symmetry.image(toAxial(map.grid.layout(), cell), transform));
}

std::optional<int> twinOf(const Map& map, int index, const Symmetry& symmetry, HexTransform transform) {
  const Marker& own = (*map.markers)[index];
  const Offset image = imageOf(map, own.cell, symmetry, transform);
  if (image == own.cell) return std::nullopt;
  const auto namesake = std::ranges::find_if(
      *map.markers, [&](const Marker& other) { return other.cell == image && other.name == own.name; });
  return namesake != map.markers->end() ? static_cast<int>(namesake - map.markers->begin()) : markerAt(map, image);
}

/// Does to `twin` what turned `before` into `after`.
void repeatChange(const Properties& before, const Properties& after, Properties& twin) {
  if (twin == before) {
    twin = after;
    return;
  }
  const auto has = [](const Properties& list, const std::string& key) {
    return std::ranges::count(list, key, &Property::key) > 0;
  };
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (std::ranges::count(before, after[i]) > 0) continue;
    const bool renamed = before.size() == after.size() && !has(after, before[i].key) && !has(twin, after[i].key);
    const auto own = std::ranges::find(twin, renamed ? before[i].key : after[i].key, &Property::key);
    if (own == twin.end()) {
      twin.push_back(after[i]);
    } else {
      *own = {after[i].key, renamed && before[i].json == after[i].json ? own->json : after[i].json};
    }
  }
  std::erase_if(twin, [&](const Property& own) { return has(before, own.key) && !has(after, own.key); });
}

}  // namespace

std::optional<int> indexOfMarker(const Map& map, MarkerId id) {
  const auto found = id == 0 ? map.markers->end() : std::ranges::find(*map.markers, id, &Marker::id);
  return found == map.markers->end() ? std::nullopt : std::optional(static_cast<int>(found - map.markers->begin()));
}

std::vector<int> twinsOf(const Map& map, int index, const Symmetry& symmetry) {
  std::set<int> twins;
  for (const HexTransform transform : symmetry.transforms()) {
    if (const std::optional<int> twin = twinOf(map, index, symmetry, transform)) twins.insert(*twin);
  }
  return {twins.begin(), twins.end()};
}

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
  std::optional<int> model;
  std::vector<Offset> free;
  forEachIn(cells, [&](Offset cell) {
    const std::optional<int> standing = markerAt(map, cell);
    if (standing) {
      model = standing;
    } else {
      free.push_back(cell);
    }
  });
  Marker twin = model ? (*map.markers)[*model] : Marker{};
  if (!model) {
    std::unordered_set<std::string_view> names;
    for (const Marker& marker : *map.markers) names.insert(marker.name);
    for (std::size_t number = names.size() + 1; twin.name.empty() || names.contains(twin.name); ++number)
      twin.name = fmt::format("Marker {}", number);
  }
  Markers markers(free.size());
  std::ranges::transform(free, markers.begin(), [&](Offset cell) { return Marker{cell, twin.name, twin.data}; });
  return addMarkers(map, markers);
}

Map replaceMarker(Map map, int index, Marker marker, const Symmetry& symmetry) {
  Markers markers = *map.markers;
  const Marker& before = (*map.markers)[index];
  for (const int twin : twinsOf(map, index, symmetry)) {
    if (marker.name != before.name) markers[twin].name = marker.name;
    repeatChange(before.data.properties, marker.data.properties, markers[twin].data.properties);
  }
  marker.id = before.id;
  markers[index] = std::move(marker);
  map.markers = std::move(markers);
  return map;
}

Map moveMarker(Map map, int index, Offset to, const Symmetry& symmetry) {
  Markers markers = *map.markers;
  markers[index].cell = to;
  for (const HexTransform transform : symmetry.transforms()) {
    const Offset image = imageOf(map, to, symmetry, transform);
    if (const std::optional<int> twin = twinOf(map, index, symmetry, transform); twin && map.grid.contains(image))
      markers[*twin].cell = image;
  }
  map.markers = std::move(markers);
  return map;
}

Map deleteMarker(Map map, int index, const Symmetry& symmetry) {
  std::vector<int> doomed = twinsOf(map, index, symmetry);
  doomed.push_back(index);
  std::ranges::sort(doomed, std::greater());
  Markers markers = *map.markers;
  for (const int each : doomed) markers.erase(markers.begin() + each);
  map.markers = std::move(markers);
  return map;
}

}  // namespace hexmap
