#include "plan/river_plan.h"

#include "map/landscape.h"
#include "plan/cell_random.h"

namespace hexmap {
namespace {

/// Shapes the small pool where a river starts or ends in a cell. The pool stays near the cell's edge if roads need the
/// room.
void shapeSpring(const HexTopOutline& top, bool roads, RiverPlan::RiverArm& arm) {
  // These points outline a river's source pool: x is a fraction of its length, and y a multiple of the river's width.
  constexpr std::array<glm::vec2, kArmSteps + 1> kPool{{{0, 1}, {0.5F, 0.8F}, {0.95F, 1.15F}, {1.2F, 0}}};
  // These lengths of a river's source pool are multiples of the distance from the edge of the cell's flat top to its
  // centre.
  constexpr float kLength = 1.15F;
  constexpr float kLengthNearRoads = 0.45F;
  const glm::vec2 mouth = top.onEdge(arm.direction, arm.span.middle());
  const glm::vec2 aside = top.onEdge(arm.direction, arm.span.to) - mouth;
  const glm::vec2 in = top.onEdge(arm.direction, 0.5F) * -(roads ? kLengthNearRoads : kLength);
  for (int i = 0; i <= kArmSteps; ++i) {
    arm.bed[i] = mouth + (in * kPool[i].x);
    arm.bank[i] = arm.bed[i] + (aside * kPool[i].y);
    arm.bank[kBankSteps - i] = arm.bed[i] - (aside * kPool[i].y);
  }
  arm.bed.back() = (arm.bed.back() + arm.bed[kArmSteps - 1]) / 2.0F;
}

/// Returns the sideways offset that makes a river meander through a cell. The straighter its course, the larger the
/// offset.
glm::vec2 swingOf(const GeometryStyle& style, Offset cell, const HexTopOutline& top, int first, int last) {
  constexpr std::array<float, kDirections> kSwingByTurn{0, 0, 0.1F, 0.24F, 0.1F, 0};
  constexpr float kLeast = 0.3F;
  constexpr float kRandomPart = 0.3F;
  const float sway = signedUnitOf(patternAt(style, cell, -2, style.seed));
  return rightOf(top.onEdge(last, 0.5F) - top.onEdge(first, 0.5F)) *
         (kSwingByTurn[last - first] * std::copysign(kLeast + (kRandomPart * std::abs(sway)), sway));
}

}  // namespace

Capsules RiverPlan::footprint() const {
  Capsules capsules;
  capsules.reserve(arms.size() * (kArmSteps + 1));
  for (const RiverArm& arm : arms) {
    capsules.push_back({arm.bed[0], arm.bed[0] * kPastTheRim, arm.halfWidthAt(0)});
    for (int i = 0; i < kArmSteps; ++i)
      capsules.push_back({arm.bed[i], arm.bed[i + 1], std::max(arm.halfWidthAt(i), arm.halfWidthAt(i + 1))});
  }
  return capsules;
}

RiverPlan planRiver(const Map& map, Offset cell, unsigned edges, const HexTopOutline& top) {
  RiverPlan plan;
  plan.arms.reserve(std::popcount(edges));
  for (int direction = 0; direction < kDirections; ++direction) {
    if (hasEdge(edges, direction)) plan.arms.push_back({direction, riverSpanAt(map, cell, direction)});
  }
  const bool roads = edges != 0 && map.grid.at(cell).roads != 0;
  if (plan.arms.size() == 1) shapeSpring(top, roads, plan.arms.front());
  if (plan.arms.size() < 2) return plan;

  const glm::vec2 swing = plan.arms.size() > 2 || roads
                              ? glm::vec2(0)
                              : swingOf(map.style, cell, top, plan.arms.front().direction, plan.arms.back().direction);
  glm::vec2 hub(0);
  for (RiverPlan::RiverArm& arm : plan.arms) {
    const RiverPlan::RiverArm& next = plan.after(arm);
    const BezierArc arc(top.onEdge(arm.direction, arm.span.to), top.inward(arm.direction),
                        top.onEdge(next.direction, next.span.from), top.inward(next.direction));
    constexpr std::array<float, kBankSteps + 1> kShareOfSwing{0, 0.3F, 0.8F, 1, 0.8F, 0.3F, 0};
    for (int i = 0; i <= kBankSteps; ++i)
      arm.bank[i] = arc.at(static_cast<float>(i) / kBankSteps) + (swing * kShareOfSwing[i]);
    hub += arm.bank[kArmSteps] / static_cast<float>(plan.arms.size());
  }
  for (RiverPlan::RiverArm& arm : plan.arms) {
    for (int i = 0; i < kArmSteps; ++i) arm.bed[i] = (arm.bank[i] + plan.before(arm).bank[kBankSteps - i]) / 2.0F;
    arm.bed.back() = hub;
  }
  return plan;
}

}  // namespace hexmap
