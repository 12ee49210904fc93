#pragma once

#include "map/layers.h"
#include "map/map.h"

namespace hexmap {

/// A per-hex layer, such as elevation, as files, tables and the C interface present it. Unlike `Map`, they treat the
/// fog of war as one more layer.
struct SavedCellLayer {
  std::string_view name;
  int min = 0;
  int max = 1;
  const CellLayer* land = nullptr;  ///< The matching member of `HexCell`, or null if this layer is the fog of war.

  [[nodiscard]] int at(const Map& map, Offset cell) const {
    return land != nullptr ? land->get(map.grid.at(cell)) : static_cast<int>(map.fog.hides(cell));
  }
  /// Returns the bitwise OR of this layer's values over the whole map, which is 0 if the map does not use the layer.
  [[nodiscard]] int bitsIn(const Map& map) const {
    return land != nullptr ? land->get(map.grid.extent().layers()) : static_cast<int>(map.fog.any());
  }
};

inline constexpr SavedCellLayer kFogLayer{"hidden"};

/// Every per-hex layer in the order in which it is saved. Crash recovery journals rely on this order, so a new layer
/// must come last.
inline constexpr auto kStoredLayers = [] {
  std::array<SavedCellLayer, kLayers.size() + 1> layers;
  std::size_t count = 0;
  for (const CellLayer& layer : kLayers) {
    layers[count++] = {layer.name, layer.min, layer.max, &layer};
    if (layer.name == "absent") layers[count++] = kFogLayer;
  }
  return layers;
}();

}  // namespace hexmap
