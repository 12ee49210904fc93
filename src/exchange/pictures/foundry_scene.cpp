#include "exchange/pictures/foundry_scene.h"

#include "art/json_tree.h"
#include "map/landscape.h"
#include "map/reframe.h"
#include "plan/edges.h"
#include "plan/sight_obstacles.h"

namespace hexmap {
namespace {

// These are Foundry's numbers for how much a wall blocks. Tokens see past one limited wall, but not past two.
constexpr int kLimited = 10;
constexpr int kNormal = 20;

/// Exported Foundry VTT scenes state this version, the first stable build of Foundry 12. Foundry refuses a scene from a
/// newer build than its own, and migrates one from an older build.
constexpr std::string_view kFoundryBuild = "12.324";

/// A Foundry VTT export treats town walls as infinitely high, since players there expect a wall to block their view.
constexpr double kFoundryTownWallHeight = HUGE_VAL;

/// A wall in a Foundry scene. It runs clockwise along a part of one edge of a cell.
struct FoundryWall {
  Offset cell;
  int direction;
  int sight = 0;
  int move = 0;
  bool fromOutside = false;  ///< Whether the Foundry wall is one-way, with no effect on tokens on the side of `cell`.
  bool door = false;
  EdgeSpan span{0, 1};
};

/// Adds the Foundry walls for a town wall on one hex edge. An opening for a road becomes a door. An opening for a river
/// alone lets sight through, but no token.
void addBarrier(const Map& map, Offset at, int direction, const EdgePlan& edge, std::vector<FoundryWall>& walls) {
  const SightHeights heights = sightHeightsOf(map.rules, kFoundryTownWallHeight);
  const int sight = heights.blocks(heights.townWalls) ? kNormal : 0;
  const bool door = edge.way != nullptr;
  edge.barrier.forEachClosedPart(
      [&](EdgeSpan part) { walls.push_back({at, direction, sight, kNormal, false, false, part}); });
  if (edge.barrier.opening.width() > 0)
    walls.push_back({at, direction, door ? sight : 0, kNormal, false, door, edge.barrier.opening});
}

void addWallsAt(const Map& map, const CellWithPosition& own, const CellWithPosition& beyond, int direction,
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
  // A step up in the ground becomes a one-way Foundry wall. A token on the low side sees over one step that is no
  // higher than its eyes, but not over two.
  if (const int rise = surfaceLevel(cell) - surfaceLevel(next); rise > 0 && !edge.deck)
    walls.push_back({own.at, direction, heights.blocks(rise) ? kNormal : kLimited, 0, true});
  const auto isWooded = [&](const HexCell& each) {
    return heights.blocks(sightObstacleIn(each, heights).top - surfaceLevel(each));
  };
  if (isWooded(cell) && !isWooded(next)) walls.push_back({own.at, direction, kLimited});
  if (cell.walls != 0) addBarrier(map, own.at, direction, edge, walls);
}

/// Returns the Foundry walls for the exported cells. The search stops soon after it has found more than
/// `kMostFoundryWalls`.
std::vector<FoundryWall> wallsOf(const ExportRequest& what, FoundryWallDetail kinds) {
  const Map& map = what.map;
  std::vector<FoundryWall> walls;
  if (kinds == FoundryWallDetail::kNone) return walls;
  forEachIn(what.region, [&](Offset at) {
    if (!what.holds(at) || isFog(map, map.grid.at(at)) || walls.size() > kMostFoundryWalls) return;
    const std::ptrdiff_t before = std::ssize(walls);
    map.grid.topology().forEachNeighbour(at, [&](int direction, Offset next) {
      if (what.holds(next) && !isFog(map, map.grid.at(next)))
        addWallsAt(map, locatedCell(map, at), locatedCell(map, next), direction, walls);
    });
    // The Foundry walls of buildings and towns are recognised by being the only ones that block movement.
    if (kinds == FoundryWallDetail::kBuilt)
      walls.erase(std::ranges::remove(walls.begin() + before, walls.end(), 0, &FoundryWall::move).begin(), walls.end());
  });
  return walls;
}

}  // namespace

FoundryWallDetail foundryWallsFor(const ExportRequest& what) {
  if (wallsOf(what, FoundryWallDetail::kAll).size() <= kMostFoundryWalls) return FoundryWallDetail::kAll;
  const std::size_t built = wallsOf(what, FoundryWallDetail::kBuilt).size();
  return built > 0 && built <= kMostFoundryWalls ? FoundryWallDetail::kBuilt : FoundryWallDetail::kNone;
}

std::string foundryScene(const ExportRequest& what, const PictureScaleAndOrigin& frame, const Path& picture) {
  const Layout layout = what.map.grid.layout();
  const FoundryWallDetail kinds = foundryWallsFor(what);
  Json walls = Json::array();
  for (const FoundryWall& wall : wallsOf(what, kinds)) {
    const auto endAt = [&](double share) {
      const auto corner = [&](int k) { return glm::dvec2(latticeCorners(layout)[turned(wall.direction, k)]); };
      // A wall's end point is computed in the hex grid's lattice units before it is converted to pixels, so that two
      // walls that meet are rounded to the same pixel.
      const glm::dvec2 place = glm::dvec2(latticeCentre(layout, wall.cell)) + glm::mix(corner(0), corner(1), share);
      return glm::ivec2(glm::round(frame.pixelOf(place * latticeUnit(layout))));
    };
    const glm::ivec2 from = endAt(wall.span.from);
    const glm::ivec2 to = endAt(wall.span.to);
    walls.push_back({{"c", {from.x, from.y, to.x, to.y}},
                     {"sight", wall.sight},
                     {"light", wall.sight},
                     {"sound", 0},
                     {"move", wall.move},
                     {"dir", wall.fromOutside ? 1 : 0},
                     {"door", wall.door ? 1 : 0},
                     {"ds", wall.door ? 1 : 0}});
  }
  const MapScale scale = what.map.scale.hex > 0 ? what.map.scale : MapScale{1, "hex"};
  const Json scene{{"name", asUtf8(picture.stem().string())},
                   {"width", frame.size.width},
                   {"height", frame.size.height},
                   {"padding", 0},
                   {"background", {{"src", asUtf8(picture.filename().string())}, {"offsetX", 0}, {"offsetY", 0}}},
                   {"grid",
                    {{"type", foundryGridType(shapeThrough(layout, what.region).layout)},
                     {"size", frame.hexPixels},
                     {"distance", scale.hex},
                     {"units", scale.unit}}},
                   {"tokenVision", kinds != FoundryWallDetail::kNone},
                   {"environment", {{"globalLight", {{"enabled", true}}}}},
                   {"_stats", {{"coreVersion", kFoundryBuild}}},
                   {"walls", std::move(walls)}};
  return jsonText(scene, JsonLineLayout::kOutline) + "\n";
}

}  // namespace hexmap
