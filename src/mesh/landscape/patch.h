#pragma once

#include <vector>

#include "mesh/ground/channel.h"
#include "mesh/ground/tops.h"

namespace hexmap {

/// A cell, with what the landscape's meshers need to know of it.
struct Site {
  Offset at;
  HexCell cell;
  bool onMap = false;
  bool fog = false;
  bool frozen = false;
  unsigned rivers = 0;  ///< Its `riverEdges`, for cells inside the patch.
  std::size_t riverPlan = 0;
  Rim rim;

  [[nodiscard]] const Vertex& corner(int k) const { return rim[turned(k, 0)]; }
};

/// A rectangle of cells and those around it, worked out once for all of the landscape's meshers.
class Patch {
 public:
  Patch(const Map& map, CellRect rect);

  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] glm::vec2 origin() const { return meshOrigin(map_.grid.layout(), rect_); }
  [[nodiscard]] const Terraces& terraces() const { return terraces_; }
  [[nodiscard]] const Theme& theme() const { return tops_.dress().theme(); }
  [[nodiscard]] const Material& materialOf(const Site& site) const { return tops_.dress().of(site.cell); }
  [[nodiscard]] TopPlan planOf(const Site& site) const { return {site.rim, map_.grid.layout()}; }
  /// `site` must be inside the patch.
  [[nodiscard]] const RiverPlan& riverOf(const Site& site) const { return riverPlans_[site.riverPlan]; }

  /// `site` must be inside the patch. The result may be off the map.
  [[nodiscard]] const Site& next(const Site& site, int direction) const {
    return siteAt(neighbour(map_.grid.layout(), site.at, turned(direction, 0)));
  }

  /// Whether the cell at that slot of its chunk is inside it.
  [[nodiscard]] bool hasSlot(int slot) const {
    const Offset first = cellsOf(chunkOf(rect_.begin), kChunkSide).begin;
    return rect_.contains({first.col + (slot % kChunkSide), first.row + (slot / kChunkSide)});
  }

  /// Those that exist.
  template <class Visit>
  void forEachSite(const Visit& visit) const {
    forEachIn(rect_, [&](Offset at) {
      if (siteAt(at).onMap) visit(siteAt(at));
    });
  }

 private:
  [[nodiscard]] const Site& siteAt(Offset at) const {
    return sites_[((at.row - rect_.begin.row + 1) * (rect_.width() + 2)) + at.col - rect_.begin.col + 1];
  }

  const Map& map_;
  CellRect rect_;
  Terraces terraces_;
  Tops tops_;
  std::vector<Site> sites_;
  std::vector<RiverPlan> riverPlans_{1};  ///< The first is of no river.
};

/// Appends a convex polygon, counter-clockwise.
void addPolygon(Mesh& mesh, std::initializer_list<Vertex> corners);

/// One end of a strip. Left and right are as seen along it.
struct Rung {
  Vertex left;
  Vertex right;
};

/// Appends a quad from each rung to the next.
void addLadder(Mesh& mesh, std::span<const Rung> rungs);

/// Appends a strip across a bridge that climbs `rise` levels, following its terraces.
void addStrip(Mesh& mesh, const Terraces& terraces, const Rung& near, const Rung& far, int rise);

}  // namespace hexmap
