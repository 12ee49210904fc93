#include "plan/centre_lines.h"

namespace hexmap {
namespace {

constexpr int kLineSegments = 6;

/// Extends each end of a centre line that lies on the outline of the cell's flat top, straight out to the cell's own
/// edge.
CentreLine reachingEdges(CentreLine line, const HexTopOutline& top) {
  constexpr float kOnRim = 1e-4F;
  for (int end = 0; end < 2; ++end) {
    std::ranges::reverse(line);
    const auto [at, halfWidth] = line.back();
    for (int d = 0; d < kDirections; ++d) {
      const glm::vec2 outward = -top.inward(d);
      if (std::abs(glm::dot(at - top.corner(d), outward)) < kOnRim)
        line.push_back({at + (outward * (static_cast<float>(kCellWidth / 2) - glm::dot(at, outward))), halfWidth});
    }
  }
  return line;
}

CentreLine lineAlong(const RoadCurve& curve, const HexTopOutline& top) {
  CentreLine line;
  for (int i = 0; i <= kLineSegments; ++i) {
    const float t = curve.along(static_cast<float>(i) / kLineSegments);
    line.push_back({curve.arc.at(t), curve.halfWidthAt(t)});
  }
  return reachingEdges(std::move(line), top);
}

/// Returns the centre line of a straight bridge. It has points between its ends too, since the 3D print export can keep
/// a raised line level only from one point to the next.
CentreLine lineAlong(const Capsule& straight) {
  CentreLine line;
  for (int i = 0; i <= kLineSegments; ++i)
    line.push_back({glm::mix(straight.from, straight.to, static_cast<float>(i) / kLineSegments), straight.radius});
  return line;
}

CentreLine discOf(float radius) { return CentreLine(2, {{}, radius}); }

/// Returns the centre lines of a cell's river. Each arm continues into the widest arm, so that a confluence is smooth.
std::vector<CentreLine> riverLinesOf(const RiverPlan& river, const HexTopOutline& top) {
  const RiverPlan::RiverArm& trunk =
      *std::ranges::max_element(river.arms, {}, [](const RiverPlan::RiverArm& arm) { return arm.span.width(); });
  std::vector<CentreLine> lines;
  for (const RiverPlan::RiverArm& arm : river.arms) {
    if (&arm == &trunk && river.arms.size() > 1) continue;
    CentreLine line;
    for (int i = 0; i < kArmSteps && &arm != &trunk; ++i) line.push_back({arm.bed[i], arm.halfWidthAt(i)});
    // The centre of a confluence lies far from some river banks, so the widest arm's own width is used there.
    for (int i = kArmSteps; i >= 0; --i) line.push_back({trunk.bed[i], trunk.halfWidthAt(std::min(i, kArmSteps - 1))});
    lines.push_back(reachingEdges(std::move(line), top));
  }
  return lines;
}

std::vector<CentreLine> deckLinesOf(const CellPlan& plan, const HexTopOutline& top) {
  if (plan.deck->span) return {lineAlong(*plan.deck->span, top)};
  std::vector<CentreLine> lines{discOf(BridgePlan::kPlatformSize * glm::length(top.onEdge(0, 0.5F)))};
  for (int d = 0; d < kDirections; ++d) {
    const glm::vec2 entry = top.onEdge(d, 0.5F);
    if (plan.edges[d].deck)
      lines.push_back(
          lineAlong({{entry, top.inward(d), {}, -top.inward(d)}, glm::vec2(kHalfDeck * top.edgeLength(d))}, top));
  }
  return lines;
}

}  // namespace

CentreLines centreLinesOf(const CellPlan& plan, const HexTopOutline& top) {
  CentreLines lines;
  if (plan.flowing) lines.rivers = riverLinesOf(plan.river, top);
  for (const RoadCurve& curve : plan.roads.curves) lines.roads.push_back(lineAlong(curve, top));
  if (plan.roads.square > 0) lines.roads.push_back(discOf(plan.roads.square));
  for (const Capsule& bridge : plan.roads.bridges) lines.bridges.push_back(lineAlong(bridge));
  if (plan.deck) lines.decks = deckLinesOf(plan, top);
  return lines;
}

float halfWidthsFrom(std::span<const CentreLine> lines, glm::vec2 point) {
  float least = HUGE_VALF;
  for (const CentreLine& line : lines) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      const Capsule segment{line[i - 1].at, line[i].at, 0};
      least = std::min(least, segment.distanceTo(point) /
                                  glm::mix(line[i - 1].halfWidth, line[i].halfWidth, segment.shareNearest(point)));
    }
  }
  return least;
}

}  // namespace hexmap
