#include "mesh/landscape/roads.h"

#include <glm/gtc/constants.hpp>

namespace hexmap {
namespace {

// A road vertex stores its position across the road in its alpha byte, for the shader.
constexpr std::uint8_t kLeftVerge = 0;
constexpr std::uint8_t kRoadMiddle = 128;
constexpr std::uint8_t kRightVerge = 255;

Vertex paved(const SceneryMesherArea& patch, const Vertex& ground, std::uint8_t across) {
  constexpr float kLevelsAboveGround = 0.02F;
  return {lowered(ground, -kLevelsAboveGround).position,
          vertexColour(patch.theme().colours.road, static_cast<SurfaceKind>(across))};
}

void addRoadsOnTop(const SceneryMesherArea& patch, const SceneryMesherCell& site, Mesh& mesh) {
  constexpr int kSegments = 6;
  constexpr int kSquareSides = 10;
  constexpr float kCosineOfStraight = 0.999F;
  const MeshedHexTop top = patch.topOf(site);
  const RoadPlan& plan = patch.planOf(site).roads;
  const auto point = [&](glm::vec2 at, std::uint8_t across) { return paved(patch, top.vertexAt(at), across); };
  for (const RoadCurve& curve : plan.curves) {
    std::array<CrossSection, kSegments + 1> sections;
    const bool straight = glm::dot(curve.arc.heading(curve.from), curve.arc.heading(curve.to)) > kCosineOfStraight;
    const int steps = straight ? 2 : kSegments;
    for (int i = 0; i <= steps; ++i) {
      const float t = curve.along(static_cast<float>(i) / static_cast<float>(steps));
      const glm::vec2 aside = rightOf(curve.arc.heading(t)) * curve.halfWidthAt(t);
      sections[i] = {point(curve.arc.at(t) - aside, kLeftVerge), point(curve.arc.at(t) + aside, kRightVerge)};
    }
    addRibbon(mesh, std::span(sections).first(steps + 1));
  }
  const auto aroundSquare = [&](int k) {
    const float angle = static_cast<float>(k % kSquareSides) * glm::two_pi<float>() / kSquareSides;
    return point(glm::vec2(std::cos(angle), std::sin(angle)) * plan.square, kRightVerge);
  };
  for (int k = 0; k < kSquareSides && plan.square > 0; ++k)
    addPolygon(mesh, {point({}, kRoadMiddle), aroundSquare(k + 1), aroundSquare(k)});
}

}  // namespace

void addRoads(const SceneryMesherArea& patch, const SceneryMesherCell& site, Mesh& mesh) {
  if (site.cell.roads == 0) return;
  addRoadsOnTop(patch, site, mesh);
  for (int d = 0; d < kOwnedEdges; ++d) {
    const EdgePlan& edge = patch.planOf(site).edges[d];
    const SceneryMesherCell& next = patch.next(site, d);
    if (edge.way == nullptr || edge.deck || !next.onMap) continue;
    const auto sectionAt = [&](const SceneryMesherCell& end, int direction, float left, float right) {
      return CrossSection{paved(patch, edgePoint(end.rim, direction, left), kLeftVerge),
                          paved(patch, edgePoint(end.rim, direction, right), kRightVerge)};
    };
    const auto [from, to] = edge.lane;
    addTerracedRibbon(mesh, patch.terraces(), sectionAt(site, d, from, to),
                      sectionAt(next, opposite(d), 1 - from, 1 - to), next.cell.level() - site.cell.level());
  }
}

}  // namespace hexmap
