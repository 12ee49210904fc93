#include "mesh/props/props.h"

// A town wall runs along the boundary between two cells, from one hex corner to the next. Each segment is level, and a
// post or a tower at each corner hides the step to the next segment.

namespace hexmap {
namespace {

// The stone footing under a town wall or a tower goes down this many elevation levels.
constexpr float kFootingOnLevelGround = 0.15F;
constexpr float kFootingOnSlope = 0.8F;
constexpr float kFootingAtCorner = 1.15F;

float heightBetween(const SceneryMesherCell& a, const SceneryMesherCell& b) {
  return (a.rim[0].position.y + b.rim[0].position.y) / 2;
}

glm::vec3 middleOfCorner(const SceneryMesherArea& patch, const SceneryMesherCell& site, int k, float height) {
  glm::vec3 sum = site.corner(k).position;
  float count = 1;
  for (const int side : {0, 1}) {
    if (const SceneryMesherCell& other = patch.next(site, k - 1 + side); other.onMap) {
      sum += other.corner(k + 2 + (2 * side)).position;
      ++count;
    }
  }
  return {sum.x / count, height, sum.z / count};
}

/// Appends a wall or tower `prop`, and a stone footing under it that is `levels` elevation levels deep.
void addWithFooting(const SceneryMesherArea& patch, const Prop& prop, float levels, Props& props) {
  constexpr float kInset = 0.8F;
  const ModelGeometry& above = *patch.theme().models[prop.model].geometry;
  const glm::vec3 size = glm::max(above.max - above.min, kSmallestModelSide);
  const glm::vec3 middle = formOf(prop, 1) * ((above.min + above.max) / 2.0F);
  const glm::vec2 unit(latticeUnit(patch.map().grid.layout()));
  props.push_back(prop);
  props.push_back({.position = prop.position + glm::vec3(middle.x / unit.x, -levels, middle.z / unit.y),
                   .axis = prop.axis * (size.x * (size.x > 2 * size.z ? 1 : kInset)),
                   .depth = prop.depth * size.z * (size.z > 2 * size.x ? 1 : kInset),
                   .height = levels,
                   .inLevels = true,
                   .model = patch.theme().footing});
}

void addWall(const SceneryMesherArea& patch, const SceneryMesherCell& site, int d, const HexEdgeBarrier& wall,
             Props& props) {
  const SceneryMesherCell& next = patch.next(site, d);
  const GeometryStyle& style = patch.map().style;
  const std::optional<ModelId> model =
      modelIn(patch.materialOf(site.cell.walls != 0 ? site : next),
              wall.gate ? ThemeModelRole::kGate : ThemeModelRole::kWall, patternAt(style, site.at, d, style.seed));
  if (!model) return;
  const glm::vec3 from = middleOfCorner(patch, site, d, heightBetween(site, next));
  const glm::vec3 to = middleOfCorner(patch, site, d + 1, from.y);
  // The model of a gate includes the wall on both sides of the opening.
  if (wall.gate) {
    props.push_back(propBetween(patch, *model, from, to));
    return;
  }
  const bool level = site.cell.level() == next.cell.level() && wall.opening.width() == 0;
  wall.forEachClosedPart([&](EdgeSpan part) {
    addWithFooting(patch, propBetween(patch, *model, glm::mix(from, to, part.from), glm::mix(from, to, part.to)),
                   level ? kFootingOnLevelGround : kFootingOnSlope, props);
  });
}

void addCornerPiece(const SceneryMesherArea& patch, const SceneryMesherCell& site, int k, Props& props) {
  const std::array<const SceneryMesherCell*, 3> around{&site, &patch.next(site, k - 1), &patch.next(site, k)};
  int walls = 0;
  float height = kBottomless;
  for (int i = 0; i < 3; ++i) {
    if (barrierKindBetween(*around[i], *around[(i + 1) % 3]) == nullptr) continue;
    ++walls;
    height = std::max(height, heightBetween(*around[i], *around[(i + 1) % 3]));
  }
  if (walls == 0) return;
  const GeometryStyle& style = patch.map().style;
  const std::uint32_t random =
      hashOf((2 * (style.origin.col + site.at.col)) + k, style.origin.row + site.at.row, style.seed);
  const SceneryMesherCell& inside =
      **std::ranges::find_if(around, [](const SceneryMesherCell* each) { return each->cell.walls != 0; });
  // A town wall always ends in a tower, and about two in five of its other corners have one.
  const ThemeModelRole slot = walls == 1 || random % 5 < 2 ? ThemeModelRole::kTower : ThemeModelRole::kPost;
  if (const std::optional<ModelId> model = modelIn(patch.materialOf(inside), slot, random >> 8U))
    addWithFooting(
        patch, propAt(patch.theme(), *model, {middleOfCorner(patch, site, k, height), inside.rim[0].colour}, {0, 1}, 1),
        kFootingAtCorner, props);
}

}  // namespace

void addWalls(const SceneryMesherArea& patch, const SceneryMesherCell& site, Props& props) {
  for (int d = 0; d < kOwnedEdges; ++d) {
    const HexEdgeBarrier wall = barrierBetween(site, patch.next(site, d), d);
    if (wall.kind == nullptr) continue;
    addWall(patch, site, d, wall, props);
    // At the map's edge, the neighbour that would build a wall's corner post may not exist, so this cell builds it.
    if (d == 0 && !patch.next(site, 5).onMap) addCornerPiece(patch, site, 0, props);
    if (d == 2 && !patch.next(site, 3).onMap) addCornerPiece(patch, site, 3, props);
  }
  addCornerPiece(patch, site, 1, props);
  addCornerPiece(patch, site, 2, props);
}

}  // namespace hexmap
