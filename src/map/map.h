#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/interval.h"
#include "base/shared.h"
#include "map/aids.h"
#include "map/colour.h"
#include "map/game/conflict.h"
#include "map/game/field.h"
#include "map/game/fog.h"
#include "map/game/marker.h"
#include "map/game/rules.h"
#include "map/grid.h"

namespace hexmap {

inline constexpr int kMaxPaletteSize = 256;
struct PaletteEntry {
  std::string name;
  Colour colour;
  UserData data;
  std::string material;             ///< A material's name or one of its words. `meaningOf` interprets it.
  std::optional<Colour> ownColour;  ///< The colour that the terrain had before a theme replaced it.
  Uid uid;
  bool standsForFog = false;  ///< The entry is not a real terrain. A players' map uses it for the hidden hexes.

  bool operator==(const PaletteEntry&) const = default;
};
using Palette = std::vector<PaletteEntry>;

struct GeometryStyle {
  static constexpr Interval kRadius{0.01, 1000};
  static constexpr Interval kLevelHeight{0.02, 2};
  static constexpr Interval kSolidFactor{0.5, 0.9};
  static constexpr int kMaxTerraces = 4;
  static constexpr int kFurthestOrigin = 1'000'000;

  double radius = 1;           ///< From a cell's centre to a corner, in world units.
  double elevationStep = 0.5;  ///< The height of one level, in world units.
  double solidFactor = 0.75;   ///< The size of a cell's level top, as a share of the cell.
  int terracesPerSlope = 2;
  double irregularity = 0;
  std::uint32_t seed = 0;
  /// The offset of cell 0,0 in the random pattern that places props and roughens the ground. A crop or a resize adjusts
  /// it, so that the remaining cells keep their look.
  Offset origin;

  /// The height of one level, in radii.
  [[nodiscard]] double levelHeight() const { return elevationStep / radius; }
  bool operator==(const GeometryStyle&) const = default;
};

/// The theme and the lighting of a map.
struct MapAppearance {
  static constexpr Interval kBearings{0, 360};
  static constexpr Interval kHours{0, 24};

  /// The name of a built-in theme, the absolute path of a theme file, or empty for the default theme. A saved map
  /// stores the path relative to its own folder.
  std::string theme;
  bool plain = false;          ///< The map is drawn like a board game, without effects.
  std::optional<double> sun;   ///< The compass bearing of the sun, if it overrides the theme's.
  std::optional<double> hour;  ///< The time of day, if it overrides the theme's.
  double blur = 0;             ///< The strength of the tilt-shift blur, from 0 to 1.

  bool operator==(const MapAppearance&) const = default;
};

struct Theme;

/// The theme that was loaded from the map's theme file. It is carried along with the map, but ignored when maps are
/// compared.
struct LoadedTheme {
  std::shared_ptr<const Theme> theme;

  bool operator==(const LoadedTheme& /*other*/) const { return true; }
};

/// Everything that a file holds. A copy is a cheap snapshot. Each member needs a row in `members/description.h`.
/// Every cell's terrain is in the palette and its regions are in their fields, every marker is within the grid, and
/// every road between two cells that exist is set on both sides of its edge.
struct Map {
  HexGrid grid;
  Shared<Palette> palette;
  GeometryStyle style;
  Shared<MarkerList> markers;
  Shared<UserData> data;
  Shared<Fields> fields;
  GameRules rules;
  MapScale scale;
  HexNumbering numbering = HexNumbering::kFromZero;
  Shared<EditingAids> aids;
  MapAppearance look;
  LoadedTheme loaded;
  Fog fog;
  Shared<Conflicts> conflicts;  ///< The conflicts of a merge that nobody has settled yet.

  bool operator==(const Map&) const = default;
};

inline std::string placeName(const Map& map, Offset cell) { return placeName(map.numbering, map.grid.shape(), cell); }

inline constexpr Colour kFogColour = rgb(0x39424f);

/// The palette entry of hidden cells in a players' map.
inline PaletteEntry fogEntry() {
  return {.name = "fog", .colour = kFogColour, .data = {{{"passable", "false"}}}, .standsForFog = true};
}

/// Whether a cell of a players' map stands in for a hidden one. Walls, shores, roads and rivers ignore such a cell.
inline bool isFog(const Map& map, const HexCell& cell) { return (*map.palette)[cell.terrain].standsForFog; }

}  // namespace hexmap
