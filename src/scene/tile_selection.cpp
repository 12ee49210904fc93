#include "scene/tile_selection.h"

#include <cmath>
#include <queue>

#include "theme/daylight.h"

namespace hexmap {
namespace {

/// Cells narrower than this many pixels on screen get the simplest versions of models such as trees.
constexpr double kDetailedPropPixels = 28;

struct LodTileCandidate {
  LodTile tile;
  double cellPixels = 0;  ///< The on-screen width, in pixels, of the terrain tile's cell that is nearest to the camera.
  /// The priority for refining this terrain tile. Above 1, the next finer level of detail would look better.
  double urgency = 0;
  int triangles = 0;

  [[nodiscard]] bool mustSplit() const {
    return tile.level != LodTile::kTerraced && cellPixels > kAlwaysTerracedPixels;
  }
  bool operator<(const LodTileCandidate& other) const {
    return std::pair(mustSplit(), urgency) < std::pair(other.mustSplit(), other.urgency);
  }
};

/// Estimates the triangle count of a terrain tile, assuming hilly ground. It includes the vertical skirt around the
/// tile's border.
int expectedTriangles(const Map& map, LodTile tile) {
  constexpr int kWithoutTerraces = 13;
  constexpr int kPerTerrace = 11;
  constexpr int kPlainSlopes = 14;
  constexpr int kCoarseSquare = 2;
  const CellRect rect = cellsOf(tile, map.grid.shape());
  const int perCell = std::array{kWithoutTerraces + (kPerTerrace * map.style.terracesPerSlope), kPlainSlopes,
                                 kCoarseSquare}[std::min(tile.level, LodTile::kFirstCoarse)];
  return (rect.area() * perCell / (tile.stride() * tile.stride())) +
         (4 * (rect.width() + rect.height()) / tile.stride());
}

class LodTileSelector {
 public:
  LodTileSelector(const Map& map, const View& view, const RenderQuality& quality)
      : map_(map),
        view_(view),
        frustum_(view),
        quality_(quality),
        sun_(daylightOf(map).sun),
        lowest_(map.grid.levels().low * map.style.levelHeight()) {}

  /// Rates a terrain tile for level-of-detail selection. Returns nothing if neither the tile nor its shadow is in view.
  /// All repeats of a wrap-around map share one mesh, so the nearest repeat sets the detail.
  [[nodiscard]] std::optional<LodTileCandidate> assess(LodTile tile) const {
    const GridShape& shape = map_.grid.shape();
    if (map_.grid.extentIn(cellsOf(tile, shape)).levels.empty()) return std::nullopt;
    const Box box = boundsOf(map_, cellsOf(tile, shape));
    std::optional<LodTileCandidate> all;
    for (const int lap : lapsOf(shape)) {
      const std::optional<LodTileCandidate> one = assess(tile, box.movedEast(lap * lapWidth(shape)));
      if (!one) continue;
      all = !all ? *one
                 : LodTileCandidate{tile, std::max(all->cellPixels, one->cellPixels),
                                    std::max(all->urgency, one->urgency), all->triangles + one->triangles};
    }
    return all;
  }

 private:
  [[nodiscard]] std::optional<LodTileCandidate> assess(LodTile tile, const Box& box) const {
    const glm::dvec3 shadowTip = sun_ * ((lowest_ - box.max.y) / sun_.y);
    const glm::dvec3 aside(shadowTip.x, 0, shadowTip.z);
    Box shadow{glm::min(box.min, box.min + aside), glm::max(box.max, box.max + aside)};
    shadow.min.y = std::min(shadow.min.y, lowest_);
    if (!frustum_.touches(shadow)) return std::nullopt;

    // A terrain tile that is off screen and only casts a shadow into view does not need terraced slopes.
    const bool seen = frustum_.touches(box);
    const double cellPixels = std::min(kCellWidth * pixelsPerRadius(view_, box), seen ? 1e9 : quality_.terracePixels);
    const double splitAt = quality_.terracePixels / (1 << std::max(0, tile.level - LodTile::kPlain));
    const double urgency = tile.level == LodTile::kTerraced ? 0 : cellPixels * foreshortening(tile, box) / splitAt;
    const int scenery =
        tile.level < LodTile::kFirstCoarse
            ? expectedSceneryTriangles(map_, cellsOf(tile, map_.grid.shape()), cellPixels > kDetailedPropPixels)
            : 0;
    return LodTileCandidate{tile, cellPixels, urgency, expectedTriangles(map_, tile) + scenery};
  }

  /// Returns a factor of at most 1 that lowers the detail of a coarse terrain tile seen at a grazing angle. Such a tile
  /// covers few pixels, and needs fewer vertices than its width suggests.
  [[nodiscard]] double foreshortening(LodTile tile, const Box& box) const {
    if (view_.orthographic || tile.level <= LodTile::kFirstCoarse) return 1;
    const glm::dvec3 toEye = view_.eye - glm::clamp(view_.eye, box.min, box.max);
    const double steepness = std::abs(toEye.y) / std::max(glm::length(toEye), view_.near);
    return std::sqrt(std::min(1.0, steepness + 0.25));
  }

  const Map& map_;
  const View& view_;
  Frustum frustum_;
  const RenderQuality& quality_;
  glm::dvec3 sun_;
  double lowest_;
};

/// Tells whether the whole map fits the triangle budget in full detail. Such a map keeps its full level of detail
/// wherever the camera is.
bool isAffordable(const Map& map, double budget) {
  const GridShape& shape = map.grid.shape();
  return 1.0 * expectedTriangles(map, {}) / cellsOf(LodTile{}, shape).area() * shape.bounds().area() <= budget;
}

}  // namespace

double horizonOf(const Map& map, const View& view, const RenderQuality& quality, std::span<const LodTile> tiles) {
  const GridShape& shape = map.grid.shape();
  const Frustum frustum(view);
  double horizon = isAffordable(map, quality.trianglesFor(view.pixels)) ? 0 : quality.terracePixels / 2;
  for (const LodTile tile : tiles) {
    if (tile.level < LodTile::kFirstCoarse) continue;
    const Box box = boundsOf(map, cellsOf(tile, shape));
    for (const int lap : lapsOf(shape)) {
      if (const Box moved = box.movedEast(lap * lapWidth(shape)); frustum.touches(moved))
        horizon = std::max(horizon, kCellWidth * pixelsPerRadius(view, moved));
    }
  }
  return horizon;
}

std::vector<LodTile> selectTiles(const Map& map, const View& view, const RenderQuality& quality) {
  const GridShape& shape = map.grid.shape();
  const double budget = quality.trianglesFor(view.pixels);
  const bool inFull = isAffordable(map, budget);

  const LodTileSelector selector(map, view, quality);
  std::priority_queue<LodTileCandidate> open;
  std::vector<LodTileCandidate> chosen;
  int triangles = 0;
  if (const auto root = selector.assess(rootTile(shape))) {
    open.push(*root);
    triangles = root->triangles;
  }
  while (!open.empty()) {
    const LodTileCandidate parent = open.top();
    open.pop();
    const bool must = parent.mustSplit() || (inFull && parent.tile.level != LodTile::kTerraced);
    std::vector<LodTileCandidate> children;
    int extra = -parent.triangles;
    if (must || parent.urgency > 1) {
      for (const LodTile tile : childrenOf(parent.tile, shape)) {
        if (const auto child = selector.assess(tile)) extra += children.emplace_back(*child).triangles;
      }
    }
    if (must || (parent.urgency > 1 && triangles + extra <= budget)) {
      triangles += extra;
      for (const LodTileCandidate& child : children) open.push(child);
    } else {
      chosen.push_back(parent);
    }
  }
  std::ranges::stable_sort(chosen, std::greater(), &LodTileCandidate::cellPixels);
  std::vector<LodTile> tiles(chosen.size());
  std::ranges::transform(chosen, tiles.begin(), &LodTileCandidate::tile);
  return tiles;
}

}  // namespace hexmap
