#include "map/game/towns.h"

#include "base/text.h"

namespace hexmap {
namespace {

constexpr std::string_view kSizeProperty = "size";
constexpr int kWidestReach = reachOf(TownSize::kCity);

struct TownPlace {
  int marker = 0;
  int reach = 0;
  bool secret = false;
};
using TownsByCell = std::multimap<Offset, TownPlace>;

std::optional<TownSize> statedTownSize(const Marker& marker) {
  const std::string* json = propertyJson(marker.data.properties, kSizeProperty);
  for (const TownSize size : {TownSize::kVillage, TownSize::kTown, TownSize::kCity}) {
    if (json != nullptr && *json == townProperty(size).json) return size;
  }
  return std::nullopt;
}

/// Recognises a town that the Town tool of version 0.2.0 made. That tool set no property, and left a pin on dense
/// houses on the terrain of streets.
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

/// The distance from `cell` to the nearest town that reaches it and passes `test`, or INT_MAX if there is none.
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
      towns.emplace(markers[index].cell, TownPlace{index, reachOf(*size), isSecret(markers[index])});
  }
  for (int index = 0; index < std::ssize(markers); ++index) {
    const Marker& marker = markers[index];
    // A later pin among the houses of a town marks something in that town, such as an inn.
    if (standsOnTownSquare(map, marker) &&
        distanceToTown(map.grid.shape(), towns, marker.cell, [](TownPlace) { return true; }) > 1)
      towns.emplace(marker.cell, TownPlace{index, kWidestReach, isSecret(marker)});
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
          away <= distanceToTown(shape, towns, cell, [](TownPlace other) { return !other.secret; }))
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
