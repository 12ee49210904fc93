#include "mesh/lod/coarse.h"

#include <glm/vec4.hpp>

#include "map/landscape.h"
#include "mesh/ground/skirt.h"
#include "mesh/landscape/water.h"
#include "plan/spots.h"

namespace hexmap {
namespace {

/// Returns a cell's colour from afar. Its trees, houses, roads and so on are mixed in by about the area that they
/// cover.
Colour withScenery(const TerrainMaterials& materials, Colour ground, const HexCell& cell) {
  // These colour blending weights are in 256ths. `shaders/ground.frag` repeats the first three, for ground so distant
  // that its props have faded out.
  constexpr unsigned kPerPlants = 72;
  constexpr unsigned kPerFarms = 42;
  constexpr unsigned kPerBuildings = 56;
  constexpr unsigned kStonework = 70;
  constexpr unsigned kRoof = 220;
  // Roads and rivers get more weight in a distant cell's colour than their area deserves, or they would vanish.
  constexpr unsigned kRoads = 110;
  constexpr unsigned kRiver = 150;
  const Theme& theme = materials.theme();
  if (isOpenWater(cell) && cell.structure == 0) return waterOver(materials, cell, ground);
  VertexColour colour = vertexColour(ground);
  const auto cover = [&](Colour thing, unsigned weight) { colour = blend(colour, vertexColour(thing), weight); };
  cover(theme.woods, kPerPlants * cell.plants);
  cover(theme.fields, kPerFarms * cell.farms);
  cover(theme.houses, kPerBuildings * cell.buildings);
  if (cell.walls != 0 || cell.landmark != 0) cover(theme.colours.stone, kStonework);
  if (cell.roads != 0) cover(theme.colours.road, kRoads);
  if (cell.river != 0) cover(colourOf(waterColour(theme.colours, kRiverColourDepth)), kRiver);
  if (cell.structure != 0) cover(theme.colours.roof, kRoof);
  return colourOf(colour);
}

DistantCellsAverage sampleAround(const Map& map, const TerrainMaterials& materials, Offset cell, int stride) {
  const Offset first{cell.col - (stride / 2), cell.row - (stride / 2)};
  const DistantCellsAverage sample = sampleCells(map, materials, {first, {first.col + stride, first.row + stride}});
  return sample.present ? sample : sampleCells(map, materials, rectOf(cell));
}

/// A low-detail mesh is a grid of squares, `stride` cells wide. This returns the north-west cell of the square that
/// lies `steps` east and south of the square at `at`. The map's easternmost squares may be narrower.
Offset squareBeside(const GridShape& shape, Offset at, Offset steps, int stride) {
  const int squares = (shape.width + stride - 1) / stride;
  const int col = (at.col / stride) + steps.col;
  return {(shape.wrap ? (col + squares) % squares : col) * stride, at.row + (steps.row * stride)};
}

Vertex coarseVertex(const Map& map, const TerrainMaterials& materials, Offset at, int stride, glm::vec2 origin) {
  const GridShape& shape = map.grid.shape();
  Offset cell = clamped(at, shape.bounds());
  glm::vec2 point = latticeCentre(shape.layout, cell);
  glm::vec2 outward = glm::vec2(at.col >= shape.width, at.row >= shape.height) - glm::vec2(at.col == 0, at.row == 0);
  if (shape.wrap) {
    outward.x = 0;
    if (at.col >= shape.width) point = latticeCentre(shape.layout, {shape.width, cell.row});
    if (at.col >= shape.width) cell.col = 0;
  }
  // Vertices at the map's edge move out from their cells' centres, so the low-detail mesh is as large as the detailed
  // one.
  point += outward * static_cast<float>(map.style.solidFactor);
  point -= origin;

  // A vertex over a hole in the map takes its colour and elevation from an adjacent square of the low-detail grid.
  DistantCellsAverage sample = sampleAround(map, materials, cell, stride);
  for (const Offset steps : {Offset{-1, 0}, {0, -1}, {-1, -1}}) {
    if (sample.present) break;
    if (const Offset corner = squareBeside(shape, at, steps, stride); shape.contains(corner))
      sample = sampleCells(map, materials, rectOf(corner));
  }

  constexpr float kStepsPerDensity = 20;
  return {{point.x, sample.level, point.y},
          vertexColour(sample.colour, groundOf(static_cast<int>(sample.woods * kStepsPerDensity)))};
}

}  // namespace

DistantCellsAverage sampleCells(const Map& map, const TerrainMaterials& materials, CellRect rect) {
  constexpr int kMostAcross = 4;
  rect = overlap(rect, map.grid.bounds());
  const int cols = std::min(rect.width(), kMostAcross);
  const int rows = std::min(rect.height(), kMostAcross);
  const int colStep = rect.width() / cols;
  const int rowStep = rect.height() / rows;
  const Offset first{rect.begin.col + (colStep / 2), rect.begin.row + (rowStep / 2)};
  glm::ivec4 sum(0);
  int woods = 0;
  int wet = 0;
  int count = 0;
  forEachIn(CellRect{{}, {cols, rows}}, [&](Offset i) {
    const HexCell& cell = map.grid.at({first.col + (i.col * colStep), first.row + (i.row * rowStep)});
    if (cell.absent != 0) return;
    ++count;
    const Colour ground = (*map.palette)[cell.terrain].colour;
    Colour colour = ground;
    if (cell.hasScenery()) {
      const HexCell shown = shownLayers(cell);
      colour = withScenery(materials, ground, shown);
      woods += shown.plants;
    }
    sum += glm::ivec4(colour.r, colour.g, colour.b, surfaceLevel(cell));
    wet += cell.water > 0 ? 1 : 0;
  });
  if (count == 0) return {};
  const glm::vec4 mean = glm::vec4(sum) / static_cast<float>(count);
  const glm::vec<3, std::uint8_t> colour(glm::vec3(mean) + 0.5F);
  return {{colour.r, colour.g, colour.b},
          mean.w - (kWaterDrop * static_cast<float>(wet) / static_cast<float>(count)),
          static_cast<float>(woods) / static_cast<float>(count),
          true};
}

std::size_t buildCoarse(const Map& map, CellRect rect, int stride, Mesh& mesh) {
  const Layout layout = map.grid.layout();
  const int cols = (rect.width() + stride - 1) / stride;
  const int rows = (rect.height() + stride - 1) / stride;
  const auto cellOf = [&](Offset i) {
    return Offset{rect.begin.col + (i.col * stride), rect.begin.row + (i.row * stride)};
  };
  const auto indexOf = [&](int col, int row) { return static_cast<VertexIndex>((row * (cols + 1)) + col); };
  const TerrainMaterials materials(map);
  mesh.origin = meshOrigin(layout, rect);
  forEachIn(CellRect{{}, {cols + 1, rows + 1}},
            [&](Offset i) { mesh.vertices.push_back(coarseVertex(map, materials, cellOf(i), stride, mesh.origin)); });

  const Topology topology = map.grid.topology();
  forEachIn(CellRect{{}, {cols, rows}}, [&](Offset i) {
    if (!topology.exists(cellOf(i))) return;
    const VertexIndex nw = indexOf(i.col, i.row);
    const VertexIndex ne = indexOf(i.col + 1, i.row);
    const VertexIndex sw = indexOf(i.col, i.row + 1);
    const VertexIndex se = indexOf(i.col + 1, i.row + 1);
    // The diagonal that splits each quad alternates by line. At a stride of 1 it then joins neighbouring cells, and at
    // larger strides it avoids a visible grain.
    if (shiftOf(layout, layout.pointy() ? i.row : i.col) == 1) {
      mesh.indices.insert(mesh.indices.end(), {nw, sw, se, nw, se, ne});
    } else {
      mesh.indices.insert(mesh.indices.end(), {nw, sw, ne, ne, sw, se});
    }
  });
  const std::size_t groundIndices = mesh.indices.size();

  if (topology.inland(grown(rect, stride - 1))) return groundIndices;
  forEachIn(CellRect{{}, {cols, rows}}, [&](Offset i) {
    // A grid square's sides are listed clockwise from the north side. Side i runs from corner i to corner i + 1.
    constexpr std::array<Offset, 4> kSides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    constexpr std::array<Offset, 5> kCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    const auto corner = [&](std::size_t k) {
      return Vertex(mesh.vertices[indexOf(i.col + kCorners[k].col, i.row + kCorners[k].row)]);
    };
    for (std::size_t side = 0; side < kSides.size() && topology.exists(cellOf(i)); ++side) {
      if (!topology.exists(squareBeside(map.grid.shape(), cellOf(i), kSides[side], stride)))
        addSkirtWall(corner(side), corner(side + 1), mesh);
    }
  });
  return groundIndices;
}

}  // namespace hexmap
