#include "mesh/landscape/patch.h"

#include <cmath>

#include "map/landscape.h"

namespace hexmap {

Vertex Site::polar(float angle, float reach) const {
  const float whole = std::floor(angle);
  return levelBetween(centreOf(rim), edgePoint(rim, turned(static_cast<int>(whole), 0), angle - whole), reach);
}

Patch::Patch(const Map& map, CellRect rect) : map_(map), rect_(rect), terraces_(map.style.terracesPerSlope) {
  const Tops tops(map, origin());
  const bool rivers = map.grid.extentIn(grown(rect, 1)).layers().river != 0;
  const Topology topology = map.grid.topology();
  sites_.reserve(grown(rect, 1).area());
  forEachIn(grown(rect, 1), [&](Offset at) {
    Site& site = sites_.emplace_back(at);
    const std::optional<Offset> cell = topology.find(at);
    if (!cell) return;
    site.onMap = true;
    site.cell = map.grid.at(*cell);
    site.fog = isFog(map, site.cell);
    tops.place(at, site.cell, site.rim);
    if (rivers && rect.contains(at)) site.rivers = riverEdges(map.grid, at);
  });
}

void addPolygon(Mesh& mesh, std::initializer_list<Vertex> corners) {
  const std::size_t first = mesh.vertices.size();
  for (const Vertex& corner : corners) mesh.vertices.push_back(corner);
  for (std::size_t last = first + 2; last < mesh.vertices.size(); ++last) {
    for (const std::size_t index : {first, last - 1, last}) mesh.indices.push_back(static_cast<Index>(index));
  }
}

void addStrip(Mesh& mesh, const Terraces& terraces, const Rung& near, const Rung& far, int rise) {
  const std::size_t left = mesh.vertices.size();
  const auto add = [&](const Vertex& point) { mesh.vertices.push_back(point); };
  add(near.left);
  terraces.walk(near.left, far.left, rise, add);
  const std::size_t right = mesh.vertices.size();
  add(near.right);
  terraces.walk(near.right, far.right, rise, add);
  for (std::size_t i = 0; left + i + 1 < right; ++i) {
    for (const std::size_t index : {left, right, right + 1, left, right + 1, left + 1})
      mesh.indices.push_back(static_cast<Index>(index + i));
  }
}

}  // namespace hexmap
