#include <cstdlib>

#include "map/landscape.h"
#include "mesh/props/props.h"

// A wall runs along the middle of a bridge, from the middle of one corner to that of the next. It is level, and a post
// or a tower at each corner hides the step to the next wall.

namespace hexmap {
namespace {

bool hasWall(const Site& a, const Site& b) {
  return a.onMap && b.onMap && !a.fog && !b.fog && a.cell.walls != b.cell.walls && a.cell.water == 0 &&
         b.cell.water == 0 && std::abs(a.cell.level() - b.cell.level()) <= 1;
}

float heightBetween(const Site& a, const Site& b) { return (a.rim[0].position.y + b.rim[0].position.y) / 2; }

glm::vec3 middleOfCorner(const Patch& patch, const Site& site, int k, float height) {
  glm::vec3 sum = site.corner(k).position;
  float count = 1;
  for (const int side : {0, 1}) {
    if (const Site& other = patch.next(site, k - 1 + side); other.onMap) {
      sum += other.corner(k + 2 + (2 * side)).position;
      ++count;
    }
  }
  return {sum.x / count, height, sum.z / count};
}

/// From the material of the ground inside the wall.
std::optional<ModelId> modelOf(const Patch& patch, const Site& inside, Slot slot, std::uint32_t random) {
  const std::vector<ModelId>& models = patch.materialOf(inside)[slot];
  return models.empty() ? std::nullopt : std::optional(models[random % models.size()]);
}

/// Appends `prop`, and masonry under it that goes down `levels`.
void addWithFooting(const Patch& patch, const Prop& prop, float levels, Props& props) {
  constexpr float kInset = 0.8F;
  const Geometry& above = *patch.theme().models[prop.model].geometry;
  const glm::vec3 size = glm::max(above.max - above.min, 1e-6F);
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

void addStretch(const Patch& patch, const Site& site, int d, Props& props) {
  // The share of it that stands on either bank of a river.
  constexpr float kOnBank = 0.22F;
  const Site& next = patch.next(site, d);
  const Style& style = patch.map().style;
  const bool gate = hasEdge(site.cell.roads, d) && !hasEdge(site.rivers, d);
  const std::optional<ModelId> model =
      modelOf(patch, site.cell.walls != 0 ? site : next, gate ? Slot::kGate : Slot::kWall,
              patternAt(style, site.at, d, style.seed));
  if (!model) return;
  const glm::vec3 from = middleOfCorner(patch, site, d, heightBetween(site, next));
  const glm::vec3 to = middleOfCorner(patch, site, d + 1, from.y);
  const float footing = site.cell.level() == next.cell.level() ? 0.15F : 0.8F;
  if (gate) {
    props.push_back(propBetween(patch, *model, from, to));
  } else if (hasEdge(site.rivers, d)) {
    addWithFooting(patch, propBetween(patch, *model, from, glm::mix(from, to, kOnBank)), 0.8F, props);
    addWithFooting(patch, propBetween(patch, *model, glm::mix(to, from, kOnBank), to), 0.8F, props);
  } else {
    addWithFooting(patch, propBetween(patch, *model, from, to), footing, props);
  }
}

void addCornerPiece(const Patch& patch, const Site& site, int k, Props& props) {
  const std::array<const Site*, 3> around{&site, &patch.next(site, k - 1), &patch.next(site, k)};
  int walls = 0;
  float height = kBottomless;
  for (int i = 0; i < 3; ++i) {
    if (!hasWall(*around[i], *around[(i + 1) % 3])) continue;
    ++walls;
    height = std::max(height, heightBetween(*around[i], *around[(i + 1) % 3]));
  }
  if (walls == 0) return;
  const Style& style = patch.map().style;
  const std::uint32_t random =
      hashOf((2 * (style.origin.col + site.at.col)) + k, style.origin.row + site.at.row, style.seed);
  const Site& inside = **std::ranges::find_if(around, [](const Site* each) { return each->cell.walls != 0; });
  if (const std::optional<ModelId> model =
          modelOf(patch, inside, walls == 1 || random % 5 < 2 ? Slot::kTower : Slot::kPost, random >> 8U))
    addWithFooting(
        patch, propAt(patch.theme(), *model, {middleOfCorner(patch, site, k, height), inside.rim[0].colour}, {0, 1}, 1),
        1.15F, props);
}

}  // namespace

void addWalls(const Patch& patch, const Site& site, Props& props) {
  for (int d = 0; d < 3; ++d) {
    if (!hasWall(site, patch.next(site, d))) continue;
    addStretch(patch, site, d, props);
    // At the rim, the corner's usual owner may be off the map.
    if (d == 0 && !patch.next(site, 5).onMap) addCornerPiece(patch, site, 0, props);
    if (d == 2 && !patch.next(site, 3).onMap) addCornerPiece(patch, site, 3, props);
  }
  addCornerPiece(patch, site, 1, props);
  addCornerPiece(patch, site, 2, props);
}

}  // namespace hexmap
