#include "map/landscape.h"
#include "mesh/landscape/water.h"
#include "mesh/props/footprints.h"
#include "mesh/props/props.h"
#include "plan/spots.h"

namespace hexmap {
namespace {

/// Returns the prop for a farm field. Its model is stretched to fill the plot if the theme allows that, and otherwise
/// shrunk to fit.
Prop fieldProp(const Theme& theme, const PropPlacement& spot, const Vertex& place) {
  const Model& model = theme.models[*spot.model];
  const glm::vec3 size = glm::max(model.size(), kSmallestModelSide);
  const glm::vec2 growth = spot.plot / glm::vec2(size.x, size.z);
  Prop prop = propAt(theme, *spot.model, place, spot.facing, model.stretch ? 1 : std::min({1.0F, growth.x, growth.y}));
  if (model.stretch) {
    prop.axis = glm::normalize(prop.axis) * (growth.x * model.scale);
    prop.depth = growth.y * model.scale;
  }
  return prop;
}

Prop propOnSpot(const Theme& theme, const PropPlacement& spot, const Vertex& place) {
  // Props use only a few tints, so that a 3D export needs few materials.
  constexpr std::array<std::uint32_t, PropPlacement::kTints> kTints{0xffffff, 0xfff8e4, 0xe8f0f2, 0xe2e4dc};
  if (spot.plot.x > 0) return fieldProp(theme, spot, place);
  Prop prop = propAt(theme, *spot.model, place, spot.facing, spot.scale);
  prop.tint = multiplied(prop.tint, rgb(kTints[spot.tint]));
  return prop;
}

/// Appends a cloud of spray at the foot of each waterfall.
void addSpray(const SceneryMesherArea& patch, const SceneryMesherCell& site, Props& props) {
  constexpr int kLowestFall = 2;
  for (const RiverPlan::RiverArm& arm : patch.planOf(site).river.arms) {
    const SceneryMesherCell& above = patch.next(site, arm.direction);
    if (!above.onMap || above.cell.level() < surfaceLevel(site.cell) + kLowestFall) continue;
    const MeshedHexTop top = patch.topOf(site);
    const Vertex foot = top.vertexAt(top.onEdge(arm.direction, arm.span.middle()));
    const float drop = site.cell.water > 0 ? kWaterDrop - static_cast<float>(site.cell.water) : RiverChannel::kSurface;
    props.push_back(propAt(patch.theme(), patch.theme().spray, lowered(foot, drop), top.inward(arm.direction),
                           arm.span.width() * top.edgeLength(arm.direction)));
  }
}

void addRiverBridges(const SceneryMesherArea& patch, const SceneryMesherCell& site, Props& props) {
  const GeometryStyle& style = patch.map().style;
  for (const Capsule& bridge : patch.planOf(site).roads.bridges) {
    const MeshedHexTop top = patch.topOf(site);
    if (const auto model =
            modelIn(patch.materialOf(site), ThemeModelRole::kBridge, patternAt(style, site.at, 1, style.seed)))
      props.push_back(propBetween(patch, *model, top.vertexAt(bridge.from).position, top.vertexAt(bridge.to).position));
  }
}

}  // namespace

void addFeatures(const SceneryMesherArea& patch, const SceneryMesherCell& site, const ModelFootprints& placed,
                 Props& props) {
  if (!patch.map().look.plain && !site.fog) addSpray(patch, site, props);
  if (site.cell.structure == 0) addRiverBridges(patch, site, props);
  if (!hasSpots(site.cell)) return;
  const MeshedHexTop top = patch.topOf(site);
  const std::size_t first = props.size();
  for (const PropPlacement& spot :
       planSpots(patch.map().style, patch.materials(), patch.around(site), patch.planOf(site), top)) {
    if (spot.model) props.push_back(propOnSpot(patch.theme(), spot, top.vertexAt(spot.point)));
  }
  // Props that overlap a marker's model are removed only after the cell is laid out, so that placing a marker moves
  // none of the other props.
  if (site.cell.landmark == 0) placed.clear(props, first);
}

}  // namespace hexmap
