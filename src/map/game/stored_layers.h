#pragma once

#include "map/layers.h"
#include "map/map.h"

namespace hexmap {

/// A layer as files, tables and the C interface present it. They list the fog among the layers of the land.
struct StoredLayer {
  std::string_view name;
  int min = 0;
  int max = 1;
  const Layer* land = nullptr;  ///< The layer of `HexCell` that this stands for, or null for the fog.

  [[nodiscard]] int at(const Map& map, Offset cell) const {
    return land != nullptr ? land->get(map.grid.at(cell)) : static_cast<int>(map.fog.hides(cell));
  }
  /// All of the layer's values, joined by a bitwise or. It is 0 if the map does not use the layer.
  [[nodiscard]] int bitsIn(const Map& map) const {
    return land != nullptr ? land->get(map.grid.extent().layers()) : static_cast<int>(map.fog.any());
  }
};

inline constexpr StoredLayer kFogLayer{"hidden"};

/// Every stored layer, in the order of saving. Recovery journals rely on this order, so a new layer must come last.
inline constexpr auto kStoredLayers = [] {
  std::array<StoredLayer, kLayers.size() + 1> layers;
  std::size_t count = 0;
  for (const Layer& layer : kLayers) {
    layers[count++] = {layer.name, layer.min, layer.max, &layer};
    if (layer.name == "absent") layers[count++] = kFogLayer;
  }
  return layers;
}();

}  // namespace hexmap
