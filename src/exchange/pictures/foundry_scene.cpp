#include "exchange/pictures/foundry_scene.h"

#include <fmt/format.h>

#include "format/json_text.h"
#include "map/landscape.h"
#include "map/reframe.h"

namespace hexmap {
namespace {

// Foundry's numbers. A limited wall can be seen past, but two cannot.
constexpr int kLimited = 10;
constexpr int kNormal = 20;

/// The first stable build of Foundry 12. Foundry refuses a scene from a newer build than its own, and migrates one from
/// an older build.
constexpr std::string_view kFoundryBuild = "12.324";

/// Along an edge of a cell, clockwise.
struct FoundryWall {
  Offset cell;
  int direction;
  int sight = 0;
  int move = 0;
  bool fromOutside = false;  ///< It has no effect on those on the cell's side.
  bool door = false;
};

void addWallsAt(const Map& map, Offset at, int direction, const HexCell& next, std::vector<FoundryWall>& walls) {
  const HexCell& cell = map.grid.at(at);
  const int rise = surfaceLevel(cell) - surfaceLevel(next);
  const bool road = hasEdge(cell.roads, direction);
  const bool spanned = road && cell.bridge + next.bridge > 0;
  const auto wooded = [&](const HexCell& each) {
    return each.plants >= 2 && each.water + each.structure == 0 && map.rules.treeHeight > map.rules.eye;
  };
  if (cell.structure > 0 && next.structure == 0) walls.push_back({at, direction, kNormal, kNormal});
  if (cell.structure + next.structure > 0) return;
  // Those below see over one rise that is no higher than their eyes, and not over two.
  if (rise > 0 && !spanned) walls.push_back({at, direction, rise > map.rules.eye ? kNormal : kLimited, 0, true});
  if (wooded(cell) && !wooded(next)) walls.push_back({at, direction, kLimited});
  if (cell.walls > next.walls && cell.water + next.water == 0)
    walls.push_back({at, direction, kNormal, kNormal, false, road});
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
      if (what.holds(next) && !isFog(map, map.grid.at(next))) addWallsAt(map, at, direction, map.grid.at(next), walls);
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
    const auto endAt = [&](int k) {
      // In lattice units first, so that two walls that meet round alike.
      const glm::dvec2 place(latticeCentre(layout, wall.cell) + latticeCorners(layout)[turned(wall.direction, k)]);
      const glm::dvec2 pixel = frame.pixelOf(place * latticeUnit(layout));
      return fmt::format("{}, {}", std::lround(pixel.x), std::lround(pixel.y));
    };
    lines.push_back(fmt::format(R"(
    {{"c": [{0}, {1}], "sight": {2}, "light": {2}, "sound": 0, "move": {3}, "dir": {4:d}, "door": {5:d}, "ds": {5:d}}})",
                                endAt(0), endAt(1), wall.sight, wall.move, wall.fromOutside, wall.door));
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
