#include <set>
#include <tuple>

#include <gmock/gmock.h>

#include "hex/coords.h"
#include "hex/transform.h"
#include "map/builtin.h"
#include "map/cell_rect.h"
#include "map/cell_set.h"
#include "map/grid_edit.h"
#include "map/map.h"
#include "mesh/lod/tile.h"
#include "mesh/mesh.h"
#include "mesh/parts.h"
#include "support/maps.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

/// In the units of vertices, which are exact, and with x in the first lap.
using Place = std::array<double, 3>;

/// Triangles welded by their corners' places.
struct Welded {
  explicit Welded(const Map& of) : map(of) {}

  void add(const Mesh& mesh, std::size_t first, std::size_t end) {
    const GridShape& shape = map.grid.shape();
    for (std::size_t i = first; i < end; i += 3) {
      std::array<glm::dvec3, 3> corners{};
      std::array<Place, 3> places{};
      for (int k = 0; k < 3; ++k) {
        const glm::dvec3 p = corners[k] = placed(mesh, mesh.vertices[mesh.indices[i + k]], kBottomless);
        places[k] = {shape.wrap ? glm::mod(p.x, 1.0 * shape.width * latticePitch(shape.layout).x) : p.x, p.y, p.z};
        vertices.insert(places[k]);
      }
      // On the narrowest maps, two edges can join the same places in opposite ways round.
      for (int k = 0; k < 3; ++k) ++edges[{places[k], places[(k + 1) % 3], corners[(k + 1) % 3].x - corners[k].x}];
      ++faces;
      facingUp += glm::cross(corners[1] - corners[0], corners[2] - corners[0]).y > 0 ? 1 : 0;
    }
  }

  [[nodiscard]] int open(bool aboveBase) const {
    return static_cast<int>(std::ranges::count_if(edges, [&](const auto& entry) {
      const auto& [from, to, east] = entry.first;
      return !edges.contains({to, from, -east}) && (!aboveBase || from[1] > kBottomless || to[1] > kBottomless);
    }));
  }
  [[nodiscard]] bool overlaps() const {
    return std::ranges::any_of(edges, [](const auto& entry) { return entry.second > 1; });
  }
  [[nodiscard]] int euler() const {
    return static_cast<int>(vertices.size() - ((edges.size() + open(false)) / 2) + faces);
  }

  const Map& map;
  std::set<Place> vertices;
  std::map<std::tuple<Place, Place, double>, int> edges;
  int faces = 0;
  int facingUp = 0;
};

/// Cells, less pairs of neighbours, plus threes: the islands less the holes.
int eulerOfCells(const HexGrid& grid) {
  const GridShape& shape = grid.shape();
  const auto exists = [&](Offset cell) {
    if (shape.wrap) cell.col = (cell.col + shape.width) % shape.width;
    return shape.contains(cell) && grid.at(cell).absent == 0;
  };
  int euler = 0;
  forEachIn(grid.bounds(), [&](Offset cell) {
    if (!exists(cell)) return;
    const auto next = [&](int direction) { return exists(neighbour(shape.layout, cell, direction)) ? 1 : 0; };
    euler += 1 - next(0) - next(1) - next(2) + (next(0) * next(1)) + (next(1) * next(2));
  });
  return euler;
}

TEST(Shapes, AnyShapeWithOrWithoutWrapMeshesWithoutACrack) {
  int wrapped = 0;
  forRandomCases(120, [&](Random& random) {
    const Map map = withRandomShape(randomMap(random, 21), random);
    wrapped += map.grid.shape().wrap ? 1 : 0;
    const auto addPart = [&](ExportMeshKind part, Welded& welded) {
      for (const CellRect piece : piecesOf(map.grid.bounds(), kChunkSide)) {
        for (const Mesh& mesh : buildPart(map, piece, part)) welded.add(mesh, 0, mesh.indices.size());
      }
    };
    Welded solid(map);
    addPart(ExportMeshKind::kTerrain, solid);
    CLAIM(solid.facingUp == solid.faces);
    CLAIM(solid.euler() == eulerOfCells(map.grid));
    addPart(ExportMeshKind::kSkirt, solid);
    CLAIM(solid.open(true) == 0);
    CLAIM(!solid.overlaps());
  });
  EXPECT_GT(wrapped, 25);
}

TEST(Shapes, TheFarViewIsClosedAtEveryLevelToo) {
  forRandomCases(30, [](Random& random) {
    const Map map = withRandomShape(randomTerrain(random, 90), random);
    const GridShape& shape = map.grid.shape();
    for (LodTile model{LodTile::kFirstCoarse}; model.level <= rootTile(shape).level; ++model.level) {
      Welded solid(map);
      forEachIn(blocksOf(shape.bounds(), model.side()), [&](Offset place) {
        const LodTileMesh tile = buildTile(map, {model.level, place});
        solid.add(tile.mesh, 0, static_cast<int>(tile.mesh.indices.size()));
      });
      CLAIM(solid.open(true) == 0);
    }
  });
}

TEST(Shapes, WaterAndPropsAreBuiltOnlyWhereCellsExist) {
  forRandomCases(30, [](Random& random) {
    const Map map = withRandomShape(randomMap(random, 16), random);
    Map emptied = map;
    emptied.grid = changeCells(map.grid, CellSet(map.grid.bounds()), [](Offset, HexCell& cell) {
      if (cell.absent != 0) cell = {.absent = 1};
    });
    CLAIM(buildTile(map, {}) == buildTile(emptied, {}));
  });
}

TEST(Shapes, HexagonAndCircleBoardsHaveAllTwelveSymmetries) {
  for (const Layout layout : kLayouts) {
    for (const int radius : {0, 1, 6, 7}) {
      const int side = sideForRadius(radius);
      const HexGrid hexagon = blankMap({side, side, layout}, MapOutline::kHexagon).grid;
      EXPECT_EQ(existing(hexagon, CellSet(hexagon.bounds())).size(), 1 + (3 * radius * (radius + 1)));

      const HexGrid circle = blankMap({side + 9, side + 8, layout}, MapOutline::kCircle).grid;
      const CellSet cells = existing(circle, CellSet(circle.bounds()));
      const Axial middle = toAxial(layout, circle.bounds().middle());
      EXPECT_GT(cells.size(), side * side * 0.6);
      forEachIn(cells, [&](Offset cell) {
        for (const HexTransform transform : {HexTransform{1}, HexTransform{0, true}})
          EXPECT_TRUE(circle.topology().find(middle + transformed(toAxial(layout, cell) - middle, transform)));
      });
    }
  }
}

}  // namespace
}  // namespace hexmap::test
