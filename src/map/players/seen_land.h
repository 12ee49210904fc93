#pragma once

#include "map/players/seen_items.h"

namespace hexmap {

/// Caches the grid and the palette of the players' map, so that an edit recomputes only the chunks near it.
class PlayersLandCache {
 public:
  /// Updates the players' grid and palette from `map`. `before` is the map from the previous call, or null at first.
  /// Both must have the same shape and palette, and `changed` must hold each chunk whose cells or fog differ.
  void update(const Map* before, const Map& map, const ChunkSet& changed);

  [[nodiscard]] const HexGrid& grid() const { return grid_; }
  [[nodiscard]] const Shared<Palette>& palette() const { return palette_; }
  /// Returns the chunks that have a revealed or cut-out hex. All other chunks lie entirely under the fog of war.
  [[nodiscard]] const ChunkSet& openChunks() const { return openChunks_; }

  /// A revealed hex that borders the fog of war.
  struct FogEdge {
    int level;  ///< The elevation of the hex's water surface, or of its ground if it is dry.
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
  /// The players' index of each terrain. The last entry is the placeholder terrain for fog.
  SeenItemNumbering terrains_;
  std::map<Offset, std::vector<FogEdge>> fogEdges_;  ///< The revealed hexes that border the fog, by chunk.
  /// For each elevation, how many revealed hexes at that elevation border the fog. Counts of 0 are erased.
  std::map<int, int> fogEdgesAtLevel_;
};

}  // namespace hexmap
