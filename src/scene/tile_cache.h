#pragma once

#include <functional>
#include <map>
#include <set>

#include "base/task.h"
#include "scene/scene.h"

namespace hexmap {

/// Keeps the meshes that a view needs. It finds edits by comparing snapshots, so nobody has to report them.
///
/// What the picture cannot do without is built during `update`, on all cores. Finer tiles are built in the background,
/// nearest first, while their coarser ancestor stands in for them.
class TileCache {
 public:
  static constexpr std::size_t kDefaultBytes = std::size_t{48} << 20;
  /// One frame builds at most this many meshes, and takes at most this many from the background.
  static constexpr std::size_t kTilesPerFrame = 48;

  /// `wake` is called from another thread when there is something new to show.
  explicit TileCache(
      std::function<void()> wake = [] {}, std::size_t byteBudget = kDefaultBytes)
      : wake_(std::move(wake)), byteBudget_(byteBudget) {}

  /// Returns the tiles to draw, which cover the view without overlap.
  const TileMeshes& update(const Map& map, const View& view, const Quality& quality);

  /// Drops every mesh, so that no mesh of the last map is shown while those of the next map are built.
  void forget();

  /// Returns the meshes that the last `update` added, which must be uploaded to the GPU.
  [[nodiscard]] const TileMeshes& added() const { return added_; }

  /// Tells whether the last `update` gave exactly the tiles that the view asks for, all up to date.
  [[nodiscard]] bool settled() const { return settled_; }

  /// Returns the result of `horizonOf` for the tiles that the view asks for.
  [[nodiscard]] double horizon() const { return horizon_; }

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  struct Entry {
    std::shared_ptr<const TileMesh> mesh;
    bool stale = false;
    std::uint64_t lastUsed = 0;
    CellRect outdated;  ///< The scenery of these cells has to be built again.
  };

  void noteChanges(const Map& map);
  void outdate(Tile tile, CellRect scenery);
  void store(const std::shared_ptr<const TileMesh>& mesh);
  void collectBatch();
  void startBatch();
  [[nodiscard]] bool fresh(Tile tile) const;
  [[nodiscard]] std::vector<Tile> withStandIns(const std::set<Tile>& candidates) const;
  void chooseShown();
  void buildShown();
  void evict();

  std::function<void()> wake_;
  std::size_t byteBudget_;

  Map map_;
  std::optional<std::pair<View, Quality>> wantedFor_;
  std::vector<Tile> wanted_;
  double horizon_ = 0;
  std::vector<Tile> shown_;
  TileMeshes meshes_;  ///< These are the meshes of the tiles in `shown_`.
  TileMeshes added_;
  bool settled_ = false;

  std::map<Tile, Entry> entries_;
  std::size_t bytes_ = 0;
  std::uint64_t frame_ = 0;

  std::set<Tile> awaited_;  ///< These tiles are being built in the background, and no edit has touched them since.
  std::optional<Task<TileMeshes>> batch_;
};

}  // namespace hexmap
