#include "map/builtin.h"

#include <cmath>

#include <glm/gtc/noise.hpp>

#include "hex/plane.h"
#include "map/grid_edit.h"

namespace hexmap {
namespace {

/// The entries of the default palette.
enum Temperate : std::uint8_t { kGrass, kMeadow, kForest, kSand, kEarth, kRock, kSnow, kShallows, kSea };

/// A hill of height 1 at `summit` that has all but gone at twice `reach` from it.
double hill(glm::dvec2 point, glm::dvec2 summit, double reach) {
  return std::exp(-std::pow(glm::distance(point, summit) / reach, 2));
}

/// `point` runs from -1 to 1 across the map.
HexCell islandCell(glm::dvec2 point) {
  const double height = (3.5 * hill(point, {0, 0}, 0.72)) + (7.2 * hill(point, {-0.2, -0.27}, 0.3)) +
                        (3.4 * hill(point, {0.42, -0.12}, 0.2)) + (2.2 * hill(point, {-0.52, 0.42}, 0.2)) +
                        (3.0 * hill(point, {0.72, 0.62}, 0.15)) - (2.6 * hill(point, {0.1, 0.58}, 0.24)) +
                        (0.55 * glm::simplex(point * 2.9)) - 0.85;
  const double moisture = glm::simplex((point * 2.3) + 7.0);
  HexCell cell;
  cell.setLevel(std::max(0, static_cast<int>(std::lround(height))));
  switch (cell.level()) {
    case 0: cell.terrain = height > -0.2 ? kShallows : kSea; break;
    case 1: cell.terrain = height < 1.1 ? kSand : kMeadow; break;
    case 2:
    case 3: cell.terrain = moisture > 0.25 ? kForest : kGrass; break;
    case 4: cell.terrain = kForest; break;
    case 5: cell.terrain = kEarth; break;
    case 6:
    case 7: cell.terrain = kRock; break;
    default: cell.terrain = kSnow;
  }
  return cell;
}

}  // namespace

std::vector<NamedPalette> builtinPalettes() {
  return {
      {"Temperate",
       {{"grass", rgb(0x7fb052)},
        {"meadow", rgb(0xb0c464)},
        {"forest", rgb(0x447f48)},
        {"sand", rgb(0xe6d29a)},
        {"earth", rgb(0xa17c56)},
        {"rock", rgb(0x8f8b88)},
        {"snow", rgb(0xf2f4f7)},
        {"shallows", rgb(0x62b8c7)},
        {"sea", rgb(0x3a86b4)}}},
      {"Desert",
       {{"dunes", rgb(0xe5c185)},
        {"ochre", rgb(0xd39a55)},
        {"red rock", rgb(0xb5623f)},
        {"canyon", rgb(0x7f4a3a)},
        {"salt flat", rgb(0xf1e9d8)},
        {"scrub", rgb(0xa5a464)},
        {"palms", rgb(0x55904f)},
        {"oasis", rgb(0x3fa9b0)},
        {"basalt", rgb(0x564e52)}}},
      {"Arctic",
       {{"snow", rgb(0xeef3f7)},
        {"ice", rgb(0xb4dbe8)},
        {"tundra", rgb(0xa3a582)},
        {"heath", rgb(0x927068)},
        {"taiga", rgb(0x3d6657)},
        {"scree", rgb(0x939ba5)},
        {"slate", rgb(0x566070)},
        {"fjord", rgb(0x2f6386)},
        {"lava", rgb(0xe2602c)}}},
  };
}

Map blankMap(GridShape shape) { return {HexGrid(shape), builtinPalettes().front().palette}; }

Map welcomeMap() {
  const GridShape shape{27, 23};
  const glm::dvec2 half = cellCentre(shape.layout, shape.bounds().middle());
  Map map = blankMap(shape);
  map.grid = makeGrid(shape, [&](Offset cell) { return islandCell((cellCentre(shape.layout, cell) / half) - 1.0); });
  return map;
}

}  // namespace hexmap
