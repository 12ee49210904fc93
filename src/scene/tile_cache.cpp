#include "scene/tile_cache.h"

#include <iterator>
#include <tuple>

#include "base/parallel.h"
#include "mesh/remeshing.h"
#include "scene/tile_selection.h"

namespace hexmap {

const LodTileMeshes& TileCache::update(const Map& map, const View& view, const RenderQuality& quality) {
  ++frame_;
  added_.clear();
  noteChanges(map);
  collectBatch();
  if (wantedFor_ != std::pair(view, quality)) {
    wantedFor_ = {view, quality};
    wanted_ = selectTiles(map, view, quality);
    horizon_ = horizonOf(map, view, quality, wanted_);
  }
  if (shown_ != wanted_) chooseShown();
  buildShown();
  settled_ = shown_ == wanted_ && std::ranges::all_of(shown_, [&](LodTile tile) { return fresh(tile); });
  if (!settled_ && !batch_) startBatch();
  evict();
  return meshes_;
}

void TileCache::forget() {
  wantedFor_.reset();
  shown_.clear();
  entries_.clear();
  awaited_.clear();
  bytes_ = 0;
}

void TileCache::noteChanges(const Map& map) {
  const Map before = std::exchange(map_, map);
  const GridShape& shape = map.grid.shape();
  if (before.style != map.style || before.look != map.look) wantedFor_.reset();
  if (before.grid.shape() != shape) {
    forget();
    return;
  }
  const MapChange change = changeBetween(before, map);
  if (change.everything) {
    wantedFor_.reset();
    awaited_.clear();
    for (const auto& [tile, entry] : entries_) outdate(tile, shape.bounds());
  }
  for (const CellRect rect : change.rects) {
    const Offset chunk = chunkOf(rect.begin);
    // Terrain tiles are selected for drawing by their bounding boxes, so the selection is redone if an edit changes a
    // box.
    const auto boxOf = [chunk](const Map& of) {
      const CellSummary& extent = of.grid.chunk(chunk)->extent;
      return std::tuple(extent.levels.low, ceilingOf(of, extent), extent.hasScenery(), extent.layers().absent != 0);
    };
    if (boxOf(before) != boxOf(map)) wantedFor_.reset();
    for (const LodTile tile : tilesToRebuild(before.grid, map.grid, rect)) outdate(tile, {});
  }
  for (const CellRect cells : cellsToRemesh(shape, change.rects)) {
    forEachIn(blocksOf(cells, kChunkSide), [&](Offset place) {
      for (const int level : {LodTile::kTerraced, LodTile::kPlain}) outdate({level, place}, cells);
    });
  }
}

void TileCache::outdate(LodTile tile, CellRect scenery) {
  awaited_.erase(tile);
  const auto found = entries_.find(tile);
  if (found == entries_.end()) return;
  found->second.stale = true;
  found->second.outdated = around(found->second.outdated, overlap(scenery, cellsOf(tile.place, tile.side())));
}

void TileCache::store(const std::shared_ptr<const LodTileMesh>& mesh) {
  CachedTileMesh& entry = entries_[mesh->tile];
  bytes_ += mesh->bytes() - (entry.mesh ? entry.mesh->bytes() : 0);
  entry = {mesh, false, frame_};
  awaited_.erase(mesh->tile);
  added_.push_back(mesh);
}

void TileCache::collectBatch() {
  if (!batch_ || !batch_->ready()) return;
  const LodTileMeshes built = *batch_->take();
  batch_.reset();
  for (const auto& mesh : built) {
    if (awaited_.contains(mesh->tile)) store(mesh);
  }
}

void TileCache::startBatch() {
  std::vector<LodTile> tiles;
  for (const LodTile tile : wanted_) {
    if (!fresh(tile) && tiles.size() < kTilesPerFrame) tiles.push_back(tile);
  }
  awaited_ = {tiles.begin(), tiles.end()};
  batch_.emplace(
      TaskPriority::kBackground, [map = map_, tiles](const Progress&) { return buildTiles(map, tiles); }, wake_);
}

bool TileCache::fresh(LodTile tile) const {
  const auto found = entries_.find(tile);
  return found != entries_.end() && !found->second.stale;
}

/// Returns the terrain tiles that the view needs, except that a coarser tile from `candidates` replaces all the finer
/// tiles that it covers until all of their meshes are ready.
std::vector<LodTile> TileCache::withStandIns(const std::set<LodTile>& candidates) const {
  const int topLevel = rootTile(map_.grid.shape()).level;
  std::vector<LodTile> ancestors = wanted_;
  std::set<LodTile> needed;
  for (std::size_t i = 0; i < wanted_.size(); ++i) {
    for (LodTile tile = wanted_[i]; tile.level <= topLevel; tile = parentOf(tile)) {
      if (candidates.contains(tile)) ancestors[i] = tile;
    }
    if (!fresh(wanted_[i])) needed.insert(ancestors[i]);
  }
  std::vector<LodTile> tiles;
  std::set<LodTile> placed;
  for (std::size_t i = 0; i < wanted_.size(); ++i) {
    const LodTile tile = needed.contains(ancestors[i]) ? ancestors[i] : wanted_[i];
    if (placed.insert(tile).second) tiles.push_back(tile);
  }
  return tiles;
}

void TileCache::chooseShown() {
  // The terrain tiles of the previous frame may stand in for ones that are not built yet. If too many would still be
  // missing, as after a jump of the camera, coarser tiles stand in.
  std::set<LodTile> candidates(shown_.begin(), shown_.end());
  for (;;) {
    shown_ = withStandIns(candidates);
    std::vector<LodTile> missing;
    std::ranges::copy_if(shown_, std::back_inserter(missing), [&](LodTile tile) { return !entries_.contains(tile); });
    if (missing.size() <= kTilesPerFrame) return;
    for (const LodTile tile : missing) candidates.insert(parentOf(tile));
  }
}

void TileCache::buildShown() {
  std::vector<LodTile> urgent;
  std::ranges::copy_if(shown_, std::back_inserter(urgent), [&](LodTile tile) { return !fresh(tile); });
  // Terrain tiles without any mesh are built first. An outdated mesh can wait a frame, but a missing one would leave a
  // hole in the ground.
  std::ranges::stable_partition(urgent, [&](LodTile tile) { return !entries_.contains(tile); });
  urgent.resize(std::min(urgent.size(), kTilesPerFrame));
  LodTileMeshes built(urgent.size());
  parallelFor(urgent.size(), [&](std::size_t i) {
    const auto found = entries_.find(urgent[i]);
    built[i] = std::make_shared<LodTileMesh>(found == entries_.end()
                                                 ? buildTile(map_, urgent[i])
                                                 : rebuildTile(map_, *found->second.mesh, found->second.outdated));
  });
  for (const auto& mesh : built) store(mesh);

  meshes_.clear();
  for (const LodTile tile : shown_) {
    CachedTileMesh& entry = entries_.at(tile);
    entry.lastUsed = frame_;
    meshes_.push_back(entry.mesh);
  }
}

void TileCache::evict() {
  if (bytes_ <= byteBudget_) return;
  for (const LodTile tile : wanted_) {
    if (const auto found = entries_.find(tile); found != entries_.end()) found->second.lastUsed = frame_;
  }
  std::vector<std::pair<std::uint64_t, LodTile>> byAge;
  for (const auto& [tile, entry] : entries_) {
    if (entry.lastUsed < frame_) byAge.emplace_back(entry.stale ? 0 : entry.lastUsed, tile);
  }
  std::ranges::sort(byAge);
  // The mesh cache evicts to well below its memory budget, so that the next frames need not sort it again.
  for (const auto& [age, tile] : byAge) {
    if (bytes_ <= byteBudget_ / 8 * 7) break;
    bytes_ -= entries_.extract(tile).mapped().mesh->bytes();
  }
}

}  // namespace hexmap
