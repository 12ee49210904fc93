#include "mesh/landscape/roads.h"

#include <tuple>

#include "map/landscape.h"

namespace hexmap {
namespace {

/// As a share of an edge.
constexpr float kHalfWidth = 0.27F;

/// A road that shares an edge with a river takes the bank on the left of the flow, so it keeps to one side along it.
Crossing laneOf(const Patch& patch, const Site& site, int direction) {
  constexpr float kMargin = 0.01F;
  if (!hasEdge(site.rivers, direction)) return {0.5F - kHalfWidth, 0.5F + kHalfWidth};
  const bool flowsBack = flowsToward(patch.next(site, direction).cell, opposite(direction));
  return flowsToward(site.cell, direction) && (!flowsBack || direction < 3) ? Crossing{kMargin, Channel::kLane}
                                                                            : Crossing{1 - Channel::kLane, 1 - kMargin};
}

/// Where a road comes onto the top.
struct Entry {
  int direction;
  glm::vec2 point;
  glm::vec2 inward;
  float halfWidth;
};

/// The first and the last place along a course that are over a channel.
std::optional<glm::vec2> wetPartOf(const RoadPlan::Course& course, const Capsules& channels) {
  constexpr int kSamples = 20;
  std::optional<glm::vec2> wet;
  for (int i = 1; i < kSamples && !channels.empty(); ++i) {
    const float t = static_cast<float>(i) / kSamples;
    if (distanceTo(channels, course.arc.at(t)) < -0.02F) wet = {wet ? wet->x : t, t};
  }
  return wet;
}

void addCourse(const RoadPlan::Course& course, const Capsules& channels, bool deadEnd, RoadPlan& plan) {
  constexpr float kLanding = 0.07F;
  const std::optional<glm::vec2> wet = wetPartOf(course, channels);
  if (!wet) {
    plan.courses.push_back(course);
    return;
  }
  plan.courses.push_back({course.arc, course.halfWidths, 0, wet->x - 0.03F});
  if (deadEnd) return;
  plan.courses.push_back({course.arc, course.halfWidths, wet->y + 0.03F, 1});
  plan.bridges.emplace_back(course.arc.at(wet->x - kLanding), course.arc.at(wet->y + kLanding));
}

/// Joins all of them with the fewest bridges, and then with the gentlest curves.
void addForks(const std::vector<Entry>& entries, const Capsules& channels, RoadPlan& plan) {
  struct Link {
    std::pair<bool, int> cost;
    std::size_t first;
    std::size_t second;
    RoadPlan::Course course;
  };
  std::vector<Link> links;
  for (std::size_t first = 0; first < entries.size(); ++first) {
    for (std::size_t second = first + 1; second < entries.size(); ++second) {
      const Entry& a = entries[first];
      const Entry& b = entries[second];
      const RoadPlan::Course course{{a.point, a.inward, b.point, b.inward}, {a.halfWidth, b.halfWidth}};
      links.push_back(
          {{wetPartOf(course, channels).has_value(), std::abs(3 - b.direction + a.direction)}, first, second, course});
    }
  }
  std::ranges::sort(links, {}, [](const Link& link) { return std::tie(link.cost, link.first, link.second); });
  std::array<int, kDirections> groups{0, 1, 2, 3, 4, 5};
  for (const Link& link : links) {
    const auto [kept, joined] = std::pair(groups[link.first], groups[link.second]);
    if (kept == joined) continue;
    std::ranges::replace(groups, joined, kept);
    addCourse(link.course, channels, false, plan);
  }
}

Vertex paved(const Vertex& ground, Colour colour, std::uint8_t across) {
  return {lowered(ground, -0.02F).position, vertexColour(colour, static_cast<Surface>(across))};
}

void addTopRoads(const Patch& patch, const Site& site, Mesh& mesh) {
  constexpr int kStretches = 6;
  constexpr int kSquareSides = 10;
  const TopPlan top = patch.planOf(site);
  const RoadPlan plan = roadPlanOf(patch, site);
  const auto point = [&](glm::vec2 at, std::uint8_t across) {
    return paved(top.vertexAt(at), patch.theme().colours.road, across);
  };
  for (const RoadPlan::Course& course : plan.courses) {
    std::array<Rung, kStretches + 1> rungs;
    const bool straight = glm::dot(course.arc.heading(course.from), course.arc.heading(course.to)) > 0.999F;
    const int steps = straight ? 2 : kStretches;
    for (int i = 0; i <= steps; ++i) {
      const float t = course.along(static_cast<float>(i) / static_cast<float>(steps));
      const glm::vec2 aside = TopPlan::rightOf(course.arc.heading(t)) * course.halfWidthAt(t);
      rungs[i] = {point(course.arc.at(t) - aside, 0), point(course.arc.at(t) + aside, 255)};
    }
    addLadder(mesh, std::span(rungs).first(steps + 1));
  }
  const auto onRim = [&](int k) {
    const float angle = static_cast<float>(k % kSquareSides) * glm::two_pi<float>() / kSquareSides;
    return point(glm::vec2(std::cos(angle), std::sin(angle)) * plan.square, 255);
  };
  for (int k = 0; k < kSquareSides && plan.square > 0; ++k) addPolygon(mesh, {point({}, 128), onRim(k + 1), onRim(k)});
}

}  // namespace

Capsules RoadPlan::room() const {
  constexpr int kStretches = 4;
  constexpr float kWithoutVerge = 0.8F;
  Capsules capsules{{{}, {}, square > 0 ? square * kWithoutVerge : -HUGE_VALF}};
  for (const Course& course : courses) {
    const float radius = std::max(course.halfWidths.x, course.halfWidths.y) * kWithoutVerge;
    const auto at = [&](int i) { return course.arc.at(course.along(static_cast<float>(i) / kStretches)); };
    for (int i = 0; i < kStretches; ++i) capsules.push_back({at(i), at(i + 1), radius});
    for (const int end : {0, kStretches}) capsules.push_back({at(end), at(end) * 1.5F, radius});
  }
  return capsules;
}

RoadPlan roadPlanOf(const Patch& patch, const Site& site) {
  RoadPlan plan;
  if (site.cell.roads == 0 || site.cell.bridge != 0 || site.fog) return plan;
  const TopPlan top = patch.planOf(site);
  std::vector<Entry> entries;
  for (int d = 0; d < kDirections; ++d) {
    if (!hasEdge(site.cell.roads, d)) continue;
    const auto [from, to] = laneOf(patch, site, d);
    entries.push_back({d, top.onEdge(d, (from + to) / 2), top.inward(d), top.edgeLength(d) * (to - from) / 2});
  }
  const Capsules channels = site.cell.water == 0 ? patch.riverOf(site).room() : Capsules();
  const bool crowded = entries.size() > (site.cell.buildings != 0 ? 2 : 3) || site.cell.landmark != 0;
  if (entries.size() > 1 && (!crowded || !channels.empty())) {
    addForks(entries, channels, plan);
    return plan;
  }
  for (const Entry& entry : entries)
    addCourse({{entry.point, entry.inward, {}, glm::normalize(entry.point)}, glm::vec2(entry.halfWidth)}, channels,
              true, plan);
  if (channels.empty()) plan.square = entries.front().halfWidth * (crowded ? 2.4F : 1.35F);
  return plan;
}

void addRoads(const Patch& patch, const Site& site, Mesh& mesh) {
  if (site.cell.roads == 0 || site.cell.bridge != 0) return;
  addTopRoads(patch, site, mesh);
  for (int d = 0; d < 3; ++d) {
    const Site& next = patch.next(site, d);
    if (!hasEdge(site.cell.roads, d) || !next.onMap || next.cell.bridge != 0) continue;
    const auto rungAt = [&](const Site& end, int edge, float left, float right) {
      const Colour colour = patch.theme().colours.road;
      return Rung{paved(edgePoint(end.rim, edge, left), colour, 0),
                  paved(edgePoint(end.rim, edge, right), colour, 255)};
    };
    const auto [from, to] = laneOf(patch, site, d);
    addStrip(mesh, patch.terraces(), rungAt(site, d, from, to), rungAt(next, opposite(d), 1 - from, 1 - to),
             next.cell.level() - site.cell.level());
  }
}

}  // namespace hexmap
