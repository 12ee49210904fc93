#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <type_traits>

namespace hexmap {

inline constexpr int kMinElevation = -128;
inline constexpr int kMaxElevation = 127;

/// All the values that one hex of the map stores. `layers.h` gives the allowed range of each.
struct alignas(8) HexCell {
  std::uint8_t terrain = 0;  ///< The index of the cell's terrain in the map's palette.
  std::int8_t elevation = 0;
  std::uint8_t water = 0;      ///< The water's depth in elevation levels, or 0 for a dry cell.
  std::uint8_t roads = 0;      ///< Bit d is set if a road leaves the cell in direction d.
  std::uint8_t river : 3 = 0;  ///< 0 for no river, or 1 + the direction in which the river flows out.
  std::uint8_t walls : 1 = 0;
  std::uint8_t landmark : 2 = 0;
  std::uint8_t spare : 2 = 0;  ///< Free bits. They have a name so that equal cells have equal bytes.
  std::uint8_t plants : 2 = 0;
  std::uint8_t farms : 2 = 0;
  std::uint8_t buildings : 2 = 0;
  std::uint8_t absent : 1 = 0;  ///< The cell is cut out of the map. Its other values are kept in case it is restored.
  std::uint8_t spareToo : 1 = 0;
  /// The height of a bridge above the ground, in elevation levels. Roads run on the bridge.
  std::uint8_t bridge = 0;
  std::uint8_t structure = 0;  ///< The height of a building that fills the cell, in elevation levels.

  [[nodiscard]] constexpr int level() const { return elevation; }

  /// Sets the elevation, clamped to the allowed range.
  constexpr void setLevel(int level) {
    elevation = static_cast<std::int8_t>(std::clamp(level, kMinElevation, kMaxElevation));
  }

  [[nodiscard]] constexpr bool hasScenery() const {
    return *this != HexCell{.terrain = terrain, .elevation = elevation, .absent = absent};
  }

  bool operator==(const HexCell&) const = default;
};
static_assert(sizeof(HexCell) == 8 && std::has_unique_object_representations_v<HexCell>);

/// The lowest and highest elevation among some cells. The default range is empty.
struct ElevationRange {
  int low = kMaxElevation;
  int high = kMinElevation;

  [[nodiscard]] bool empty() const { return low > high; }
  void include(int level) { include({level, level}); }
  void include(ElevationRange other) { *this = {std::min(low, other.low), std::max(high, other.high)}; }
  bool operator==(const ElevationRange&) const = default;
};

/// A summary of a group of cells: their range of heights, and which layers (water, roads and so on) they use. Cells
/// that are cut out of the map count only in `layers()`.
struct CellSummary {
  ElevationRange levels;
  int surface = kMinElevation;  ///< The highest elevation that any ground, water, bridge or building reaches.
  /// The bitwise OR of all the summarised cells, stored as one integer because that is several times faster to combine.
  std::uint64_t bits = 0;

  void include(const HexCell& cell) {
    bits |= std::bit_cast<std::uint64_t>(cell);
    if (cell.absent == 0)
      include(
          {{cell.level(), cell.level()}, cell.level() + std::max(cell.water, std::max(cell.bridge, cell.structure))});
  }
  void include(const CellSummary& other) {
    levels.include(other.levels);
    surface = std::max(surface, other.surface);
    bits |= other.bits;
  }

  /// The bitwise OR of all the summarised cells.
  [[nodiscard]] HexCell layers() const { return std::bit_cast<HexCell>(bits); }
  /// Whether any summarised cell has more than bare ground, such as water, a road or trees.
  [[nodiscard]] bool hasScenery() const { return layers().hasScenery(); }
};

}  // namespace hexmap
