#include "mesh/landscape/water.h"

#include "map/landscape.h"

namespace hexmap {
namespace {

constexpr Colour kIce = rgb(0xcfe7f3);

bool isWet(const SceneryMesherCell& site) { return site.cell.water > 0; }
float surfaceOf(const SceneryMesherCell& site) { return static_cast<float>(surfaceLevel(site.cell)) - kWaterDrop; }
float bedOf(const SceneryMesherCell& site) { return site.rim[0].position.y; }

Vertex atHeight(const Vertex& place, float height, const WaterVertexData& data) {
  return {{place.position.x, height, place.position.z}, packed(data)};
}

/// Returns the lake surface's vertex at corner `k` of the cell `site`, where it meets the cells `other` and `third`.
/// Over a dry cell the surface stays level with the highest adjacent water, and so runs into the slope. If the dry cell
/// is lower, the surface comes down to the ground.
Vertex waterAt(const SceneryMesherCell& site, int k, const SceneryMesherCell& other, const SceneryMesherCell& third) {
  if (isWet(site))
    return atHeight(site.corner(k), surfaceOf(site), {surfaceOf(site) - bedOf(site), site.frozen ? 1.0F : 0});
  const SceneryMesherCell& wet =
      !isWet(third) || (isWet(other) && surfaceOf(other) >= surfaceOf(third)) ? other : third;
  return atHeight(site.corner(k), std::min(bedOf(site), surfaceOf(wet)),
                  {site.fog ? surfaceOf(wet) - bedOf(wet) : 0, wet.frozen ? 1.0F : 0});
}

/// Returns the lake surface's vertices over the three cells that meet at corner `k` of `site`, clockwise from `site`.
std::array<Vertex, 3> waterAround(const SceneryMesherArea& patch, const SceneryMesherCell& site, int k) {
  const std::array<const SceneryMesherCell*, 3> cells{&site, &patch.next(site, k - 1), &patch.next(site, k)};
  const auto over = [&](int i) { return waterAt(*cells[i], k + (2 * i), *cells[(i + 1) % 3], *cells[(i + 2) % 3]); };
  return {over(0), over(1), over(2)};
}

/// Appends the vertical side of the water at the map's edge, from the surface down to the ground. `from` to `to` runs
/// clockwise around the map.
void addRimFace(Vertex from, float fromGround, Vertex to, float toGround, Mesh& mesh) {
  const float fromDepth = from.position.y - fromGround;
  const float toDepth = to.position.y - toGround;
  // The vertical side of the water at the map's edge stops where the ground rises above the water.
  if (std::min(fromDepth, toDepth) < 0) {
    const Vertex shore =
        pointBetween(from, to, blendWeights(fromDepth / (fromDepth - toDepth), fromDepth / (fromDepth - toDepth)));
    (fromDepth < 0 ? from : to) = shore;
  }
  // The vertical side of the water at the map's edge is coloured as if it were this many elevation levels deeper.
  constexpr float kExtraDepth = 1.5F;
  const auto under = [](const Vertex& top, float depth) {
    return atHeight(top, top.position.y - std::max(depth, 0.0F),
                    {.depth = kExtraDepth + std::max(depth, 0.0F), .side = true});
  };
  addPolygon(mesh, {under(from, 0), under(to, 0), under(to, toDepth), under(from, fromDepth)});
}

void addRimFaces(const SceneryMesherArea& patch, const SceneryMesherCell& site, Mesh& mesh) {
  for (int direction = 0; direction < kDirections; ++direction) {
    if (patch.next(site, direction).onMap) continue;
    const SceneryMesherCell& beyond = patch.next(site, direction + 1);
    if (!isWet(site) && !isWet(beyond)) continue;
    const std::array<Vertex, 3> end = waterAround(patch, site, direction + 1);
    if (isWet(site)) addRimFace(waterAt(site, direction, site, site), bedOf(site), end[0], bedOf(site), mesh);
    if (beyond.onMap) addRimFace(end[0], bedOf(site), end[2], bedOf(beyond), mesh);
  }
}

}  // namespace

VertexColour packed(const WaterVertexData& data) {
  const auto byte = [](float value) { return static_cast<VertexColour>(std::clamp(value, 0.0F, 255.0F)); };
  return byte(data.depth * WaterVertexData::kStepsPerLevel) | (byte(data.along * 255) << 8U) |
         (byte((data.across + 1) * 127.5F) << 16U) | (data.side ? 255U << 24U : 0);
}

VertexColour waterColour(const ThemeColours& colours, float depth) {
  constexpr float kHalfDeepLevels = 1.5F;
  constexpr float kLeastOpacity = 0.5F;
  constexpr float kOpacityOfDepth = 0.8F;
  const float deepness = std::max(depth, 0.0F) / (std::max(depth, 0.0F) + kHalfDeepLevels);
  const VertexColour colour =
      blend(vertexColour(colours.shallows), vertexColour(colours.water), static_cast<unsigned>(256 * deepness));
  return (colour & 0xffffffU) |
         (static_cast<VertexColour>(255 * std::min(kLeastOpacity + (kOpacityOfDepth * deepness), 1.0F)) << 24U);
}

Colour waterOver(const TerrainMaterials& materials, const HexCell& cell, Colour bed) {
  if (isFrozen(materials, cell)) return kIce;
  const VertexColour water = waterColour(
      materials.theme().colours, std::min(static_cast<float>(cell.water), WaterVertexData::kDeepest) - kWaterDrop);
  return colourOf(blend(vertexColour(bed), water, water >> 24U));
}

void colourWater(const ThemeColours& colours, Mesh& mesh, int lakeIndices) {
  const std::size_t lakeVertices =
      lakeIndices == 0 ? 0 : 1 + std::ranges::max(std::span(mesh.indices).first(lakeIndices));
  for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
    VertexColour& colour = mesh.vertices[i].colour;
    const bool frozen = i < lakeVertices && colourOf(colour).g > 127;
    colour = frozen ? vertexColour(kIce)
                    : waterColour(colours, static_cast<float>(colour & 255U) / WaterVertexData::kStepsPerLevel);
  }
}

void addLake(const SceneryMesherArea& patch, const SceneryMesherCell& site, Mesh& mesh) {
  std::array<const SceneryMesherCell*, kDirections> around{};
  for (int d = 0; d < kDirections; ++d) around[d] = &patch.next(site, d);
  if (!std::ranges::all_of(around, &SceneryMesherCell::onMap)) addRimFaces(patch, site, mesh);
  if (!isWet(site) && !isWet(*around[0]) && !isWet(*around[1]) && !isWet(*around[2])) return;

  // This table caches the index of the water vertex over each of the three cells at each hex corner, or -1 if it is not
  // made yet.
  std::array<std::array<int, 3>, kDirections> made{};
  for (std::array<int, 3>& corner : made) corner.fill(-1);
  const auto over = [&](int k, int top) {
    if (made[k][top] < 0) {
      made[k][top] = static_cast<int>(mesh.vertices.size());
      const std::array<const SceneryMesherCell*, 3> cells{&site, around[turned(k, -1)], around[k]};
      mesh.vertices.push_back(waterAt(*cells[top], k + (2 * top), *cells[(top + 1) % 3], *cells[(top + 2) % 3]));
    }
    return static_cast<VertexIndex>(made[k][top]);
  };
  const auto addFan = [&](std::initializer_list<VertexIndex> corners) {
    for (const VertexIndex* last = corners.begin() + 2; last != corners.end(); ++last) {
      for (const VertexIndex index : {*corners.begin(), last[-1], *last}) mesh.indices.push_back(index);
    }
  };
  if (isWet(site)) addFan({over(5, 0), over(4, 0), over(3, 0), over(2, 0), over(1, 0), over(0, 0)});
  for (int d = 0; d < kOwnedEdges; ++d) {
    if (!around[d]->onMap) continue;
    const bool wetConnector = isWet(site) || isWet(*around[d]);
    if (wetConnector) addFan({over(d, 0), over(d + 1, 0), over(d + 1, 1), over(d, 2)});
    if (d > 0 && around[d - 1]->onMap && (wetConnector || isWet(*around[d - 1])))
      addFan({over(d, 0), over(d, 2), over(d, 1)});
  }
}

}  // namespace hexmap
