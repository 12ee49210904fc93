#include "scene/scene.h"

#include <iterator>
#include <set>

#include "base/parallel.h"

namespace hexmap {

LodTileMeshes buildTiles(const Map& map, std::span<const LodTile> tiles) {
  LodTileMeshes meshes(tiles.size());
  parallelFor(tiles.size(),
              [&](std::size_t i) { meshes[i] = std::make_shared<LodTileMesh>(buildTile(map, tiles[i])); });
  return meshes;
}

void advance(Scene& scene, LodTileMeshes tiles, double wanted, double seconds, bool sameMap) {
  constexpr double kPixelsPerSecond = 25;
  const double step = kPixelsPerSecond * std::clamp(seconds, 0.02, 0.1);
  scene.horizon = scene.tiles.empty() ? wanted : std::clamp(wanted, scene.horizon - step, scene.horizon + step);
  LodTileMeshes before = std::exchange(scene.tiles, std::move(tiles));
  before.insert(before.end(), scene.leaving.begin(), scene.leaving.end());
  scene.leaving.clear();
  if (!sameMap || scene.horizon >= wanted) return;
  std::set<Offset> furnished;
  for (const auto& mesh : scene.tiles) {
    if (mesh->tile.level < LodTile::kFirstCoarse) furnished.insert(mesh->tile.place);
  }
  std::ranges::copy_if(before, std::back_inserter(scene.leaving), [&](const auto& mesh) {
    return mesh->tile.level < LodTile::kFirstCoarse && !furnished.contains(mesh->tile.place);
  });
}

}  // namespace hexmap
