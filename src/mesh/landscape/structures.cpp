#include "mesh/landscape/masonry.h"

namespace hexmap {
namespace {

bool isBuilt(const SceneryMesherCell& site) { return site.onMap && site.cell.structure != 0; }

float summitOf(const SceneryMesherCell& site) { return static_cast<float>(site.cell.level() + site.cell.structure); }

/// Returns a corner of a whole-cell building's outline. Adjacent buildings get the same point, so they join without a
/// gap.
glm::vec2 cornerOf(const SceneryMesherArea& patch, const SceneryMesherCell& site, int k) {
  constexpr float kOutward = 0.6F;
  glm::vec3 all(0);
  glm::vec3 built(0);
  for (const auto& [cell, corner] :
       {std::pair{&site, k}, {&patch.next(site, k - 1), k + 2}, {&patch.next(site, k), k + 4}}) {
    const glm::vec3 point(cell->corner(corner).position.x, cell->corner(corner).position.z, 1);
    if (cell->onMap) all += point;
    if (isBuilt(*cell)) built += point;
  }
  return glm::mix(glm::vec2(built) / built.z, glm::vec2(all) / all.z, kOutward);
}

/// The shader draws no windows on a building's wall if its vertices have this alpha byte.
constexpr std::uint8_t kWithoutWindows = 255;

void addBuilding(const SceneryMesherArea& patch, const SceneryMesherCell& site, Mesh& mesh) {
  constexpr float kCoping = 0.1F;
  const ThemeColours& colours = patch.theme().colours;
  const float summit = summitOf(site);
  std::array<glm::vec2, kDirections> outline{};
  for (int k = 0; k < kDirections; ++k) outline[k] = cornerOf(patch, site, k);
  const glm::vec3 centre = centreOf(site.rim).position;
  const auto point = [&](int k, float height, Colour colour, float inset = 0, std::uint8_t mark = kWithoutWindows) {
    const glm::vec2 at = glm::mix(outline[turned(k, 0)], {centre.x, centre.z}, inset);
    return Vertex{{at.x, height, at.y}, vertexColour(colour, static_cast<SurfaceKind>(mark))};
  };
  const auto roof = [&](int k) { return point(k, summit - kRoofDrop, colours.roof); };
  addPolygon(mesh, {roof(5), roof(4), roof(3), roof(2), roof(1), roof(0)});

  const auto isLevel = [&](int d) { return isBuilt(patch.next(site, d)) && summitOf(patch.next(site, d)) >= summit; };
  for (int d = 0; d < kDirections; ++d) {
    if (isLevel(d)) continue;
    // A building's wall goes down to the lowest ground that it passes over, or to the roof of the adjacent building.
    int lowest = site.cell.level();
    for (const int side : {-1, 0, 1})
      lowest = patch.next(site, d + side).onMap ? std::min(lowest, patch.next(site, d + side).cell.level()) : lowest;
    const float foot = isBuilt(patch.next(site, d)) ? summitOf(patch.next(site, d)) - kRoofDrop
                                                    : static_cast<float>(lowest) - kFoundationDepth;
    const float sill = std::max(foot, static_cast<float>(site.cell.level()));
    const Colour stone = colours.stone;
    addPolygon(mesh, {point(d + 1, sill, stone, 0, 0), point(d, sill, stone, 0, kWindowedEnd),
                      point(d, summit, stone, 0, kWindowedEnd), point(d + 1, summit, stone, 0, 0)});
    if (foot < sill)
      addPolygon(mesh,
                 {point(d + 1, foot, stone), point(d, foot, stone), point(d, sill, stone), point(d + 1, sill, stone)});
    const auto inner = [&](int k, float drop) { return point(k, summit - drop, stone, kCoping); };
    addPolygon(mesh, {point(d + 1, summit, stone), point(d, summit, stone), inner(d, 0), inner(d + 1, 0)});
    addPolygon(mesh, {inner(d + 1, 0), inner(d, 0), inner(d, kRoofDrop), inner(d + 1, kRoofDrop)});
    // This caps the end of a roof's parapet where it meets the adjacent building's parapet at an angle.
    for (const auto& [k, beside] : {std::pair{d, d - 1}, {d + 1, d + 1}}) {
      if (!isLevel(beside)) continue;
      const glm::vec2 along = glm::mix(outline[turned(k, 0)], outline[turned(k == d ? k - 1 : k + 1, 0)], kCoping);
      const Vertex end{{along.x, summit, along.y}, vertexColour(stone)};
      const auto [left, right] = k == d ? std::pair(end, inner(k, 0)) : std::pair(inner(k, 0), end);
      addPolygon(mesh, {point(k, summit, stone), left, right});
      addPolygon(mesh, {right, left, lowered(left, kRoofDrop), lowered(right, kRoofDrop)});
    }
  }
}

/// Returns a prop for a whole-cell building: one of the theme's models, scaled to the width of the cell's flat top and
/// to the building's height.
Prop modelFor(const SceneryMesherArea& patch, const SceneryMesherCell& site, const std::vector<ModelId>& models) {
  const GeometryStyle& style = patch.map().style;
  const ModelId id = models[patternAt(style, site.at, 1, style.seed) % models.size()];
  const ModelGeometry& geometry = *patch.theme().models[id].geometry;
  const glm::vec3 size = geometry.max - geometry.min;
  const float scale =
      static_cast<float>(kCellWidth * style.solidFactor) / std::max({size.x, size.z, kSmallestModelSide});
  return {
      .position = centreOf(site.rim).position,
      .axis = {scale, 0},
      .depth = scale,
      .height = static_cast<float>(site.cell.structure) / std::max({geometry.max.y, size.y / 2, kSmallestModelSide}),
      .inLevels = true,
      .model = id};
}

}  // namespace

void addStructures(const SceneryMesherArea& patch, BridgeAndBuildingMeshes& masonry, Props& props) {
  patch.forEachSite([&](const SceneryMesherCell& site) {
    if (!isBuilt(site)) return;
    if (const std::vector<ModelId>& models = patch.materialOf(site)[ThemeModelRole::kStructure]; models.empty()) {
      addBuilding(patch, site, roomIn(masonry, patch));
    } else {
      props.push_back(modelFor(patch, site, models));
    }
  });
}

}  // namespace hexmap
