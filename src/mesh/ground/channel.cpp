#include "mesh/ground/channel.h"

#include "map/landscape.h"

namespace hexmap {
namespace {

/// From -1 to 1.
float swayOf(const Style& style, Offset cell, int draw) {
  return (static_cast<float>(patternAt(style, cell, -draw, style.seed) >> 16U) * (2.0F / 0xffff)) - 1;
}

/// A river that ends in the cell has a small pool there. It stays near the rim if roads need the room.
void drawSpring(const TopPlan& top, bool roads, RiverPlan::Arm& arm) {
  constexpr std::array<glm::vec2, kArmSteps + 1> kOutline{{{0, 1}, {0.5F, 0.8F}, {0.95F, 1.15F}, {1.2F, 0}}};
  const glm::vec2 mouth = top.onEdge(arm.direction, (arm.crossing.from + arm.crossing.to) / 2);
  const glm::vec2 aside = top.onEdge(arm.direction, arm.crossing.to) - mouth;
  const glm::vec2 in = top.onEdge(arm.direction, 0.5F) * (roads ? -0.45F : -1.15F);
  for (int i = 0; i <= kArmSteps; ++i) {
    arm.bed[i] = mouth + (in * kOutline[i].x);
    arm.bank[i] = arm.bed[i] + (aside * kOutline[i].y);
    arm.bank[(2 * kArmSteps) - i] = arm.bed[i] - (aside * kOutline[i].y);
  }
  arm.bed.back() = (arm.bed.back() + arm.bed[kArmSteps - 1]) / 2.0F;
}

}  // namespace

Crossing crossingAt(const Map& map, Offset cell, int direction) {
  // Half of the width, as shares of an edge.
  constexpr float kNarrowest = 0.24F;
  constexpr float kWidest = 0.43F;
  constexpr float kWidestNearRoads = 0.35F;
  constexpr float kRoom = 0.45F;
  const HexGrid& grid = map.grid;
  const HexCell& own = grid.at(cell);
  const std::optional<Offset> next = grid.topology().next(cell, direction);
  const bool leaves =
      flowsToward(own, direction) && (direction < 3 || !next || !flowsToward(grid.at(*next), opposite(direction)));
  const std::optional<Offset> upstream = leaves ? cell : next;
  const int flow = upstream ? flowThrough(grid, *upstream) : kFullFlow / 2;
  float half = glm::mix(kNarrowest, kWidest, static_cast<float>(flow - 1) / (kFullFlow - 1));
  float middle = 0.5F;
  if (own.roads != 0 || (next && grid.at(*next).roads != 0)) {
    half = std::min(half, hasEdge(own.roads, direction) ? 0.5F - Channel::kLane : kWidestNearRoads);
  } else if (upstream) {
    middle += swayOf(map.style, *upstream, 1) * (leaves ? 0.7F : -0.7F) * (kRoom - half);
  }
  return {middle - half, middle + half};
}

Vertex asRiverBed(const Vertex& vertex) {
  return {lowered(vertex, Channel::kDepth).position,
          vertexColour(colourOf(blend(vertex.colour, vertexColour(rgb(0x8a7658)), 190)), Surface::kRiverBed)};
}

Mouth mouthOf(RimView rim, int direction, Crossing crossing) {
  return {edgePoint(rim, direction, crossing.from),
          asRiverBed(edgePoint(rim, direction, (crossing.from + crossing.to) / 2)),
          edgePoint(rim, direction, crossing.to)};
}

Capsules RiverPlan::room() const {
  Capsules capsules;
  for (const Arm& arm : arms) {
    const auto halfAt = [&](int i) { return glm::distance(arm.bed[i], arm.bank[i]); };
    capsules.push_back({arm.bed[0], arm.bed[0] * 1.5F, halfAt(0)});
    for (int i = 0; i < kArmSteps; ++i)
      capsules.push_back({arm.bed[i], arm.bed[i + 1], std::max(halfAt(i), halfAt(i + 1))});
  }
  return capsules;
}

RiverPlan riverPlanOf(const Map& map, Offset cell, unsigned edges, const TopPlan& top) {
  RiverPlan plan;
  for (int direction = 0; direction < kDirections; ++direction) {
    if (hasEdge(edges, direction)) plan.arms.push_back({direction, crossingAt(map, cell, direction)});
  }
  const bool roads = edges != 0 && map.grid.at(cell).roads != 0;
  if (plan.arms.size() == 1) drawSpring(top, roads, plan.arms.front());
  if (plan.arms.size() < 2) return plan;

  // A lone river swings to one side, the more the straighter it would run.
  constexpr std::array<float, kDirections> kSwing{0, 0, 0.1F, 0.24F, 0.1F, 0};
  const int first = plan.arms.front().direction;
  const int last = plan.arms.back().direction;
  const float sway = swayOf(map.style, cell, 2);
  const glm::vec2 swing = plan.arms.size() > 2 || roads
                              ? glm::vec2(0)
                              : TopPlan::rightOf(top.onEdge(last, 0.5F) - top.onEdge(first, 0.5F)) *
                                    (kSwing[last - first] * std::copysign(0.3F + (0.3F * std::abs(sway)), sway));
  glm::vec2 hub(0);
  for (RiverPlan::Arm& arm : plan.arms) {
    const RiverPlan::Arm& next = plan.after(arm);
    const Arc arc(top.onEdge(arm.direction, arm.crossing.to), top.inward(arm.direction),
                  top.onEdge(next.direction, next.crossing.from), top.inward(next.direction));
    constexpr std::array<float, (2 * kArmSteps) + 1> kBulge{0, 0.3F, 0.8F, 1, 0.8F, 0.3F, 0};
    for (int i = 0; i <= 2 * kArmSteps; ++i)
      arm.bank[i] = arc.at(static_cast<float>(i) / (2 * kArmSteps)) + (swing * kBulge[i]);
    hub += arm.bank[kArmSteps] / static_cast<float>(plan.arms.size());
  }
  for (RiverPlan::Arm& arm : plan.arms) {
    for (int i = 0; i < kArmSteps; ++i) arm.bed[i] = (arm.bank[i] + plan.before(arm).bank[(2 * kArmSteps) - i]) / 2.0F;
    arm.bed.back() = hub;
  }
  return plan;
}

}  // namespace hexmap
