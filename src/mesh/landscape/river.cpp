#include "map/landscape.h"
#include "mesh/landscape/water.h"

namespace hexmap {
namespace {

/// Returns a vertex of a river's surface, just under the vertex `bank`. Churning water is marked as shallower, so that
/// the shader draws it whiter.
Vertex riverAt(const Vertex& bank, float along, float across, float churn = 0) {
  return {lowered(bank, RiverChannel::kSurface).position, packed({kRiverColourDepth * (1 - churn), along, across})};
}

/// Returns how much a river foams, from 0 to 1, at a cell's edge where the next cell is `rise` elevation levels higher.
float churnBelow(int rise) {
  constexpr float kAtBrink = 0.3F;
  constexpr float kAtFoot = 0.4F;
  constexpr float kPerLevel = 0.3F;
  if (rise == 0) return 0;
  return rise < 0 ? kAtBrink : std::min(1.0F, kAtFoot + (kPerLevel * static_cast<float>(rise)));
}

/// Appends a waterfall between two cross-sections of a river. It curves out from the cliff in a parabola.
void addFall(Mesh& mesh, const CrossSection& near, const CrossSection& far) {
  const bool down = near.left.position.y > far.left.position.y;
  const auto between = [&](const Vertex& from, const Vertex& to, float share) {
    const float fallen = down ? share * share : 1 - ((1 - share) * (1 - share));
    return pointBetween(from, to, blendWeights(share, fallen));
  };
  std::array<CrossSection, 6> sections{near};
  sections.back() = far;
  for (std::size_t i = 1; i + 1 < sections.size(); ++i) {
    const float share = static_cast<float>(i) / (sections.size() - 1);
    sections[i] = {between(near.left, far.left, share), between(near.right, far.right, share)};
  }
  addRibbon(mesh, sections);
}

/// Appends the vertical triangle that closes off a river's water at the map's edge.
void addRimFace(const RiverEdgeVertices& mouth, Mesh& mesh) {
  const BlendWeights waterLine =
      blendWeights(RiverChannel::kSurface / RiverChannel::kDepth, RiverChannel::kSurface / RiverChannel::kDepth);
  const auto face = [](const Vertex& place) {
    return Vertex{place.position, packed({.depth = 2 * kRiverColourDepth, .side = true})};
  };
  addPolygon(mesh, {face(pointBetween(mouth[0], mouth[1], waterLine)),
                    face(pointBetween(mouth[2], mouth[1], waterLine)), face(mouth[1])});
}

void addArm(const SceneryMesherArea& patch, const SceneryMesherCell& site, const RiverPlan::RiverArm& arm, Mesh& mesh) {
  const float toEdge = static_cast<float>(patch.map().style.solidFactor) / 2;
  const int d = arm.direction;
  const SceneryMesherCell& next = patch.next(site, d);
  const RiverEdgeVertices mouth = mouthOf(site.rim, d, arm.span);
  // Converts a distance from the cell's centre, in cell spacings, to a coordinate that increases downstream.
  const auto along = [&](float distance) { return flowsToward(site.cell, d) ? distance : 1 - distance; };
  // The river's cross-sections are ordered from the middle of the cell to its edge.
  std::array<CrossSection, kArmSteps + 1> sections;
  const int rise = next.onMap ? next.cell.level() - site.cell.level() : 0;
  const float churn = churnBelow(rise);
  sections.back() = {riverAt(mouth.front(), along(toEdge), -1, churn), riverAt(mouth.back(), along(toEdge), 1, churn)};
  if (patch.planOf(site).flowing) {
    const MeshedHexTop top = patch.topOf(site);
    const RiverPlan& plan = patch.planOf(site).river;
    for (int i = 0; i < kArmSteps; ++i) {
      const float distance = along(toEdge * static_cast<float>(i) / kArmSteps);
      const float left = rise > 0 ? churn * static_cast<float>(i) / kArmSteps : 0;
      sections[i] = {riverAt(top.vertexAt(plan.before(arm).bank[kArmSteps + i]), distance, -1, left),
                     riverAt(top.vertexAt(arm.bank[kArmSteps - i]), distance, 1, left)};
    }
    addRibbon(mesh, sections);
    if (plan.arms.size() > 2)
      addPolygon(mesh, {riverAt(top.vertexAt(arm.bed.back()), along(0), 0), sections[0].right, sections[0].left});
    if (!next.onMap) addRimFace(mouth, mesh);
  }
  if (d >= kOwnedEdges || !next.onMap || (site.cell.water > 0 && next.cell.water > 0)) return;
  const auto beyond = [&](float share, float across) {
    return riverAt(edgePoint(next.rim, opposite(d), 1 - share), along(1 - toEdge), across, churnBelow(-rise));
  };
  const CrossSection far{beyond(arm.span.from, -1), beyond(arm.span.to, 1)};
  if (std::abs(rise) > 1) {
    addFall(mesh, sections.back(), far);
  } else {
    addTerracedRibbon(mesh, patch.terraces(), sections.back(), far, rise);
  }
}

}  // namespace

void addRiver(const SceneryMesherArea& patch, const SceneryMesherCell& site, Mesh& mesh) {
  for (const RiverPlan::RiverArm& arm : patch.planOf(site).river.arms) addArm(patch, site, arm, mesh);
}

void addBanks(const SceneryMesherArea& patch, const SceneryMesherCell& site, Mesh& mesh) {
  // The width of the gravel on a river bank, and how far it may pass a hex's corner, are fractions of a hex's edge.
  constexpr float kWidth = 0.17F;
  constexpr float kPastCorner = 0.06F;
  constexpr float kLevelsAboveGround = 0.01F;
  // The gravel on a river bank uses the road shader. These two values select a road's verge, on its cross-road scale of
  // 0 to 255.
  constexpr int kInner = 160;
  constexpr int kOuter = 255;
  const Colour colour = bankColour(patch.theme().colours);
  const auto section = [&](const Vertex& inner, const Vertex& outer, bool outerOnLeft) {
    const auto shingle = [&](const Vertex& ground, int across) {
      return Vertex{lowered(ground, -kLevelsAboveGround).position,
                    vertexColour(colour, static_cast<SurfaceKind>(across))};
    };
    return outerOnLeft ? CrossSection{shingle(outer, kOuter), shingle(inner, kInner)}
                       : CrossSection{shingle(inner, kInner), shingle(outer, kOuter)};
  };
  // The gravel on a river bank narrows where the river comes close to a hex's corner.
  const auto beside = [&](const SceneryMesherCell& end, int edge, float share, bool outerOnLeft) {
    return section(
        edgePoint(end.rim, edge, share),
        edgePoint(end.rim, edge, std::clamp(share + (share < 0.5F ? -kWidth : kWidth), -kPastCorner, 1 + kPastCorner)),
        outerOnLeft);
  };
  if (!patch.planOf(site).flowing) return;
  const MeshedHexTop top = patch.topOf(site);
  const RiverPlan& plan = patch.planOf(site).river;
  for (const RiverPlan::RiverArm& arm : plan.arms) {
    const int d = arm.direction;
    std::array<CrossSection, (2 * kArmSteps) + 1> sections{beside(site, d, arm.span.to, true)};
    sections.back() = beside(site, plan.after(arm).direction, plan.after(arm).span.from, true);
    for (std::size_t i = 1; i + 1 < sections.size(); ++i) {
      const glm::vec2 landward = -rightOf(glm::normalize(arm.bank[i + 1] - arm.bank[i - 1]));
      sections[i] = section(top.vertexAt(arm.bank[i]),
                            top.vertexAt(arm.bank[i] + (landward * (kWidth * top.edgeLength(d)))), true);
    }
    addRibbon(mesh, sections);
    const SceneryMesherCell& next = patch.next(site, d);
    if (d >= kOwnedEdges || !next.onMap || next.cell.level() != site.cell.level()) continue;
    for (const float share : {arm.span.from, arm.span.to})
      addRibbon(mesh,
                std::array{beside(site, d, share, share < 0.5F), beside(next, opposite(d), 1 - share, share < 0.5F)});
  }
}

}  // namespace hexmap
