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
  /// The name of a theme's material for this terrain, or a synonym of one. `meaningOf` interprets it.
  std::string material;
  std::optional<Colour> ownColour;  ///< The colour that the terrain had before a theme replaced it.
  Uid uid;
  /// True for the placeholder terrain that the players' map gives to hexes under the fog of war.
  bool standsForFog = false;

  bool operator==(const PaletteEntry&) const = default;
};
using Palette = std::vector<PaletteEntry>;

struct GeometryStyle {
  static constexpr Interval kRadius{0.01, 1000};
  static constexpr Interval kLevelHeight{0.02, 2};
  static constexpr Interval kSolidFactor{0.5, 0.9};
  static constexpr int kMaxTerraces = 4;
  static constexpr int kFurthestOrigin = 1'000'000;

  double radius = 1;           ///< The distance from a hex's centre to a corner, in world units.
  double elevationStep = 0.5;  ///< The height of one elevation level, in world units.
  double solidFactor = 0.75;   ///< The size of a hex's flat top surface, as a fraction of the whole hex.
  int terracesPerSlope = 2;
  double irregularity = 0;
  std::uint32_t seed = 0;
  /// The position of cell 0,0 in the noise pattern that scatters trees and other props and roughens the ground.
  /// Cropping or resizing the map adjusts it, so that the remaining cells keep their look.
  Offset origin;

  /// Returns the height of one elevation level, in hex radii.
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
  std::optional<double> sun;   ///< The sun's compass bearing in degrees. If it is not set, the theme decides.
  std::optional<double> hour;  ///< The time of day, from 0 to 24 hours. If it is not set, the theme decides.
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

/// A whole hex map: everything that a `.hexmap` file holds. Copying it is cheap. Each member must be described in
/// `members/description.h`. In a valid map, every cell's terrain is in the palette, every region number exists in its
/// field, every marker is within the grid, and every road between two existing cells is stored in both.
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
  Shared<SavedViewsAndTracing> aids;
  MapAppearance look;
  LoadedTheme loaded;
  Fog fog;
  Shared<MergeConflicts> conflicts;  ///< The merge conflicts that nobody has resolved yet.

  bool operator==(const Map&) const = default;
};

inline std::string placeName(const Map& map, Offset cell) { return placeName(map.numbering, map.grid.shape(), cell); }

inline constexpr Colour kFogColour = rgb(0x39424f);

/// Returns the placeholder terrain that the players' map gives to cells under the fog of war.
inline PaletteEntry fogEntry() {
  return {.name = "fog", .colour = kFogColour, .data = {{{"passable", "false"}}}, .standsForFog = true};
}

/// Whether a cell of the players' map is a placeholder for one under the fog of war. Walls, shores, roads and rivers
/// ignore such a cell.
inline bool isFog(const Map& map, const HexCell& cell) { return (*map.palette)[cell.terrain].standsForFog; }

}  // namespace hexmap
