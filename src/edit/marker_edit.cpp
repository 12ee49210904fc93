#include "edit/marker_edit.h"

#include <set>
#include <unordered_set>

#include "map/members/description.h"

namespace hexmap {

namespace {

/// Finds a marker's counterpart on the hex `image`, a mirrored or rotated copy of the marker's hex. Of several markers
/// there, it takes the last with the same name and model, or else the last of all.
std::optional<int> twinOf(const Map& map, const Marker& own, Offset image, const std::vector<int>& onImage) {
  if (image == own.cell || onImage.empty()) return std::nullopt;
  int twin = onImage.back();
  for (const int index : onImage) {
    if (likenessOf((*map.markers)[index]) == likenessOf(own)) twin = index;
  }
  return twin;
}

/// Applies to the properties `twin` of another marker the same changes that turned `before` into `after`.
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

std::vector<int> withTwins(const Map& map, std::span<const int> indices, const Symmetry& symmetry) {
  const MarkerList& markers = *map.markers;
  std::set<int> all(indices.begin(), indices.end());
  if (symmetry.transforms().size() == 1) return {all.begin(), all.end()};
  std::map<Offset, std::vector<int>> onImages;
  const auto forEachImage = [&](const auto& visit) {
    for (const int index : indices) {
      for (const HexTransform transform : symmetry.transforms())
        visit(markers[index], symmetry.image(map.grid.shape(), markers[index].cell, transform));
    }
  };
  CellRect bounds;
  forEachImage([&](const Marker&, Offset image) {
    onImages[image];
    bounds = around(bounds, rectOf(image));
  });
  for (const int index : markers.indicesIn(bounds)) {
    if (const auto image = onImages.find(markers[index].cell); image != onImages.end()) image->second.push_back(index);
  }
  forEachImage([&](const Marker& own, Offset image) {
    if (const std::optional<int> twin = twinOf(map, own, image, onImages[image])) all.insert(*twin);
  });
  return {all.begin(), all.end()};
}

std::optional<int> markerAt(const Map& map, Offset cell) {
  const std::vector<int> indices = map.markers->indicesIn(rectOf(cell));
  return indices.empty() ? std::nullopt : std::optional(indices.back());
}

Result<Map> addMarkers(Map map, const Markers& markers) {
  if (markers.empty()) return map;
  const std::size_t count = map.markers->size() + markers.size();
  if (count > kMaxMarkers) return failure("That makes {} places, and the limit is {}", count, kMaxMarkers);
  map.markers = map.markers->appended(markers);
  return map;
}

Map changeMarkers(Map map, std::span<const int> indices, const std::function<void(Marker&)>& change) {
  map.markers = map.markers->changed(indices, [&](int, Marker& marker) { change(marker); });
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
  const Marker before = (*map.markers)[index];
  map = changeMarkers(std::move(map), others, [&](Marker& other) {
    const MarkerDetails own = other.details;
    forEachMember<MarkerDetails>([&](const auto& row) {
      if (marker.details.*row.pointer != before.details.*row.pointer)
        other.details.*row.pointer = marker.details.*row.pointer;
    });
    if (own.note != before.details.note) other.details.note = own.note;
    if (marker.details.turn != before.details.turn)
      other.details.turn = glm::mod(own.turn + marker.details.turn - before.details.turn, 360.0);
    // A secret marker's name is not copied to a public marker, where the players would see it.
    if (marker.name != before.name && (isSecret(other) || !isSecret(marker))) other.name = marker.name;
    repeatChange(before.data.properties, marker.data.properties, other.data.properties);
  });
  marker.uid = before.uid;
  return changeMarkers(std::move(map), std::array{index}, [&](Marker& own) { own = std::move(marker); });
}

Map setStarts(Map map, std::span<const int> indices, bool starts) {
  std::set<std::string> taken;
  for (const Marker& marker : *map.markers) {
    if (const std::string* player = playerOf(marker)) taken.insert(*player);
  }
  int number = 1;
  return changeMarkers(std::move(map), indices, [&](Marker& marker) {
    Properties& properties = marker.data.properties;
    if (!starts) std::erase_if(properties, [](const Property& own) { return spells(own.key, kPlayerProperty); });
    if (!starts || isStart(marker)) return;
    while (!taken.insert(std::to_string(number)).second) ++number;
    properties.push_back({std::string(kPlayerProperty), std::to_string(number)});
  });
}

Map moveMarker(Map map, int index, Offset to, const Symmetry& symmetry) {
  const Marker& own = (*map.markers)[index];
  std::map<int, Offset> targets{{index, to}};
  for (const HexTransform transform : symmetry.transforms()) {
    const Offset from = symmetry.image(map.grid.shape(), own.cell, transform);
    const Offset image = symmetry.image(map.grid.shape(), to, transform);
    if (from == own.cell || !map.grid.topology().exists(image)) continue;
    if (const std::optional<int> twin = twinOf(map, own, from, map.markers->indicesIn(rectOf(from))))
      targets[*twin] = image;
  }
  std::vector<int> indices;
  indices.reserve(targets.size());
  for (const auto& [each, cell] : targets) indices.push_back(each);
  map.markers = map.markers->changed(indices, [&](int each, Marker& marker) { marker.cell = targets[each]; });
  return map;
}

Map deleteMarkers(Map map, std::span<const int> indices) {
  map.markers =
      map.markers->without([&](int index, const Marker&) { return std::ranges::binary_search(indices, index); });
  return map;
}

MarkerDetails turnedDetails(MarkerDetails details, Layout layout, HexTransform transform) {
  if (details.model.empty() || transform == HexTransform{}) return details;
  // Mirroring maps hex direction d to 3 - d. Direction 0 has a bearing of 30 degrees with pointy-top hexes and 0 with
  // flat-top ones, so a bearing b becomes 240 - b or 180 - b.
  const double mirrored = (layout.pointy() ? 240 : 180) - details.turn;
  details.turn = glm::mod((transform.mirrored ? mirrored : details.turn) + (60 * transform.turns), 360.0);
  return details;
}

Result<Map> placeModel(Map map, const CellSet& cells, Offset cell, const MarkerDetails& details,
                       const Symmetry& symmetry) {
  // Placing or erasing a model never removes a marker that has a note or properties, since those would be lost.
  const auto replaced = [&](int, const Marker& marker) {
    return isBareModel(marker) && cells.contains(marker.cell) && marker.details.note.empty() &&
           marker.data == UserData() &&
           (details.model.empty() || (marker.details.model == details.model && !marker.details.secret));
  };
  map.markers = map.markers->without(replaced);
  Markers added;
  for (const HexTransform transform : symmetry.transforms()) {
    const Offset image = symmetry.image(map.grid.shape(), cell, transform);
    if (!details.model.empty() && cells.contains(image) && std::ranges::count(added, image, &Marker::cell) == 0)
      added.push_back({.cell = image, .details = turnedDetails(details, map.grid.layout(), transform)});
  }
  return addMarkers(map, added);
}

}  // namespace hexmap
