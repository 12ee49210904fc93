#include "map/landscape.h"
#include "mesh/landscape/water.h"

namespace hexmap {
namespace {

/// Rivers take the colour of water this deep, in levels.
constexpr float kRiverLook = 1.3F;

/// The water under a point of the bank. The more it churns, the shallower it is said to be, and the whiter it is drawn.
Vertex riverAt(const Vertex& bank, float along, float across, float churn = 0) {
  return {lowered(bank, Channel::kSurface).position, packed({kRiverLook * (1 - churn), along, across})};
}

/// At a mouth, beyond which the river lies `rise` levels higher.
float churnBelow(int rise) {
  if (rise == 0) return 0;
  return rise < 0 ? 0.3F : std::min(1.0F, 0.4F + (0.3F * static_cast<float>(rise)));
}

/// Over a cliff, water leaps out and then drops.
void addFall(Mesh& mesh, const Rung& near, const Rung& far) {
  const bool down = near.left.position.y > far.left.position.y;
  const auto between = [&](const Vertex& from, const Vertex& to, float share) {
    const float fallen = down ? share * share : 1 - ((1 - share) * (1 - share));
    return pointBetween(from, to, fraction(share, fallen));
  };
  std::array<Rung, 6> rungs{near};
  rungs.back() = far;
  for (std::size_t i = 1; i + 1 < rungs.size(); ++i) {
    const float share = static_cast<float>(i) / (rungs.size() - 1);
    rungs[i] = {between(near.left, far.left, share), between(near.right, far.right, share)};
  }
  addLadder(mesh, rungs);
}

/// Closes a channel that leaves the map.
void addRimFace(const Mouth& mouth, Mesh& mesh) {
  const Fraction waterLine = fraction(Channel::kSurface / Channel::kDepth, Channel::kSurface / Channel::kDepth);
  const auto face = [](const Vertex& place) {
    return Vertex{place.position, packed({.depth = 2 * kRiverLook, .side = true})};
  };
  addPolygon(mesh, {face(pointBetween(mouth[0], mouth[1], waterLine)),
                    face(pointBetween(mouth[2], mouth[1], waterLine)), face(mouth[1])});
}

void addArm(const Patch& patch, const Site& site, const RiverPlan::Arm& arm, Mesh& mesh) {
  const float toEdge = static_cast<float>(patch.map().style.solidFactor) / 2;
  const int d = arm.direction;
  const Site& next = patch.next(site, d);
  const Mouth mouth = mouthOf(site.rim, d, arm.crossing);
  // `distance` is from the centre, in steps from cell to cell.
  const auto along = [&](float distance) { return flowsToward(site.cell, d) ? distance : 1 - distance; };
  // From the hub outward.
  std::array<Rung, kArmSteps + 1> rungs;
  const int rise = next.onMap ? next.cell.level() - site.cell.level() : 0;
  const float churn = churnBelow(rise);
  rungs.back() = {riverAt(mouth.front(), along(toEdge), -1, churn), riverAt(mouth.back(), along(toEdge), 1, churn)};
  // In a lake the channel is only a furrow in its bed.
  if (site.cell.water == 0 && !site.fog) {
    const TopPlan top = patch.planOf(site);
    const RiverPlan& plan = patch.riverOf(site);
    for (int i = 0; i < kArmSteps; ++i) {
      const float distance = along(toEdge * static_cast<float>(i) / kArmSteps);
      const float left = rise > 0 ? churn * static_cast<float>(i) / kArmSteps : 0;
      rungs[i] = {riverAt(top.vertexAt(plan.before(arm).bank[kArmSteps + i]), distance, -1, left),
                  riverAt(top.vertexAt(arm.bank[kArmSteps - i]), distance, 1, left)};
    }
    addLadder(mesh, rungs);
    if (plan.arms.size() > 2)
      addPolygon(mesh, {riverAt(top.vertexAt(arm.bed.back()), along(0), 0), rungs[0].right, rungs[0].left});
    if (!next.onMap) addRimFace(mouth, mesh);
  }
  if (d >= 3 || !next.onMap || (site.cell.water > 0 && next.cell.water > 0)) return;
  const auto beyond = [&](float share, float across) {
    return riverAt(edgePoint(next.rim, opposite(d), 1 - share), along(1 - toEdge), across, churnBelow(-rise));
  };
  const Rung far{beyond(arm.crossing.from, -1), beyond(arm.crossing.to, 1)};
  if (std::abs(rise) > 1) {
    addFall(mesh, rungs.back(), far);
  } else {
    addStrip(mesh, patch.terraces(), rungs.back(), far, rise);
  }
}

}  // namespace

void addRiver(const Patch& patch, const Site& site, Mesh& mesh) {
  for (const RiverPlan::Arm& arm : patch.riverOf(site).arms) addArm(patch, site, arm, mesh);
}

void addBanks(const Patch& patch, const Site& site, Mesh& mesh) {
  constexpr float kWidth = 0.17F;  // of an edge
  const Colour colour = bankColour(patch.theme().colours);
  const auto rung = [&](const Vertex& inner, const Vertex& outer, bool outerOnLeft) {
    const auto shingle = [&](const Vertex& ground, int across) {
      return Vertex{lowered(ground, -0.01F).position, vertexColour(colour, static_cast<Surface>(across))};
    };
    return outerOnLeft ? Rung{shingle(outer, 255), shingle(inner, 160)}
                       : Rung{shingle(inner, 160), shingle(outer, 255)};
  };
  // It narrows where the river leaves it no room.
  const auto beside = [&](const Site& end, int edge, float share, bool outerOnLeft) {
    return rung(edgePoint(end.rim, edge, share),
                edgePoint(end.rim, edge, std::clamp(share + (share < 0.5F ? -kWidth : kWidth), -0.06F, 1.06F)),
                outerOnLeft);
  };
  if (site.rivers == 0 || site.cell.water > 0 || site.fog) return;
  const TopPlan top = patch.planOf(site);
  const RiverPlan& plan = patch.riverOf(site);
  for (const RiverPlan::Arm& arm : plan.arms) {
    const int d = arm.direction;
    std::array<Rung, (2 * kArmSteps) + 1> rungs{beside(site, d, arm.crossing.to, true)};
    rungs.back() = beside(site, plan.after(arm).direction, plan.after(arm).crossing.from, true);
    for (std::size_t i = 1; i + 1 < rungs.size(); ++i) {
      const glm::vec2 landward = -TopPlan::rightOf(glm::normalize(arm.bank[i + 1] - arm.bank[i - 1]));
      rungs[i] =
          rung(top.vertexAt(arm.bank[i]), top.vertexAt(arm.bank[i] + (landward * (kWidth * top.edgeLength(d)))), true);
    }
    addLadder(mesh, rungs);
    const Site& next = patch.next(site, d);
    if (d >= 3 || !next.onMap || next.cell.level() != site.cell.level()) continue;
    for (const float share : {arm.crossing.from, arm.crossing.to})
      addLadder(mesh,
                std::array{beside(site, d, share, share < 0.5F), beside(next, opposite(d), 1 - share, share < 0.5F)});
  }
}

}  // namespace hexmap
