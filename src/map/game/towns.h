#pragma once

#include "map/cell_set.h"
#include "map/map.h"

// Which places are towns, and which hexes belong to them.

namespace hexmap {

enum class TownSize : std::uint8_t { kVillage, kTown, kCity };
inline constexpr std::array<std::string_view, 3> kTownSizeNames{"village", "town", "city"};

/// How far a town's farmland reaches from its centre, in cells.
constexpr int reachOf(TownSize size) { return size == TownSize::kVillage ? 1 : 2; }

/// The property that the Town tool and the generator give to a town's place, and that makes the place a town.
Property townProperty(TownSize size);

/// Whether a hex has anything that a town puts there: houses, walls, fields or a landmark.
constexpr bool isSettled(const HexCell& cell) {
  return cell.buildings + cell.walls + cell.farms + cell.landmark + cell.structure != 0;
}

struct SecretTown {
  int marker = 0;  ///< The index of the town's marker in the map's list.
  CellSet cells;   ///< The hexes that the town has built on, apart from those that are nearer to a public town.
};

std::vector<SecretTown> secretTownsOf(const Map& map);

CellSet hexesOfSecretTowns(const Map& map);

}  // namespace hexmap
