#pragma once

#include <vector>

#include "mesh/ground/channel.h"
#include "mesh/ground/tops.h"
#include "plan/cell_plan.h"

namespace hexmap {

/// A cell builds the geometry between itself and its first three neighbours. The other three neighbours build the rest.
inline constexpr int kOwnedEdges = 3;

/// A cell of a `SceneryMesherArea`, with the corner vertices of its flat top. `at` may lie in any repeat of a wrapping
/// map.
struct SceneryMesherCell : CellWithPosition {
  bool frozen = false;
  std::size_t plan = 0;  ///< The index of this cell's `CellPlan` in its `SceneryMesherArea`.
  HexTopCorners rim;

  [[nodiscard]] const Vertex& corner(int k) const { return rim[turned(k, 0)]; }
};

/// A rectangle of cells with a border of one cell. It computes their corner vertices and `CellPlan`s once, for all the
/// code that builds the meshes of water, roads, bridges, buildings and props.
class SceneryMesherArea {
 public:
  SceneryMesherArea(const Map& map, CellRect rect);

  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] glm::vec2 origin() const { return meshOrigin(map_.grid.layout(), rect_); }
  [[nodiscard]] const TerraceProfile& terraces() const { return terraces_; }
  [[nodiscard]] const Theme& theme() const { return tops_.materials().theme(); }
  [[nodiscard]] const Material& materialOf(const SceneryMesherCell& site) const {
    return tops_.materials().of(site.cell);
  }
  [[nodiscard]] const TerrainMaterials& materials() const { return tops_.materials(); }
  [[nodiscard]] MeshedHexTop topOf(const SceneryMesherCell& site) const { return {site.rim, map_.grid.layout()}; }
  /// Returns the layout of a cell's rivers, roads and bridges. `site` must not be a border cell of the
  /// `SceneryMesherArea`. A cell with none of the three gets an empty `CellPlan`, even beside a wall.
  [[nodiscard]] const CellPlan& planOf(const SceneryMesherCell& site) const { return plans_[site.plan]; }
  /// Returns a cell with its six neighbours. `site` must not be a border cell of the `SceneryMesherArea`.
  [[nodiscard]] Neighbourhood around(const SceneryMesherCell& site) const;

  /// Returns a cell's neighbour, which may be off the map. `site` must not be a border cell of the `SceneryMesherArea`.
  [[nodiscard]] const SceneryMesherCell& next(const SceneryMesherCell& site, int direction) const {
    return siteAt(neighbour(map_.grid.layout(), site.at, turned(direction, 0)));
  }

  /// Tells whether this rectangle of cells includes the cell with index `slot` in its chunk.
  [[nodiscard]] bool hasSlot(int slot) const {
    const Offset first = cellsOf(chunkOf(rect_.begin), kChunkSide).begin;
    return rect_.contains({first.col + (slot % kChunkSide), first.row + (slot / kChunkSide)});
  }

  /// Calls `visit(site)` for each existing cell of the `SceneryMesherArea`, without its border.
  template <class Visit>
  void forEachSite(const Visit& visit) const {
    forEachIn(rect_, [&](Offset at) {
      if (siteAt(at).onMap) visit(siteAt(at));
    });
  }

 private:
  [[nodiscard]] const SceneryMesherCell& siteAt(Offset at) const {
    return sites_[((at.row - rect_.begin.row + 1) * (rect_.width() + 2)) + at.col - rect_.begin.col + 1];
  }

  const Map& map_;
  CellRect rect_;
  TerraceProfile terraces_;
  HexTopPlacer tops_;
  std::vector<SceneryMesherCell> sites_;
  /// The first `CellPlan` is empty, and is shared by all cells without a river, a road or a bridge.
  std::vector<CellPlan> plans_{1};
};

/// Appends a convex polygon to a mesh. Its corners must be counter-clockwise.
void addPolygon(Mesh& mesh, std::initializer_list<Vertex> corners);

/// A line across a ribbon of triangles, such as a road. Left and right are as seen along the ribbon.
struct CrossSection {
  Vertex left;
  Vertex right;
};

/// Appends a strip of quads to a mesh, one from each cross-section to the next.
void addRibbon(Mesh& mesh, std::span<const CrossSection> sections);

/// Appends a strip of quads, such as a road, across the slope between two cells. It climbs `rise` elevation levels, and
/// follows the slope's terraces.
void addTerracedRibbon(Mesh& mesh, const TerraceProfile& terraces, const CrossSection& near, const CrossSection& far,
                       int rise);

}  // namespace hexmap
