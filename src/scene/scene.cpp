#include "scene/scene.h"

#include "base/parallel.h"

namespace hexmap {

TileMeshes buildTiles(const Map& map, std::span<const Tile> tiles) {
  TileMeshes meshes(tiles.size());
  parallelFor(tiles.size(), [&](std::size_t i) { meshes[i] = std::make_shared<TileMesh>(buildTile(map, tiles[i])); });
  return meshes;
}

}  // namespace hexmap
