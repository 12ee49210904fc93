#include "mesh/landscape/patch.h"

namespace hexmap {

SceneryMesherArea::SceneryMesherArea(const Map& map, CellRect rect)
    : map_(map), rect_(rect), terraces_(map.style.terracesPerSlope), tops_(map, origin()) {
  RiverEdgeCache rivers(map.grid, rect);
  const Topology topology = map.grid.topology();
  sites_.reserve(grown(rect, 1).area());
  forEachIn(grown(rect, 1), [&](Offset at) {
    const std::optional<Offset> name = topology.find(at);
    SceneryMesherCell& site = sites_.emplace_back(SceneryMesherCell{locatedCell(map, name)});
    site.at = at;
    if (!name) return;
    site.frozen = isFrozen(tops_.materials(), site.cell);
    tops_.place(at, site.cell, site.rim);
    rivers.note(at, site.cell);
  });
  for (SceneryMesherCell& site : sites_) {
    if (!site.onMap || !rect.contains(site.at)) continue;
    if (site.cell.roads + site.cell.bridge == 0 && !rivers.touches(site.at)) continue;
    site.plan = plans_.size();
    plans_.push_back(planCell(map, around(site), topOf(site)));
  }
}

Neighbourhood SceneryMesherArea::around(const SceneryMesherCell& site) const {
  Neighbourhood cells{site};
  for (int d = 0; d < kDirections; ++d) cells.next[d] = next(site, d);
  return cells;
}

void addPolygon(Mesh& mesh, std::initializer_list<Vertex> corners) {
  const std::size_t first = mesh.vertices.size();
  for (const Vertex& corner : corners) mesh.vertices.push_back(corner);
  for (std::size_t last = first + 2; last < mesh.vertices.size(); ++last) {
    for (const std::size_t index : {first, last - 1, last}) mesh.indices.push_back(static_cast<VertexIndex>(index));
  }
}

void addRibbon(Mesh& mesh, std::span<const CrossSection> sections) {
  const std::size_t first = mesh.vertices.size();
  for (const CrossSection& section : sections) mesh.vertices.insert(mesh.vertices.end(), {section.left, section.right});
  for (std::size_t left = first; left + 2 < mesh.vertices.size(); left += 2) {
    for (const std::size_t step : {0, 1, 3, 0, 3, 2}) mesh.indices.push_back(static_cast<VertexIndex>(left + step));
  }
}

void addTerracedRibbon(Mesh& mesh, const TerraceProfile& terraces, const CrossSection& near, const CrossSection& far,
                       int rise) {
  std::array<CrossSection, (2 * GeometryStyle::kMaxTerraces) + 2> sections{near};
  std::size_t count = 1;
  terraces.walk(near.left, far.left, rise, [&](const Vertex& point) { sections[count++].left = point; });
  count = 1;
  terraces.walk(near.right, far.right, rise, [&](const Vertex& point) { sections[count++].right = point; });
  addRibbon(mesh, std::span(sections).first(count));
}

}  // namespace hexmap
