#pragma once

#include "map/cell_set.h"
#include "map/map.h"

// Works out which of a map's markers are towns, and which hexes belong to each town.

namespace hexmap {

enum class TownSize : std::uint8_t { kVillage, kTown, kCity };
inline constexpr std::array<std::string_view, 3> kTownSizeNames{"village", "town", "city"};

/// How far a town's farmland reaches from its centre, in cells.
constexpr int reachOf(TownSize size) { return size == TownSize::kVillage ? 1 : 2; }

/// Returns the "size" property that identifies a marker as a town. The Town tool and the world generator set it.
Property townProperty(TownSize size);

/// Whether a hex has anything that a town puts there: buildings, walls, farmland or a landmark.
constexpr bool isSettled(const HexCell& cell) {
  return cell.buildings + cell.walls + cell.farms + cell.landmark + cell.structure != 0;
}

struct SecretTown {
  int marker = 0;  ///< The index of the town's marker in `Map::markers`.
  CellSet cells;   ///< The secret town's built-up hexes, except any that are nearer to a public town.
};

std::vector<SecretTown> secretTownsOf(const Map& map);

CellSet hexesOfSecretTowns(const Map& map);

}  // namespace hexmap
