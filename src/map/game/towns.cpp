#include "map/game/towns.h"

#include "base/text.h"

namespace hexmap {
namespace {

constexpr std::string_view kSizeProperty = "size";
constexpr int kWidestReach = reachOf(TownSize::kCity);

struct TownMarkerInfo {
  int marker = 0;
  int reach = 0;
  bool secret = false;
};
using TownsByCell = std::multimap<Offset, TownMarkerInfo>;

std::optional<TownSize> statedTownSize(const Marker& marker) {
  const std::string* json = propertyJson(marker.data.properties, kSizeProperty);
  for (const TownSize size : {TownSize::kVillage, TownSize::kTown, TownSize::kCity}) {
    if (json != nullptr && *json == townProperty(size).json) return size;
  }
  return std::nullopt;
}

/// Recognises a town made by the Town tool of version 0.2.0, which set no "size" property. Such a town's marker stands
/// among dense houses on the terrain "town".
bool standsOnTownSquare(const Map& map, const Marker& marker) {
  const HexCell& cell = map.grid.at(marker.cell);
  const PaletteEntry& ground = (*map.palette)[cell.terrain];
  return cell.buildings >= 2 && !isBareModel(marker) && (lowerCase(ground.name) == "town" || ground.material == "town");
}

/// Calls `visit(cell, distance)` for the hexes of the map that lie within `reach` of `middle`.
template <class Visit>
void forEachWithinReach(const GridShape& shape, Offset middle, int reach, const Visit& visit) {
  forEachIn(grown(rectOf(middle), reach), [&](Offset place) {
    const int away = distance(toAxial(shape.layout, middle), toAxial(shape.layout, place));
    if (const Offset cell = shape.wrapped(place); away <= reach && shape.contains(cell)) visit(cell, away);
  });
}

/// Returns the distance in hexes to the nearest town that passes `test` and whose area covers `cell`, or INT_MAX if
/// there is none.
template <class Test>
int distanceToTown(const GridShape& shape, const TownsByCell& towns, Offset cell, const Test& test) {
  int nearest = INT_MAX;
  forEachWithinReach(shape, cell, kWidestReach, [&](Offset middle, int away) {
    for (auto [town, end] = towns.equal_range(middle); town != end; ++town) {
      if (away <= town->second.reach && test(town->second)) nearest = std::min(nearest, away);
    }
  });
  return nearest;
}

TownsByCell townsOf(const Map& map) {
  const MarkerList& markers = *map.markers;
  TownsByCell towns;
  for (int index = 0; index < std::ssize(markers); ++index) {
    if (const std::optional<TownSize> size = statedTownSize(markers[index]))
      towns.emplace(markers[index].cell, TownMarkerInfo{index, reachOf(*size), isSecret(markers[index])});
  }
  for (int index = 0; index < std::ssize(markers); ++index) {
    const Marker& marker = markers[index];
    // A marker in or beside the centre hex of a town already found is not another town, but something like an inn.
    if (standsOnTownSquare(map, marker) &&
        distanceToTown(map.grid.shape(), towns, marker.cell, [](TownMarkerInfo) { return true; }) > 1)
      towns.emplace(marker.cell, TownMarkerInfo{index, kWidestReach, isSecret(marker)});
  }
  return towns;
}

}  // namespace

Property townProperty(TownSize size) {
  return {std::string(kSizeProperty), '"' + std::string(kTownSizeNames[static_cast<std::size_t>(size)]) + '"'};
}

std::vector<SecretTown> secretTownsOf(const Map& map) {
  const auto mayBeOne = [&](const Marker& marker) {
    return isSecret(marker) && (statedTownSize(marker) || standsOnTownSquare(map, marker));
  };
  std::vector<SecretTown> found;
  if (!isSettled(map.grid.extent().layers()) || std::ranges::none_of(*map.markers, mayBeOne)) return found;

  const GridShape& shape = map.grid.shape();
  const TownsByCell towns = townsOf(map);
  for (const auto& [middle, town] : towns) {
    if (!town.secret) continue;
    CellSet& cells = found.emplace_back(town.marker).cells;
    forEachWithinReach(shape, middle, town.reach, [&](Offset cell, int away) {
      if (isSettled(map.grid.at(cell)) &&
          away <= distanceToTown(shape, towns, cell, [](TownMarkerInfo other) { return !other.secret; }))
        cells.insert(cell);
    });
  }
  return found;
}

CellSet hexesOfSecretTowns(const Map& map) {
  CellSet cells;
  for (const SecretTown& town : secretTownsOf(map)) cells |= town.cells;
  return cells;
}

}  // namespace hexmap
