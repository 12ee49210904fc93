#pragma once

#include <array>
#include <span>
#include <string_view>

#include "map/cell.h"
#include "map/members/member.h"

namespace hexmap {

/// Describes one per-hex value of `HexCell`, such as elevation, so that code can loop over all such values.
struct CellLayer {
  std::string_view name;
  int min;
  int max;
  int (*get)(const HexCell&);
  void (*set)(HexCell&, int);  ///< Stores this layer's value in a cell. The value must be from `min` to `max`.
  Secrecy secrecy;
};

/// The per-hex layers of `HexCell`, in the order in which they are saved. `game/stored_layers.h` adds the fog of war to
/// them. Crash recovery journals rely on this order, so a new layer must come last.
inline constexpr auto kLayers = std::to_array<CellLayer>({
    {"terrain", 0, 255, [](const HexCell& c) -> int { return c.terrain; },
     [](HexCell& c, int v) { c.terrain = static_cast<std::uint8_t>(v); }, Secrecy::kPublic},
    {"elevation", kMinElevation, kMaxElevation, [](const HexCell& c) { return c.level(); },
     [](HexCell& c, int v) { c.setLevel(v); }, Secrecy::kPublic},
    {"water", 0, 255, [](const HexCell& c) -> int { return c.water; },
     [](HexCell& c, int v) { c.water = static_cast<std::uint8_t>(v); }, Secrecy::kPublic},
    {"river", 0, 6, [](const HexCell& c) -> int { return c.river; }, [](HexCell& c, int v) { c.river = v & 7; },
     Secrecy::kPublic},
    {"roads", 0, 63, [](const HexCell& c) -> int { return c.roads; },
     [](HexCell& c, int v) { c.roads = static_cast<std::uint8_t>(v); }, Secrecy::kPublic},
    {"plants", 0, 3, [](const HexCell& c) -> int { return c.plants; }, [](HexCell& c, int v) { c.plants = v & 3; },
     Secrecy::kPublic},
    {"farms", 0, 3, [](const HexCell& c) -> int { return c.farms; }, [](HexCell& c, int v) { c.farms = v & 3; },
     Secrecy::kPublic},
    {"buildings", 0, 3, [](const HexCell& c) -> int { return c.buildings; },
     [](HexCell& c, int v) { c.buildings = v & 3; }, Secrecy::kPublic},
    {"walls", 0, 1, [](const HexCell& c) -> int { return c.walls; }, [](HexCell& c, int v) { c.walls = v & 1; },
     Secrecy::kPublic},
    {"landmark", 0, 3, [](const HexCell& c) -> int { return c.landmark; },
     [](HexCell& c, int v) { c.landmark = v & 3; }, Secrecy::kPublic},
    {"absent", 0, 1, [](const HexCell& c) -> int { return c.absent; }, [](HexCell& c, int v) { c.absent = v & 1; },
     Secrecy::kPublic},
    {"bridge", 0, 255, [](const HexCell& c) -> int { return c.bridge; },
     [](HexCell& c, int v) { c.bridge = static_cast<std::uint8_t>(v); }, Secrecy::kPublic},
    {"structure", 0, 255, [](const HexCell& c) -> int { return c.structure; },
     [](HexCell& c, int v) { c.structure = static_cast<std::uint8_t>(v); }, Secrecy::kPublic},
});

static_assert(!kHasMoreMembersThan<HexCell, kLayers.size() + 2> && HexCell().spare + HexCell().spareToo == 0,
              "Each member of HexCell but the two spare ones needs a row in map/layers.h");

/// The per-hex layers that exist in version 1 of the file format.
inline constexpr std::span<const CellLayer> kFirstLayers = std::span(kLayers).first(10);

}  // namespace hexmap
