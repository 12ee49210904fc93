#include "exchange/pictures/foundry_scene.h"

#include <fmt/format.h>

#include "format/json_text.h"
#include "map/landscape.h"
#include "map/reframe.h"
#include "plan/edges.h"
#include "plan/sight_obstacles.h"

namespace hexmap {
namespace {

// Foundry's numbers. A limited wall can be seen past, but two cannot.
constexpr int kLimited = 10;
constexpr int kNormal = 20;

/// The first stable build of Foundry 12. Foundry refuses a scene from a newer build than its own, and migrates one from
/// an older build.
constexpr std::string_view kFoundryBuild = "12.324";

/// A town wall is higher than anyone's eyes in Foundry, since players there expect a wall to block their view.
constexpr double kFoundryTownWallHeight = HUGE_VAL;

/// A wall in a Foundry scene. It runs clockwise along a part of one edge of a cell.
struct FoundryWall {
  Offset cell;
  int direction;
  int sight = 0;
  int move = 0;
  bool fromOutside = false;  ///< The wall has no effect on tokens on the cell's side of it.
  bool door = false;
  EdgeSpan span{0, 1};
};

/// An opening that a road passes through is a door. A gap for a river alone lets sight through, but no token.
void addBarrier(const Map& map, Offset at, int direction, const EdgePlan& edge, std::vector<FoundryWall>& walls) {
  const SightHeights heights = sightHeightsOf(map.rules, kFoundryTownWallHeight);
  const int sight = heights.blocks(heights.townWalls) ? kNormal : 0;
  const bool door = edge.way != nullptr;
  edge.barrier.forEachClosedPart(
      [&](EdgeSpan part) { walls.push_back({at, direction, sight, kNormal, false, false, part}); });
  if (edge.barrier.opening.width() > 0)
    walls.push_back({at, direction, door ? sight : 0, kNormal, false, door, edge.barrier.opening});
}

void addWallsAt(const Map& map, const LocatedCell& own, const LocatedCell& beyond, int direction,
                std::vector<FoundryWall>& walls) {
  const SightHeights heights = sightHeightsOf(map.rules);
  const HexCell& cell = own.cell;
  const HexCell& next = beyond.cell;
  if (cell.structure > 0 && next.structure == 0) {
    const double height = sightObstacleIn(cell, heights).top - std::min(surfaceLevel(cell), surfaceLevel(next));
    walls.push_back({own.at, direction, heights.blocks(height) ? kNormal : 0, kNormal});
  }
  if (cell.structure + next.structure > 0) return;
  const EdgePlan edge = planEdge(map.grid, own, beyond, direction);
  // A token below sees over one rise that is no higher than its eyes, but not over two.
  if (const int rise = surfaceLevel(cell) - surfaceLevel(next); rise > 0 && !edge.deck)
    walls.push_back({own.at, direction, heights.blocks(rise) ? kNormal : kLimited, 0, true});
  const auto isWooded = [&](const HexCell& each) {
    return heights.blocks(sightObstacleIn(each, heights).top - surfaceLevel(each));
  };
  if (isWooded(cell) && !isWooded(next)) walls.push_back({own.at, direction, kLimited});
  if (cell.walls != 0) addBarrier(map, own.at, direction, edge, walls);
}

/// Stops soon after the limit.
std::vector<FoundryWall> wallsOf(const Export& what, FoundryWalls kinds) {
  const Map& map = what.map;
  std::vector<FoundryWall> walls;
  if (kinds == FoundryWalls::kNone) return walls;
  forEachIn(what.region, [&](Offset at) {
    if (!what.holds(at) || isFog(map, map.grid.at(at)) || walls.size() > kMostFoundryWalls) return;
    const std::ptrdiff_t before = std::ssize(walls);
    map.grid.topology().forEachNeighbour(at, [&](int direction, Offset next) {
      if (what.holds(next) && !isFog(map, map.grid.at(next)))
        addWallsAt(map, locatedCell(map, at), locatedCell(map, next), direction, walls);
    });
    // Only what is built blocks moves.
    if (kinds == FoundryWalls::kBuilt)
      walls.erase(std::ranges::remove(walls.begin() + before, walls.end(), 0, &FoundryWall::move).begin(), walls.end());
  });
  return walls;
}

}  // namespace

FoundryWalls foundryWallsFor(const Export& what) {
  if (wallsOf(what, FoundryWalls::kAll).size() <= kMostFoundryWalls) return FoundryWalls::kAll;
  const std::size_t built = wallsOf(what, FoundryWalls::kBuilt).size();
  return built > 0 && built <= kMostFoundryWalls ? FoundryWalls::kBuilt : FoundryWalls::kNone;
}

std::string foundryScene(const Export& what, const PictureFrame& frame, const Path& picture) {
  const Layout layout = what.map.grid.layout();
  const FoundryWalls kinds = foundryWallsFor(what);
  std::vector<std::string> lines;
  for (const FoundryWall& wall : wallsOf(what, kinds)) {
    const auto endAt = [&](double share) {
      const auto corner = [&](int k) { return glm::dvec2(latticeCorners(layout)[turned(wall.direction, k)]); };
      // The point is found in lattice units first, so that two walls that meet are rounded alike.
      const glm::dvec2 place = glm::dvec2(latticeCentre(layout, wall.cell)) + glm::mix(corner(0), corner(1), share);
      const glm::dvec2 pixel = frame.pixelOf(place * latticeUnit(layout));
      return fmt::format("{}, {}", std::lround(pixel.x), std::lround(pixel.y));
    };
    lines.push_back(fmt::format(R"(
    {{"c": [{0}, {1}], "sight": {2}, "light": {2}, "sound": 0, "move": {3}, "dir": {4:d}, "door": {5:d}, "ds": {5:d}}})",
                                endAt(wall.span.from), endAt(wall.span.to), wall.sight, wall.move, wall.fromOutside,
                                wall.door));
  }
  const MapScale scale = what.map.scale.hex > 0 ? what.map.scale : MapScale{1, "hex"};
  return fmt::format(R"({{
  "name": {}, "width": {}, "height": {}, "padding": 0,
  "background": {{"src": {}, "offsetX": 0, "offsetY": 0}},
  "grid": {{"type": {}, "size": {}, "distance": {}, "units": {}}},
  "tokenVision": {}, "environment": {{"globalLight": {{"enabled": true}}}},
  "_stats": {{"coreVersion": "{}"}},
  "walls": [{}
  ]
}}
)",
                     jsonString(asUtf8(picture.stem().string())), frame.size.width, frame.size.height,
                     jsonString(asUtf8(picture.filename().string())),
                     foundryGridType(shapeThrough(layout, what.region).layout), frame.hexPixels, numberJson(scale.hex),
                     jsonString(scale.unit), kinds != FoundryWalls::kNone, kFoundryBuild, fmt::join(lines, ","));
}

}  // namespace hexmap
