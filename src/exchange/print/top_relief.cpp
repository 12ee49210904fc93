#include "exchange/print/top_relief.h"

#include <numbers>

#include "plan/centre_lines.h"
#include "plan/spots.h"

// 2D points on a printed hex's central plateau are in hex radii from the hex's centre. Heights are in millimetres.

namespace hexmap {
namespace {

/// A faceted solid of revolution for a 3D-printed tree or building. Its rings go from the ground up. Each has a radius
/// (x) and a height (y), both as multiples of the radius of the free space that the shape stands in.
struct LatheShape {
  int sides;
  std::vector<glm::dvec2> rings;
};

LatheShape latheShapeOf(PropPlacement::Kind kind, int landmark) {
  if (kind == PropPlacement::Kind::kHouse) return {4, {{1, 0}, {0.98, 1.1}, {0, 2}}};
  if (kind == PropPlacement::Kind::kTree) return {8, {{1, 0}, {0.85, 1.1}, {0.68, 1.15}, {0.52, 2.1}, {0, 3.3}}};
  // Landmarks 1, 2 and 3 are a castle, a temple and a great tree.
  if (landmark == 1) return {4, {{1, 0}, {0.95, 0.6}, {0.84, 0.6}, {0.82, 0.46}, {0.5, 0.46}, {0.47, 1.25}, {0, 1.9}}};
  if (landmark == 2) return {8, {{1, 0}, {0.98, 0.14}, {0.74, 0.14}, {0.72, 0.7}, {0.6, 1}, {0.34, 1.22}, {0, 1.3}}};
  return {10, {{0.9, 0}, {0.88, 0.7}, {0.74, 1.25}, {0.44, 1.7}, {0, 1.9}}};
}

/// Returns the unit vector that lies `turns` of a full turn clockwise from `facing`.
glm::vec2 turnedFrom(glm::vec2 facing, double turns) {
  const double angle = std::atan2(facing.y, facing.x) + (2 * std::numbers::pi * turns);
  return {std::cos(angle), std::sin(angle)};
}

/// Builds the rivers, roads, trees and houses on the central plateau of one 3D-printed hex.
class PrintedReliefBuilder {
 public:
  PrintedReliefBuilder(const Print3dSettings& settings, const CellWithPosition& cell, PlateauTriangulation& surface,
                       Print3dTriangles& facets)
      : settings_(settings), cell_(cell), relief_(settings, cell), surface_(surface), facets_(facets) {}

  /// Adds a hex's trees, houses and landmarks to the 3D print. Each is made as large as the free space around it
  /// allows, so that it is sturdy.
  void addSpots(std::vector<PropPlacement> spots, const CellPlan& plan) {
    constexpr float kLargestProp = 0.2F;
    constexpr float kLeastFromRim = 0.15F;
    constexpr float kShareOfRoom = 0.92F;
    std::erase_if(spots, [](const PropPlacement& spot) { return spot.kind == PropPlacement::Kind::kField; });
    // No printed tree or house may hang over the rim of the hex's central plateau, so those near the rim move inward.
    const float furthest = toRim({}) - kLeastFromRim;
    for (PropPlacement& spot : spots) spot.point *= furthest / std::max(furthest, toRim({}) - toRim(spot.point));
    const Capsules river = plan.river.footprint();
    const Capsules roads = plan.roads.footprint();
    for (const PropPlacement& spot : spots) {
      const bool landmark = spot.kind == PropPlacement::Kind::kLandmark;
      float room = std::min(toRim(spot.point), distanceTo(river, spot.point));
      if (!landmark) room = std::min(room, kLargestProp);
      if (!landmark || plan.flowing) room = std::min(room, distanceTo(roads, spot.point));
      for (const PropPlacement& other : spots)
        room = &other == &spot ? room : std::min(room, glm::distance(spot.point, other.point) / 2);
      if (2 * room * settings_.radius >= Print3dSettings::kFinest) addProp(spot, kShareOfRoom * room);
    }
  }

  /// Adds a hex's rivers, roads, bridges and bridge decks to the 3D print. Where they cross, each lies over those
  /// earlier in this list.
  void addLines(const CentreLines& lines) {
    layers_ = {{{lines.rivers, relief_.river},
                {lines.roads, relief_.road},
                {lines.bridges, relief_.bridge},
                {lines.decks, relief_.deck}}};
    for (const auto& [kind, relief] : layers_) {
      for (const CentreLine& line : kind) {
        addMiddle(line, static_cast<float>(PrintedCrossSection::kFloorShare * relief.widthShare));
        for (const double share : {PrintedCrossSection::kFloorShare, 1.0})
          addContour(line, static_cast<float>(share * relief.widthShare));
      }
    }
  }

 private:
  [[nodiscard]] float toRim(glm::vec2 point) const {
    float least = HUGE_VALF;
    for (int d = 0; d < kDirections; ++d)
      least = std::min(least, glm::dot(point - settings_.top.corner(d), settings_.top.inward(d)));
    return least;
  }

  [[nodiscard]] glm::dvec3 vertexAt(glm::vec2 point, double height) const {
    const Layout layout = settings_.map.grid.layout();
    return {settings_.placeOf(glm::dvec2(latticeCentre(layout, cell_.at)) + (glm::dvec2(point) / latticeUnit(layout))),
            height};
  }

  [[nodiscard]] double heightAt(glm::vec2 point) const {
    // The banks of a printed river or road slope only between these fractions of its half width, since the vertices
    // along a curve lie slightly off their true distance from the centre line.
    constexpr double kFootOfBank = 0.8;
    constexpr double kTopOfBank = 0.9;
    double height = relief_.top;
    for (const auto& [lines, relief] : layers_) {
      const double out = halfWidthsFrom(lines, point) / relief.widthShare;
      height = glm::mix(relief.floor, height, std::clamp((out - kFootOfBank) / (kTopOfBank - kFootOfBank), 0.0, 1.0));
    }
    return height;
  }

  /// Adds vertices along the centre line of a printed river or road. They lie closer together than its flat bed is
  /// wide, so that no triangle from the bank of another river or road can reach across the bed.
  void addMiddle(const CentreLine& line, float floorShare) {
    constexpr float kSpacingInHalfFloors = 1.2F;
    for (std::size_t i = 1; i < line.size(); ++i) {
      const float spacing = kSpacingInHalfFloors * floorShare * std::min(line[i - 1].halfWidth, line[i].halfWidth);
      const int steps = 1 + static_cast<int>(glm::distance(line[i - 1].at, line[i].at) / spacing);
      for (int k = i == 1 ? 0 : 1; k <= steps; ++k)
        addPoint(glm::mix(line[i - 1].at, line[i].at, static_cast<float>(k) / static_cast<float>(steps)));
    }
  }

  /// Adds vertices along both sides of a printed river or road and around its ends, at the fraction `share` of its half
  /// width.
  void addContour(const CentreLine& line, float share) {
    constexpr int kAroundEnd = 8;
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
      const glm::vec2 aside = rightOf(
          glm::normalize(glm::normalize(line[i + 1].at - line[i].at) + glm::normalize(line[i].at - line[i - 1].at)));
      for (const float side : {-share, share}) addPoint(line[i].at + (aside * (side * line[i].halfWidth)));
    }
    for (const auto& [end, before] :
         {std::pair(line.front(), line[1]), std::pair(line.back(), line[line.size() - 2])}) {
      if (toRim(end.at) < 0) continue;
      for (int k = 0; k < kAroundEnd; ++k)
        addPoint(end.at + (turnedFrom(end.at - before.at, 1.0 * k / kAroundEnd) * (share * end.halfWidth)));
    }
  }

  void addPoint(glm::vec2 point) {
    constexpr float kMargin = 0.02F;
    if (toRim(point) > kMargin && distanceTo(props_, point) > kMargin)
      surface_.addInside(point, vertexAt(point, heightAt(point)));
  }

  void addProp(const PropPlacement& spot, float room) {
    const LatheShape shape = latheShapeOf(spot.kind, cell_.cell.landmark);
    props_.push_back({spot.point, spot.point, room});
    VertexLoop below;
    for (const glm::dvec2 ring : shape.rings) {
      std::vector<glm::vec2> points;
      VertexLoop loop;
      for (int i = 0; i < shape.sides; ++i) {
        points.push_back(spot.point +
                         (turnedFrom(spot.facing, (i + 0.5) / shape.sides) * (room * static_cast<float>(ring.x))));
        loop.push_back(vertexAt(points.back(), relief_.top + (ring.y * room * settings_.radius)));
      }
      below.empty() ? surface_.addHole(points, loop) : addBand(facets_, below, loop);
      below = std::move(loop);
    }
  }

  const Print3dSettings& settings_;
  const CellWithPosition& cell_;
  CellCrossSections relief_;
  PlateauTriangulation& surface_;
  Print3dTriangles& facets_;
  Capsules props_;
  std::array<std::pair<std::span<const CentreLine>, PrintedCrossSection>, 4> layers_{};
};

}  // namespace

CellCrossSections::CellCrossSections(const Print3dSettings& settings, const CellWithPosition& cell)
    : top(settings.heightOf(printedLevel(cell.cell))) {
  constexpr double kRiverWidth = 0.7;
  constexpr double kRoadWidth = 0.6;
  constexpr double kBridgeWidth = 0.8;
  const double groove = cell.fog ? 0 : settings.groove;
  river = {kRiverWidth, top - (cell.cell.water > 0 ? 0 : 2 * groove)};
  road = {kRoadWidth, top - groove};
  bridge = {kBridgeWidth, top + groove};
  // Where a road leads onto a bridge deck in the next hex, the printed deck extends to the rim of the road's own hex
  // plateau, and ends at the road's height.
  deck = {1, cell.hasDeck() ? std::max(top, settings.heightOf(standingLevel(cell.cell))) : road.floor};
}

void addTopRelief(const Print3dSettings& settings, const Neighbourhood& cells, const CellPlan& plan,
                  PlateauTriangulation surface, Print3dTriangles& facets) {
  PrintedReliefBuilder builder(settings, cells.own, surface, facets);
  if (settings.props)
    builder.addSpots(planSpots(settings.map.style, TerrainMaterials(settings.map), cells, plan, settings.top), plan);
  const CentreLines lines = centreLinesOf(plan, settings.top);
  if (settings.roads) builder.addLines(lines);
  surface.appendTo(facets);
}

}  // namespace hexmap
