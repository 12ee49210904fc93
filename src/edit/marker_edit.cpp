#include "edit/marker_edit.h"

#include <set>
#include <unordered_set>

namespace hexmap {

namespace {

std::optional<int> twinOf(const Map& map, int index, const Symmetry& symmetry, HexTransform transform) {
  const Marker& own = (*map.markers)[index];
  const Offset image = symmetry.image(map.grid.shape(), own.cell, transform);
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

std::vector<int> withTwins(const Map& map, std::span<const int> indices, const Symmetry& symmetry) {
  const Markers& markers = *map.markers;
  std::set<int> all(indices.begin(), indices.end());
  // For each image, the names that are sought there, and the marker that has been found for each.
  std::map<Offset, std::map<std::string_view, int>> images;
  for (const int index : indices) {
    for (const HexTransform transform : symmetry.transforms()) {
      const Offset image = symmetry.image(map.grid.shape(), markers[index].cell, transform);
      if (image != markers[index].cell) images[image].emplace(markers[index].name, -1);
    }
  }
  for (int index = 0; index < std::ssize(markers) && !images.empty(); ++index) {
    const auto image = images.find(markers[index].cell);
    if (image == images.end()) continue;
    for (auto& [name, found] : image->second) {
      if (found < 0 || markers[found].name != name) found = index;
    }
  }
  for (const auto& [cell, names] : images) {
    for (const auto& [name, found] : names) all.insert(found);
  }
  all.erase(-1);
  return {all.begin(), all.end()};
}

std::optional<int> markerAt(const Map& map, Offset cell) {
  const auto found = std::ranges::find(map.markers->rbegin(), map.markers->rend(), cell, &Marker::cell);
  if (found == map.markers->rend()) return std::nullopt;
  return static_cast<int>(map.markers->rend() - found) - 1;
}

Result<Map> addMarkers(Map map, const Markers& markers) {
  if (markers.empty()) return map;
  const std::size_t count = map.markers->size() + markers.size();
  if (count > kMaxMarkers) return failure("That makes {} places, and the limit is {}", count, kMaxMarkers);
  Markers all = *map.markers;
  all.insert(all.end(), markers.begin(), markers.end());
  map.markers = std::move(all);
  return map;
}

Result<Map> placeMarkers(const Map& map, const CellSet& cells, const MarkerDetails& details) {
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
  Marker twin = model ? (*map.markers)[*model] : Marker{.details = details};
  if (!model) {
    std::unordered_set<std::string_view> names;
    for (const Marker& marker : *map.markers) names.insert(marker.name);
    for (std::size_t number = names.size() + 1; twin.name.empty() || names.contains(twin.name); ++number)
      twin.name = fmt::format("{} {}", details.lettering ? "Name" : "Place", number);
  }
  Markers markers(free.size());
  std::ranges::transform(free, markers.begin(),
                         [&](Offset cell) { return Marker{cell, twin.name, twin.data, twin.details}; });
  return addMarkers(map, markers);
}

Map replaceMarker(Map map, int index, Marker marker, std::span<const int> others) {
  Markers markers = *map.markers;
  const Marker& before = (*map.markers)[index];
  for (const int each : others) {
    Marker& other = markers[each];
    const auto repeat = [&](auto... members) {
      ((marker.details.*members != before.details.*members ? void(other.details.*members = marker.details.*members)
                                                           : void()),
       ...);
    };
    // The name of a secret place would reach the players through a public one.
    if (marker.name != before.name && (isSecret(other) || !isSecret(marker))) other.name = marker.name;
    if (other.details.note == before.details.note) other.details.note = marker.details.note;
    repeat(&MarkerDetails::icon, &MarkerDetails::colour, &MarkerDetails::secret, &MarkerDetails::lettering,
           &MarkerDetails::model, &MarkerDetails::scale);
    if (marker.details.turn != before.details.turn)
      other.details.turn = glm::mod(other.details.turn + marker.details.turn - before.details.turn, 360.0);
    repeatChange(before.data.properties, marker.data.properties, other.data.properties);
  }
  marker.id = before.id;
  markers[index] = std::move(marker);
  map.markers = std::move(markers);
  return map;
}

Map setStarts(Map map, std::span<const int> indices, bool starts) {
  Markers markers = *map.markers;
  std::set<std::string> taken;
  for (const Marker& marker : markers) {
    if (isStart(marker)) taken.insert(*propertyJson(marker.data.properties, kPlayerProperty));
  }
  int number = 1;
  for (const int index : indices) {
    Properties& properties = markers[index].data.properties;
    if (!starts) std::erase_if(properties, [](const Property& own) { return own.key == kPlayerProperty; });
    if (!starts || isStart(markers[index])) continue;
    while (!taken.insert(std::to_string(number)).second) ++number;
    properties.push_back({std::string(kPlayerProperty), std::to_string(number)});
  }
  map.markers = std::move(markers);
  return map;
}

Map moveMarker(Map map, int index, Offset to, const Symmetry& symmetry) {
  Markers markers = *map.markers;
  markers[index].cell = to;
  for (const HexTransform transform : symmetry.transforms()) {
    const Offset image = symmetry.image(map.grid.shape(), to, transform);
    if (const std::optional<int> twin = twinOf(map, index, symmetry, transform);
        twin && map.grid.topology().exists(image))
      markers[*twin].cell = image;
  }
  map.markers = std::move(markers);
  return map;
}

Map deleteMarkers(Map map, std::span<const int> indices) {
  Markers markers;
  for (int index = 0; index < std::ssize(*map.markers); ++index) {
    if (!std::ranges::binary_search(indices, index)) markers.push_back((*map.markers)[index]);
  }
  map.markers = std::move(markers);
  return map;
}

MarkerDetails turnedDetails(MarkerDetails details, Layout layout, HexTransform transform) {
  if (details.model.empty() || transform == HexTransform{}) return details;
  // The mirror takes direction d to 3 - d, and direction 0 has a bearing of 30 degrees on a pointy map.
  const double mirrored = (layout.pointy() ? 240 : 180) - details.turn;
  details.turn = glm::mod((transform.mirrored ? mirrored : details.turn) + (60 * transform.turns), 360.0);
  return details;
}

Result<Map> placeModel(Map map, const CellSet& cells, Offset cell, const MarkerDetails& details,
                       const Symmetry& symmetry) {
  // One that has been given a note or properties is more than a model.
  const auto replaced = [&](const Marker& marker) {
    return isBareModel(marker) && cells.contains(marker.cell) && marker.details.note.empty() &&
           marker.data == UserData() &&
           (details.model.empty() || (marker.details.model == details.model && !marker.details.secret));
  };
  if (Markers kept = *map.markers; std::erase_if(kept, replaced) > 0) map.markers = std::move(kept);
  Markers added;
  for (const HexTransform transform : symmetry.transforms()) {
    const Offset image = symmetry.image(map.grid.shape(), cell, transform);
    if (!details.model.empty() && cells.contains(image) && std::ranges::count(added, image, &Marker::cell) == 0)
      added.push_back({.cell = image, .details = turnedDetails(details, map.grid.layout(), transform)});
  }
  return addMarkers(map, added);
}

}  // namespace hexmap
