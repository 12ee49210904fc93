#include "mesh/lod/coarse.h"

#include <glm/vec4.hpp>

#include "map/landscape.h"
#include "mesh/ground/skirt.h"
#include "mesh/landscape/roads.h"
#include "mesh/landscape/water.h"

namespace hexmap {
namespace {

/// Mixes in each thing by about the share of the cell that it covers. Rivers and roads get more, or they would vanish.
Colour withScenery(Colour ground, const HexCell& cell) {
  VertexColour colour = vertexColour(ground);
  const auto cover = [&](Colour thing, unsigned weight) { colour = blend(colour, vertexColour(thing), weight); };
  if (cell.water > 0) {
    const VertexColour water = waterColour(std::min(static_cast<float>(cell.water), 10.0F) - kWaterDrop);
    cover(colourOf(water), water >> 24U);
    return colourOf(colour);
  }
  cover(rgb(0x2f6a3c), 42U * cell.plants);
  cover(rgb(0xd2bb55), 42U * cell.farms);
  cover(rgb(0xc4714e), 40U * cell.buildings);
  if (cell.walls != 0 || cell.landmark != 0) cover(rgb(0xc9c4bb), 70);
  if (cell.roads != 0) cover(kRoadColour, 110);
  if (cell.river != 0) cover(rgb(0x3f98bd), 150);
  return colourOf(colour);
}

Vertex coarseVertex(const Map& map, Offset at, int stride, glm::vec2 origin) {
  const GridShape& shape = map.grid.shape();
  const Offset cell = clamped(at, shape.bounds());
  const Offset first{cell.col - (stride / 2), cell.row - (stride / 2)};
  const Sample sample = sampleCells(map, {first, {first.col + stride, first.row + stride}});
  glm::vec2 point = latticeCentre(shape.layout, cell);
  // The rim moves out from the cells' centres to the edge of their tops, so the map keeps its size.
  const auto top = static_cast<float>(map.style.solidFactor);
  point += (glm::vec2(at.col >= shape.width, at.row >= shape.height) - glm::vec2(at.col == 0, at.row == 0)) * top;
  point -= origin;
  return {{point.x, sample.level, point.y}, vertexColour(sample.colour)};
}

}  // namespace

Sample sampleCells(const Map& map, CellRect rect) {
  constexpr int kMostAcross = 4;
  rect = overlap(rect, map.grid.bounds());
  const int cols = std::min(rect.width(), kMostAcross);
  const int rows = std::min(rect.height(), kMostAcross);
  const int colStep = rect.width() / cols;
  const int rowStep = rect.height() / rows;
  const Offset first{rect.begin.col + (colStep / 2), rect.begin.row + (rowStep / 2)};
  glm::ivec4 sum(0);
  int wet = 0;
  forEachIn(CellRect{{}, {cols, rows}}, [&](Offset i) {
    const HexCell& cell = map.grid.at({first.col + (i.col * colStep), first.row + (i.row * rowStep)});
    const Colour ground = (*map.palette)[cell.terrain].colour;
    const Colour colour = cell == HexCell{cell.terrain, cell.elevation} ? ground : withScenery(ground, cell);
    sum += glm::ivec4(colour.r, colour.g, colour.b, surfaceLevel(cell));
    wet += cell.water > 0 ? 1 : 0;
  });
  const glm::vec4 mean = glm::vec4(sum) / static_cast<float>(cols * rows);
  const glm::vec<3, std::uint8_t> colour(glm::vec3(mean) + 0.5F);
  return {{colour.r, colour.g, colour.b},
          mean.w - (kWaterDrop * static_cast<float>(wet) / static_cast<float>(cols * rows))};
}

std::size_t buildCoarse(const Map& map, CellRect rect, int stride, Mesh& mesh) {
  const Layout layout = map.grid.layout();
  const int cols = (rect.width() + stride - 1) / stride;
  const int rows = (rect.height() + stride - 1) / stride;
  const auto cellOf = [&](Offset i) {
    return Offset{rect.begin.col + (i.col * stride), rect.begin.row + (i.row * stride)};
  };
  const auto indexOf = [&](int col, int row) { return static_cast<Index>((row * (cols + 1)) + col); };
  mesh.origin = meshOrigin(layout, rect);
  forEachIn(CellRect{{}, {cols + 1, rows + 1}},
            [&](Offset i) { mesh.vertices.push_back(coarseVertex(map, cellOf(i), stride, mesh.origin)); });

  forEachIn(CellRect{{}, {cols, rows}}, [&](Offset i) {
    const Index nw = indexOf(i.col, i.row);
    const Index ne = indexOf(i.col + 1, i.row);
    const Index sw = indexOf(i.col, i.row + 1);
    const Index se = indexOf(i.col + 1, i.row + 1);
    // At a stride of 1 this diagonal joins neighbouring cells; further out it avoids a grain in one direction.
    if (shiftOf(layout, layout.pointy() ? i.row : i.col) == 1) {
      mesh.indices.insert(mesh.indices.end(), {nw, sw, se, nw, se, ne});
    } else {
      mesh.indices.insert(mesh.indices.end(), {nw, sw, ne, ne, sw, se});
    }
  });
  const std::size_t groundIndices = mesh.indices.size();

  const auto wall = [&](Index from, Index to) {
    addSkirtWall(Vertex(mesh.vertices[from]), Vertex(mesh.vertices[to]), mesh);
  };
  for (int col = 0; col < cols; ++col) {
    if (rect.begin.row == 0) wall(indexOf(col, 0), indexOf(col + 1, 0));
    if (rect.end.row == map.grid.shape().height) wall(indexOf(col + 1, rows), indexOf(col, rows));
  }
  for (int row = 0; row < rows; ++row) {
    if (rect.begin.col == 0) wall(indexOf(0, row + 1), indexOf(0, row));
    if (rect.end.col == map.grid.shape().width) wall(indexOf(cols, row), indexOf(cols, row + 1));
  }
  return groundIndices;
}

}  // namespace hexmap
