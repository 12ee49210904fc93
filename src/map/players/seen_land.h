#pragma once

#include "map/players/seen_items.h"

namespace hexmap {

/// The grid and the palette of the players' map. It keeps what it needs to redo only the chunks near a change.
class PlayersLandCache {
 public:
  /// `before` is the map of the last call, or null in the first call. The two maps must have the same shape and
  /// palette, and `changed` must hold each chunk in which their cells or their fog differ.
  void update(const Map* before, const Map& map, const ChunkSet& changed);

  [[nodiscard]] const HexGrid& grid() const { return grid_; }
  [[nodiscard]] const Shared<Palette>& palette() const { return palette_; }
  /// The chunks that have a known hex or an absent one. All other chunks are nothing but fog.
  [[nodiscard]] const ChunkSet& openChunks() const { return openChunks_; }

  /// A known hex that touches a hidden one.
  struct FogEdge {
    int level;  ///< The level of the hex's surface.
    Offset cell;

    auto operator<=>(const FogEdge&) const = default;
  };

 private:
  void findFogEdges(const Map& map, const ChunkSet& chunks);
  /// Updates the players' palette, and returns whether a terrain that they already had now has another index.
  bool updatePalette(const Map& map);
  /// Returns `grid` with the chunks in `window` rebuilt for the players. Cells near the window's edge may be wrong.
  [[nodiscard]] HexGrid painted(const HexGrid& grid, const Map& map, const ChunkSet& window) const;
  [[nodiscard]] HexCell fogCell() const;

  HexGrid grid_;
  Shared<Palette> palette_;
  ChunkSet openChunks_;
  SeenItemNumbering terrains_;                       ///< The last item stands for the fog.
  std::map<Offset, std::vector<FogEdge>> fogEdges_;  ///< The known hexes beside the fog, by their chunk.
  std::map<int, int> fogEdgesAtLevel_;               ///< How many of those hexes there are at each level that has any.
};

}  // namespace hexmap
