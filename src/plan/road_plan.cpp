#include "plan/road_plan.h"

#include <optional>
#include <tuple>

namespace hexmap {
namespace {

/// Stands in for a direction at the end of a road that stops in the middle of its cell.
constexpr int kToMiddle = -1;

/// The range of a road curve's parameter over which it crosses a river, if it crosses one.
using RiverCrossingRange = std::optional<glm::vec2>;

/// A road within one cell, from one hex edge to another, or to the cell's centre.
struct RoadBetweenEdges {
  int from;
  int to;
  RiverCrossingRange wet;
};

RoadCurve curveOf(std::span<const EdgePlan, kDirections> edges, const HexTopOutline& top, int from, int to) {
  const auto entry = [&](int d) { return top.onEdge(d, edges[d].lane.middle()); };
  const auto halfWidth = [&](int d) { return top.edgeLength(d) * edges[d].lane.width() / 2; };
  if (to == kToMiddle)
    return {{entry(from), top.inward(from), {}, glm::normalize(entry(from))}, glm::vec2(halfWidth(from))};
  return {{entry(from), top.inward(from), entry(to), top.inward(to)}, {halfWidth(from), halfWidth(to)}};
}

RiverCrossingRange wetPartOf(const BezierArc& arc, const Capsules& channels) {
  constexpr int kSamples = 20;
  // A road may overlap a river by this many hex radii without needing a bridge.
  constexpr float kGraze = 0.02F;
  RiverCrossingRange wet;
  for (int i = 1; i < kSamples && !channels.empty(); ++i) {
    const float t = static_cast<float>(i) / kSamples;
    if (distanceTo(channels, arc.at(t)) < -kGraze) wet = {wet ? wet->x : t, t};
  }
  return wet;
}

/// Returns a minimum spanning tree of the road links between a cell's edges. It prefers few bridges, and then gentle
/// curves.
std::vector<RoadBetweenEdges> spanningTreeOf(std::vector<RoadBetweenEdges> links) {
  std::ranges::sort(links, {}, [](const RoadBetweenEdges& link) {
    return std::tuple(link.wet.has_value(), std::abs(3 - link.to + link.from), link.from, link.to);
  });
  std::array<int, kDirections> groups{0, 1, 2, 3, 4, 5};
  std::size_t count = 0;
  for (const RoadBetweenEdges& link : links) {
    const auto [kept, joined] = std::pair(groups[link.from], groups[link.to]);
    if (kept == joined) continue;
    std::ranges::replace(groups, joined, kept);
    links[count++] = link;
  }
  links.resize(count);
  return links;
}

void addCurve(const RoadCurve& curve, RiverCrossingRange wet, bool deadEnd, RoadPlan& plan) {
  // A road stops short of a river, and its bridge starts further back, by these fractions of the road's curve.
  constexpr float kShortOfWater = 0.03F;
  constexpr float kLanding = 0.07F;
  // Both ends of a bridge must rest on the cell's flat top, even if the river reaches the top's edge.
  constexpr float kLeastFromEnd = 0.15F;
  if (wet && !deadEnd) wet = glm::clamp(*wet, kLeastFromEnd, 1 - kLeastFromEnd);
  plan.curves.push_back({curve.arc, curve.halfWidths, 0, wet ? wet->x - kShortOfWater : 1});
  if (!wet || deadEnd) return;
  plan.curves.push_back({curve.arc, curve.halfWidths, wet->y + kShortOfWater, 1});
  plan.bridges.push_back({curve.arc.at(wet->x - kLanding), curve.arc.at(wet->y + kLanding), curve.halfWidthAt(0.5F)});
}

}  // namespace

Capsules RoadPlan::footprint() const {
  constexpr int kSegments = 4;
  constexpr float kWithoutVerge = 0.8F;
  Capsules capsules;
  capsules.reserve((curves.size() * (kSegments + 2)) + 1);
  if (square > 0) capsules.push_back({{}, {}, square * kWithoutVerge});
  for (const RoadCurve& curve : curves) {
    const float radius = std::max(curve.halfWidths.x, curve.halfWidths.y) * kWithoutVerge;
    const auto at = [&](int i) { return curve.arc.at(curve.along(static_cast<float>(i) / kSegments)); };
    for (int i = 0; i < kSegments; ++i) capsules.push_back({at(i), at(i + 1), radius});
    for (const int end : {0, kSegments}) capsules.push_back({at(end), at(end) * kPastTheRim, radius});
  }
  return capsules;
}

RoadPlan planRoads(const HexCell& cell, std::span<const EdgePlan, kDirections> edges, const RoadLayoutArea& standard,
                   const HexTopOutline& top) {
  // The radii of a town square and of a dead end's turning circle, in multiples of half of the road's width.
  constexpr float kTownSquare = 2.4F;
  constexpr float kTurningPlace = 1.35F;
  const auto count = std::ranges::count_if(edges, [](const EdgePlan& edge) { return edge.way != nullptr; });
  const bool dry = standard.channels.empty();
  const bool busy = count > (cell.buildings != 0 ? 2 : 3) || cell.landmark != 0;
  const bool meetInMiddle = count == 1 || (busy && dry);
  std::vector<RoadBetweenEdges> links;
  links.reserve(meetInMiddle ? count : count * (count - 1) / 2);
  const auto addLink = [&](int from, int to) {
    links.push_back(
        {from, to,
         dry ? RiverCrossingRange() : wetPartOf(curveOf(edges, standard.top, from, to).arc, standard.channels)});
  };
  for (int from = 0; from < kDirections; ++from) {
    if (edges[from].way == nullptr) continue;
    if (meetInMiddle) addLink(from, kToMiddle);
    for (int to = from + 1; to < kDirections && !meetInMiddle; ++to) {
      if (edges[to].way != nullptr) addLink(from, to);
    }
  }
  if (!meetInMiddle) links = spanningTreeOf(std::move(links));

  RoadPlan plan;
  plan.curves.reserve(links.size());
  for (const RoadBetweenEdges& link : links)
    addCurve(curveOf(edges, top, link.from, link.to), link.wet, meetInMiddle, plan);
  if (meetInMiddle && dry) plan.square = plan.curves.front().halfWidths.x * (busy ? kTownSquare : kTurningPlace);
  return plan;
}

}  // namespace hexmap
