#include "mesh/landscape/roads.h"

#include "mesh/ground/channel.h"

namespace hexmap {
namespace {

/// As shares of an edge.
constexpr float kHalfWidth = 0.16F;
constexpr float kBankMargin = 0.015F;
/// The band around a river's hub, as shares of the way from the centre to the rim.
constexpr float kRingInside = 0.56F;
constexpr float kRingOutside = 0.86F;

enum class Lane : std::uint8_t { kMiddle, kLeftBank, kRightBank };

/// A road that shares an edge with a river takes the bank on the left of the flow, so it keeps to one side along it.
Lane laneOf(const Patch& patch, const Site& site, int direction) {
  if (!hasEdge(site.rivers, direction)) return Lane::kMiddle;
  const bool flowsBack = flowsToward(patch.next(site, direction).cell, opposite(direction));
  return flowsToward(site.cell, direction) && (!flowsBack || direction < 3) ? Lane::kLeftBank : Lane::kRightBank;
}

/// From where to where along the edge, clockwise.
std::pair<float, float> spanOf(Lane lane) {
  if (lane == Lane::kMiddle) return {0.5F - kHalfWidth, 0.5F + kHalfWidth};
  return lane == Lane::kLeftBank ? std::pair(kBankMargin, Channel::kBank - kBankMargin)
                                 : std::pair(1 - Channel::kBank + kBankMargin, 1 - kBankMargin);
}

Vertex paved(const Vertex& ground) { return {lowered(ground, -0.02F).position, vertexColour(kRoadColour)}; }

Rung rungAt(const Site& site, int direction, std::pair<float, float> span) {
  return {paved(edgePoint(site.rim, direction, span.first)), paved(edgePoint(site.rim, direction, span.second))};
}

/// Like a river's hub: a ring that is wide where a road joins it.
void addJunction(const Site& site, Mesh& mesh) {
  if (site.cell.landmark != 0 && std::has_single_bit(site.cell.roads)) {
    // It ends at the landmark's gate.
    const int d = std::countr_zero(site.cell.roads);
    const auto gate = [&](float side) {
      return paved(site.polar(static_cast<float>(d) + 0.5F + (side * kHalfWidth / 0.5F), 0.5F));
    };
    const Rung end = rungAt(site, d, spanOf(Lane::kMiddle));
    addPolygon(mesh, {gate(-1), gate(1), end.right, end.left});
    return;
  }
  const Vertex centre = centreOf(site.rim);
  const auto hub = [&](int k) {
    return paved(
        levelBetween(centre, site.corner(k), besideCorner(site.cell.roads, k) ? 2 * kHalfWidth : 1.1F * kHalfWidth));
  };
  for (int d = 0; d < kDirections; ++d) {
    addPolygon(mesh, {paved(centre), hub(d + 1), hub(d)});
    if (!hasEdge(site.cell.roads, d)) continue;
    const Rung end = rungAt(site, d, spanOf(Lane::kMiddle));
    addPolygon(mesh, {hub(d), hub(d + 1), end.right, end.left});
  }
}

void addRingRoads(const Patch& patch, const Site& site, Mesh& mesh) {
  const auto inside = [&](float angle) { return paved(site.polar(angle, kRingInside)); };
  const auto outside = [&](float angle) { return paved(site.polar(angle, kRingOutside)); };
  for (int d = 0; d < kDirections; ++d) {
    if (!hasEdge(site.cell.roads, d)) continue;
    const Lane lane = laneOf(patch, site, d);
    const Rung end = rungAt(site, d, spanOf(lane));
    const auto corner = static_cast<float>(d);
    if (lane == Lane::kLeftBank) {
      addPolygon(mesh, {outside(corner), inside(corner), end.right, end.left});
    } else if (lane == Lane::kRightBank) {
      addPolygon(mesh, {inside(corner + 1), outside(corner + 1), end.right, end.left});
    } else {
      addPolygon(mesh, {inside(corner + 0.5F - (kHalfWidth / kRingInside)),
                        inside(corner + 0.5F + (kHalfWidth / kRingInside)), end.right, end.left});
    }
  }
  for (const RoadBank bank : roadBanks(patch, site)) {
    for (int half = static_cast<int>(2 * bank.first); half < static_cast<int>(2 * bank.last); ++half) {
      const float angle = static_cast<float>(half) / 2;
      addPolygon(mesh, {inside(angle), inside(angle + 0.5F), outside(angle + 0.5F), outside(angle)});
    }
  }
}

}  // namespace

std::vector<RoadBank> roadBanks(const Patch& patch, const Site& site) {
  std::vector<RoadBank> banks;
  bool sameBank = false;
  const auto arrive = [&](float angle) {
    if (!std::exchange(sameBank, true)) banks.push_back({angle, angle});
    banks.back().last = angle;
  };
  // Once around, from the far bank of one channel to its near bank.
  const int start = std::countr_zero(site.rivers);
  for (int step = start; step <= start + kDirections; ++step) {
    const int d = step % kDirections;
    const auto corner = static_cast<float>(step);
    const std::optional<Lane> lane = hasEdge(site.cell.roads, d) ? std::optional(laneOf(patch, site, d)) : std::nullopt;
    if (lane == Lane::kLeftBank && step > start) arrive(corner);
    if (lane == Lane::kMiddle) arrive(corner + 0.5F);
    if (hasEdge(site.rivers, d)) sameBank = false;
    if (lane == Lane::kRightBank && step < start + kDirections) arrive(corner + 1);
  }
  return banks;
}

void addRoads(const Patch& patch, Mesh& mesh) {
  patch.forEachSite([&](const Site& site) {
    if (site.cell.roads == 0) return;
    if (!site.fog) site.rivers != 0 ? addRingRoads(patch, site, mesh) : addJunction(site, mesh);
    for (int d = 0; d < 3; ++d) {
      const Site& next = patch.next(site, d);
      if (!hasEdge(site.cell.roads, d) || !next.onMap) continue;
      const auto [from, to] = spanOf(laneOf(patch, site, d));
      addStrip(mesh, patch.terraces(), rungAt(site, d, {from, to}), rungAt(next, opposite(d), {1 - from, 1 - to}),
               next.cell.level() - site.cell.level());
    }
  });
}

}  // namespace hexmap
