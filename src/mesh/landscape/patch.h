#pragma once

#include <vector>

#include "mesh/ground/channel.h"
#include "mesh/ground/tops.h"
#include "plan/cell_plan.h"

namespace hexmap {

/// A cell meshes the gaps beyond its first three edges. Its neighbours mesh the gaps beyond the other three.
inline constexpr int kOwnedEdges = 3;

/// A cell of a `SceneryPatch`, with the vertices of its top. Its position `at` may be in any lap of a wrapped map.
struct PatchCell : LocatedCell {
  bool frozen = false;
  std::size_t plan = 0;  ///< The index of the cell's plan in its patch.
  TopRim rim;

  [[nodiscard]] const Vertex& corner(int k) const { return rim[turned(k, 0)]; }
};

/// A rectangle of cells with a border of one cell around it. It holds their tops and plans, which are worked out once
/// for all of the meshers of water, roads, masonry and props.
class SceneryPatch {
 public:
  SceneryPatch(const Map& map, CellRect rect);

  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] glm::vec2 origin() const { return meshOrigin(map_.grid.layout(), rect_); }
  [[nodiscard]] const TerraceProfile& terraces() const { return terraces_; }
  [[nodiscard]] const Theme& theme() const { return tops_.materials().theme(); }
  [[nodiscard]] const Material& materialOf(const PatchCell& site) const { return tops_.materials().of(site.cell); }
  [[nodiscard]] const TerrainMaterials& materials() const { return tops_.materials(); }
  [[nodiscard]] PlacedTop topOf(const PatchCell& site) const { return {site.rim, map_.grid.layout()}; }
  /// `site` must be inside the patch. A cell without a river, a road or a deck has an empty plan, even beside a wall.
  [[nodiscard]] const CellPlan& planOf(const PatchCell& site) const { return plans_[site.plan]; }
  /// `site` must be inside the patch.
  [[nodiscard]] Neighbourhood around(const PatchCell& site) const;

  /// `site` must be inside the patch. The result may be off the map.
  [[nodiscard]] const PatchCell& next(const PatchCell& site, int direction) const {
    return siteAt(neighbour(map_.grid.layout(), site.at, turned(direction, 0)));
  }

  /// Tells whether the patch holds the cell at that slot of its chunk.
  [[nodiscard]] bool hasSlot(int slot) const {
    const Offset first = cellsOf(chunkOf(rect_.begin), kChunkSide).begin;
    return rect_.contains({first.col + (slot % kChunkSide), first.row + (slot / kChunkSide)});
  }

  /// Calls `visit(site)` for each cell that exists inside the patch.
  template <class Visit>
  void forEachSite(const Visit& visit) const {
    forEachIn(rect_, [&](Offset at) {
      if (siteAt(at).onMap) visit(siteAt(at));
    });
  }

 private:
  [[nodiscard]] const PatchCell& siteAt(Offset at) const {
    return sites_[((at.row - rect_.begin.row + 1) * (rect_.width() + 2)) + at.col - rect_.begin.col + 1];
  }

  const Map& map_;
  CellRect rect_;
  TerraceProfile terraces_;
  TopPlacer tops_;
  std::vector<PatchCell> sites_;
  std::vector<CellPlan> plans_{1};  ///< The first plan is the empty one, which most cells share.
};

/// Appends a convex polygon, counter-clockwise.
void addPolygon(Mesh& mesh, std::initializer_list<Vertex> corners);

/// A line across a ribbon of triangles, such as a road. Left and right are as seen along the ribbon.
struct CrossSection {
  Vertex left;
  Vertex right;
};

/// Appends a quad from each cross-section to the next.
void addRibbon(Mesh& mesh, std::span<const CrossSection> sections);

/// Appends a ribbon across the gap between two tops. It climbs `rise` levels, and follows the terraces.
void addTerracedRibbon(Mesh& mesh, const TerraceProfile& terraces, const CrossSection& near, const CrossSection& far,
                       int rise);

}  // namespace hexmap
