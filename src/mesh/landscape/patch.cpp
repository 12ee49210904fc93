#include "mesh/landscape/patch.h"

#include <cmath>

#include "map/landscape.h"
#include "mesh/space.h"

namespace hexmap {

Patch::Patch(const Map& map, CellRect rect)
    : map_(map), rect_(rect), terraces_(map.style.terracesPerSlope), tops_(map, origin()) {
  RiverFinder rivers(map.grid, rect);
  const Topology topology = map.grid.topology();
  sites_.reserve(grown(rect, 1).area());
  forEachIn(grown(rect, 1), [&](Offset at) {
    Site& site = sites_.emplace_back(at);
    const std::optional<Offset> cell = topology.find(at);
    if (!cell) return;
    site.onMap = true;
    site.cell = map.grid.at(*cell);
    site.fog = isFog(map, site.cell);
    site.frozen = isFrozen(tops_.dress(), site.cell);
    tops_.place(at, site.cell, site.rim);
    rivers.note(at, site.cell);
  });
  for (Site& site : sites_) {
    if (site.onMap && rect.contains(site.at)) site.rivers = rivers.edgesOf(site.at);
    if (site.rivers == 0) continue;
    site.riverPlan = riverPlans_.size();
    riverPlans_.push_back(riverPlanOf(map, site.at, site.rivers, planOf(site)));
  }
}

void addPolygon(Mesh& mesh, std::initializer_list<Vertex> corners) {
  const std::size_t first = mesh.vertices.size();
  for (const Vertex& corner : corners) mesh.vertices.push_back(corner);
  for (std::size_t last = first + 2; last < mesh.vertices.size(); ++last) {
    for (const std::size_t index : {first, last - 1, last}) mesh.indices.push_back(static_cast<Index>(index));
  }
}

void addLadder(Mesh& mesh, std::span<const Rung> rungs) {
  const std::size_t first = mesh.vertices.size();
  for (const Rung& rung : rungs) mesh.vertices.insert(mesh.vertices.end(), {rung.left, rung.right});
  for (std::size_t left = first; left + 2 < mesh.vertices.size(); left += 2) {
    for (const std::size_t step : {0, 1, 3, 0, 3, 2}) mesh.indices.push_back(static_cast<Index>(left + step));
  }
}

void addStrip(Mesh& mesh, const Terraces& terraces, const Rung& near, const Rung& far, int rise) {
  std::array<Rung, (2 * Style::kMaxTerraces) + 2> rungs{near};
  std::size_t count = 1;
  terraces.walk(near.left, far.left, rise, [&](const Vertex& point) { rungs[count++].left = point; });
  count = 1;
  terraces.walk(near.right, far.right, rise, [&](const Vertex& point) { rungs[count++].right = point; });
  addLadder(mesh, std::span(rungs).first(count));
}

}  // namespace hexmap
