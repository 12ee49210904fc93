#pragma once

#include <functional>
#include <map>
#include <set>

#include "base/task.h"
#include "scene/scene.h"

namespace hexmap {

/// Caches the terrain tile meshes that a view needs. It finds edits by comparing snapshots of the map.
///
/// Tiles that this frame must draw are built during `update`, on all cores. Finer tiles are built in the background,
/// nearest first, while their coarser ancestor stands in for them.
class TileCache {
 public:
  static constexpr std::size_t kDefaultBytes = std::size_t{48} << 20;
  /// In one frame, the cache builds at most this many terrain tile meshes, and collects at most this many from
  /// background threads.
  static constexpr std::size_t kTilesPerFrame = 48;

  /// `wake` is called from another thread when meshes that were built in the background are ready to draw.
  explicit TileCache(
      std::function<void()> wake = [] {}, std::size_t byteBudget = kDefaultBytes)
      : wake_(std::move(wake)), byteBudget_(byteBudget) {}

  /// Returns the meshes of the terrain tiles to draw, which cover the view without overlap.
  const LodTileMeshes& update(const Map& map, const View& view, const RenderQuality& quality);

  /// Empties the mesh cache, so that no part of the previous map is shown while the meshes of a newly opened map are
  /// built.
  void forget();

  /// Returns the meshes that the last `update` added, which must be uploaded to the GPU.
  [[nodiscard]] const LodTileMeshes& added() const { return added_; }

  /// Tells whether the last `update` returned every terrain tile at the level of detail that the view needs, with no
  /// outdated mesh.
  [[nodiscard]] bool settled() const { return settled_; }

  /// Returns the on-screen cell width, in pixels, below which the current view draws no trees or other scattered
  /// models. See `horizonOf`.
  [[nodiscard]] double horizon() const { return horizon_; }

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  struct CachedTileMesh {
    std::shared_ptr<const LodTileMesh> mesh;
    bool stale = false;
    std::uint64_t lastUsed = 0;
    /// The cells of this terrain tile whose scenery, such as water and trees, must be rebuilt after an edit.
    CellRect outdated;
  };

  void noteChanges(const Map& map);
  void outdate(LodTile tile, CellRect scenery);
  void store(const std::shared_ptr<const LodTileMesh>& mesh);
  void collectBatch();
  void startBatch();
  [[nodiscard]] bool fresh(LodTile tile) const;
  [[nodiscard]] std::vector<LodTile> withStandIns(const std::set<LodTile>& candidates) const;
  void chooseShown();
  void buildShown();
  void evict();

  std::function<void()> wake_;
  std::size_t byteBudget_;

  Map map_;
  std::optional<std::pair<View, RenderQuality>> wantedFor_;
  std::vector<LodTile> wanted_;
  double horizon_ = 0;
  std::vector<LodTile> shown_;
  LodTileMeshes meshes_;  ///< The meshes of the terrain tiles in `shown_`, in the same order.
  LodTileMeshes added_;
  bool settled_ = false;

  std::map<LodTile, CachedTileMesh> entries_;
  std::size_t bytes_ = 0;
  std::uint64_t frame_ = 0;

  /// The terrain tiles that are being built in the background and have not been edited since that build started.
  std::set<LodTile> awaited_;
  std::optional<Task<LodTileMeshes>> batch_;
};

}  // namespace hexmap
