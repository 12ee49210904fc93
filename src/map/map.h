#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/options.h"
#include "base/shared.h"
#include "map/colour.h"
#include "map/grid.h"

namespace hexmap {

inline constexpr int kMaxPaletteSize = 256;
inline constexpr int kMaxMarkers = 100'000;

/// One member of a JSON object that belongs to the user. The value stays text, so numbers keep their digits.
struct Property {
  std::string key;
  std::string json;
  bool operator==(const Property&) const = default;
};
using Properties = std::vector<Property>;

/// What users and their scripts attach to a map, a palette entry or a marker.
struct UserData {
  Properties properties;
  Properties unknownKeys;  ///< Keys beside ours in the file, kept for the program that wrote them.
  bool operator==(const UserData&) const = default;
};

struct PaletteEntry {
  std::string name;
  Colour colour;
  UserData data;
  bool operator==(const PaletteEntry&) const = default;
};
using Palette = std::vector<PaletteEntry>;

/// Tells one marker from all others for as long as its map is open. It is not saved, and 0 until a `Document` gives it.
using MarkerId = std::uint32_t;

struct Marker {
  Offset cell;
  std::string name;
  UserData data;
  MarkerId id = 0;

  bool operator==(const Marker& other) const { return cell == other.cell && name == other.name && data == other.data; }
};
using Markers = std::vector<Marker>;

struct Style {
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
  /// Where cell 0,0 lies in the pattern of props and irregularity. A crop or a resize moves it, so the rest stays put.
  Offset origin;

  /// The height of one level, in radii.
  [[nodiscard]] double levelHeight() const { return elevationStep / radius; }
  bool operator==(const Style&) const = default;
};

/// Everything that a file holds. A copy is a cheap snapshot.
/// Every cell's terrain is in the palette, every marker is on the map, and every road is set on both sides of its edge.
struct Map {
  HexGrid grid;
  Shared<Palette> palette;
  Style style;
  Shared<Markers> markers;
  Shared<UserData> data;
  bool operator==(const Map&) const = default;
};

}  // namespace hexmap
