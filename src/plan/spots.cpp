#include "plan/spots.h"

#include <iterator>
#include <tuple>

#include "plan/cell_random.h"

// Each tree or house takes the first of several candidate points that has room for its model. So a model of any size
// avoids roads, rivers and other props, and a larger model just appears fewer times. Lengths are in hex radii.

namespace hexmap {
namespace {

/// A point where a prop might stand. Its distances to the cell's edge and to obstacles are computed lazily.
struct PropCandidatePoint {
  glm::vec2 point;
  glm::vec2 facing;
  float toRim = HUGE_VALF;
  float toOthers = HUGE_VALF;
  std::size_t othersSeen = 0;
};

/// The distances that a kind of prop keeps from the cell's edge and from obstacles, in multiples of its own radius.
struct PropClearance {
  float fromRim;
  float fromOthers;
};

/// Places the landmark, houses, fields and trees of one cell, one after another.
class PropPlanner {
 public:
  PropPlanner(const GeometryStyle& style, const TerrainMaterials& materials, const Neighbourhood& cells,
              const CellPlan& plan, const HexTopOutline& top)
      : style_(style),
        theme_(materials.theme()),
        material_(materials.of(cells.own.cell)),
        at_(cells.own.at),
        cell_(shownLayers(cells.own.cell)),
        plan_(plan),
        top_(top),
        random_(style, at_, CellRandom::RandomStreamPurpose::kSpots),
        taken_(plan.river.footprint()) {
    const auto halfGap = static_cast<float>((1 - style.solidFactor) * kCellWidth / 2);
    for (int d = 0; d < kDirections; ++d) {
      // Woods, fields and towns spread across the gap between neighbouring cells of equal elevation, so that they join
      // up.
      const HexCell& next = cells.next[d].cell;
      const bool joined = next.plants + next.farms + next.buildings > 0 && cells.next[d].visible() &&
                          next.level() == cell_.level() && next.water + next.structure == 0 &&
                          next.walls == cell_.walls;
      rim_[d] = {top.inward(d), (joined ? halfGap : 0) - glm::dot(top.inward(d), top.corner(d))};
    }
    if (cell_.roads != 0) std::ranges::copy(plan.roads.footprint(), std::back_inserter(taken_));
  }

  std::vector<PropPlacement> placeAll() && {
    spots_.reserve(kBuildingCounts[cell_.buildings] + kFarmCounts[cell_.farms] + kPlantCounts[cell_.plants]);
    if (cell_.landmark != 0) addLandmark();
    if (cell_.buildings != 0) addHouses(cell_.buildings);
    if (cell_.farms != 0) addFields(cell_.farms);
    if (cell_.plants != 0) addTrees(cell_.plants);
    return std::move(spots_);
  }

 private:
  /// Picks a random model from the material's list for `slot`, between the fractions `low` and `high` of that list.
  std::optional<ModelId> pick(ThemeModelRole slot, float low = 0, float high = 1) {
    const std::vector<ModelId>& models = material_[slot];
    if (models.empty()) return std::nullopt;
    return models[std::min(models.size() - 1,
                           static_cast<std::size_t>(random_.between(low, high) * static_cast<float>(models.size())))];
  }

  [[nodiscard]] float radiusOf(std::optional<ModelId> model) const {
    constexpr float kWithoutModel = 0.2F;
    constexpr float kSmallest = 1e-4F;
    if (!model) return kWithoutModel;
    const glm::vec3 size = theme_.models[*model].size();
    return std::max((size.x + size.z) / 4, kSmallest);
  }

  [[nodiscard]] float toRim(glm::vec2 point) const {
    float least = HUGE_VALF;
    for (const glm::vec3& edge : rim_) least = std::min(least, glm::dot(edge, glm::vec3(point, 1)));
    return least;
  }

  /// Returns candidate points for props, spread over the cell's flat top in a random order, with the centre last.
  std::vector<PropCandidatePoint> scattered() {
    // Each hex edge gives three candidate points: x is a fraction along the edge, and y scales the distance from the
    // cell's centre.
    constexpr std::array<glm::vec2, 3> kPerEdge{{{0.1F, 0.92F}, {0.1F, 0.5F}, {0.5F, 1.08F}}};
    constexpr int kAround = 3 * kDirections;
    // This stride is coprime with the number of candidate points, so it visits every point, each far from the last.
    constexpr int kStride = 7;
    constexpr float kLeastJitter = 0.86F;
    constexpr glm::vec2 kFacingAtCentre(0.3F, 1);
    std::vector<PropCandidatePoint> points(kAround + 1);
    const int start = random_.below(kAround);
    for (int i = 0; i < kAround; ++i) {
      const int step = (start + (kStride * i)) % kAround;
      const glm::vec2 shares = kPerEdge[step % 3];
      points[i] = {top_.onEdge(step / 3, shares.x) * (shares.y * random_.between(kLeastJitter, 1)),
                   top_.inward(step / 3)};
    }
    points.back() = {{}, kFacingAtCentre};
    return points;
  }

  /// Places one prop at the candidate point where it fits best. The cell's first prop of each kind shrinks until it
  /// fits. A later one shrinks only a little, and is otherwise left out.
  void place(PropPlacement::Kind kind, std::optional<ModelId> model, std::span<PropCandidatePoint> points, float scale,
             PropClearance clearance, bool first = true) {
    constexpr float kLeastFit = 0.72F;
    const float radius = radiusOf(model) * scale;
    const glm::vec2 perRoom = 1.0F / (radius * glm::vec2(clearance.fromRim, clearance.fromOthers));
    std::pair<float, const PropCandidatePoint*> best(first ? 0 : kLeastFit, nullptr);
    for (PropCandidatePoint& each : points) {
      if (each.toRim == HUGE_VALF) each.toRim = toRim(each.point);
      float fit = std::min({1.0F, each.toRim * perRoom.x, each.toOthers * perRoom.y});
      while (fit > best.first && each.othersSeen < taken_.size()) {
        each.toOthers = std::min(each.toOthers, taken_[each.othersSeen++].distanceTo(each.point));
        fit = std::min(fit, each.toOthers * perRoom.y);
      }
      if (fit > best.first) best = {fit, &each};
      if (fit == 1) break;
    }
    const auto [fit, chosen] = best;
    if (chosen == nullptr) return;
    spots_.push_back(
        {kind, model, chosen->point, chosen->facing, scale * fit, {}, random_.below(PropPlacement::kTints)});
    taken_.push_back({chosen->point, chosen->point, radius * fit * clearance.fromOthers});
  }

  /// Places a landmark in the middle of its cell, over the roads that meet there, unless a river is in the way.
  void addLandmark() {
    constexpr PropClearance kBesideRiver{0.5F, 0.8F};
    constexpr glm::vec2 kFacingWithoutRoads(0.35F, 1);
    const std::vector<ModelId>& models = material_[ThemeModelRole::kLandmarks];
    std::optional<ModelId> model;
    if (!models.empty()) model = models[(cell_.landmark - 1) % models.size()];
    if (plan_.flowing) {
      std::vector<PropCandidatePoint> points = scattered();
      place(PropPlacement::Kind::kLandmark, model, points, 1, kBesideRiver);
      return;
    }
    // The landmark faces its most southerly road, since a map is first seen from the south.
    glm::vec2 facing = kFacingWithoutRoads;
    float best = -HUGE_VALF;
    for (int d = 0; d < kDirections; ++d) {
      if (plan_.edges[d].way != nullptr && -top_.inward(d).y > best)
        std::tie(facing, best) = std::pair(-top_.inward(d), -top_.inward(d).y);
    }
    const float scale = std::min(1.0F, static_cast<float>(style_.solidFactor / HexTopOutline::kStandardSize));
    spots_.push_back({PropPlacement::Kind::kLandmark, model, {}, facing, scale});
  }

  /// Returns points on both sides of each road, where a house of that radius would face the road.
  [[nodiscard]] std::vector<PropCandidatePoint> alongRoads(float radius) const {
    constexpr std::array kSharesOfRoad{0.3F, 0.75F, 0.08F, 0.95F, 0.52F};
    constexpr float kSetBack = 0.85F;
    std::vector<PropCandidatePoint> points;
    for (const RoadCurve& curve : plan_.roads.curves) {
      for (const float share : kSharesOfRoad) {
        const float t = curve.along(share);
        const glm::vec2 aside = rightOf(curve.arc.heading(t));
        for (const float side : {1.0F, -1.0F})
          points.push_back(
              {curve.arc.at(t) + (aside * (side * (curve.halfWidthAt(t) + (kSetBack * radius)))), aside * -side});
      }
    }
    return points;
  }

  void addHouses(int density) {
    constexpr PropClearance kHouse{0.8F, 0.92F};
    constexpr float kChanceOfHall = 0.45F;
    // A theme lists its house models from humble to grand. A denser town picks from a later part of that list.
    constexpr float kGrandeurPerDensity = 0.2F;
    constexpr float kShareOfList = 0.6F;
    // Away from a road, houses stand nearer to the cell's centre than trees do.
    constexpr float kTowardMiddle = 0.8F;
    const std::vector<PropCandidatePoint> anywhere = scattered();
    const float grandeur = kGrandeurPerDensity * static_cast<float>(density - 1);
    for (int i = 0; i < kBuildingCounts[density]; ++i) {
      const bool hall = i == 0 && density == 3 && random_.roll() < kChanceOfHall;
      const std::optional<ModelId> model =
          hall ? pick(ThemeModelRole::kHalls) : pick(ThemeModelRole::kBuildings, grandeur, grandeur + kShareOfList);
      if (hall && !model) continue;
      std::vector<PropCandidatePoint> points = alongRoads(radiusOf(model));
      if (hall) points.push_back(anywhere.back());
      for (const PropCandidatePoint& each : anywhere) points.push_back({each.point * kTowardMiddle, each.facing});
      place(PropPlacement::Kind::kHouse, model, points, 1, kHouse, i == 0);
    }
  }

  /// Places a cell's farm fields side by side, in line with its road or river if it has one.
  void addFields(int density) {
    constexpr float kFurthestSplit = 0.22F;
    constexpr float kLargestSqueezedIn = 0.3F;
    constexpr PropClearance kSqueezedIn{1.2F, 1.2F};
    // Farm fields away from roads and rivers share one direction in each block of 8 x 8 cells, so that they form a
    // patchwork.
    constexpr int kBlockBits = 3;
    const std::uint32_t block =
        hashOf((style_.origin.col + at_.col) >> kBlockBits, (style_.origin.row + at_.row) >> kBlockBits, style_.seed);
    int turn = 0;
    while (turn < kDirections && !plan_.edges[turn].river && plan_.edges[turn].way == nullptr) ++turn;
    const bool crossed = turn < kDirections;
    const glm::vec2 along =
        crossed ? top_.inward(turn) : glm::normalize(top_.corner(static_cast<int>(block % 3) + (3 * random_.below(2))));
    const float split = random_.between(-kFurthestSplit, kFurthestSplit);
    // Each farm plot is a rectangle (min x, min y, max x, max y) in hex radii, with x along the direction of the
    // fields.
    const std::array<glm::vec4, 4> openPlots{{{-0.8F, -0.3F, split, 0.3F},
                                              {-0.54F, 0.3F, 0.54F, 0.82F},
                                              {split, -0.3F, 0.8F, 0.3F},
                                              {-0.54F, -0.82F, 0.54F, -0.3F}}};
    const std::array<glm::vec4, 4> roadsidePlots{{{-0.66F, 0.18F, split, 0.66F},
                                                  {split, -0.66F, 0.66F, -0.18F},
                                                  {split, 0.18F, 0.66F, 0.66F},
                                                  {-0.66F, -0.66F, split, -0.18F}}};
    Capsules fields;
    for (const glm::vec4 plot : crossed ? roadsidePlots : openPlots) {
      if (std::ssize(fields) < kFarmCounts[density]) addField(plot, along, fields);
    }
    if (fields.empty()) {
      const std::optional<ModelId> model = pick(ThemeModelRole::kFarms);
      std::vector<PropCandidatePoint> points = scattered();
      place(PropPlacement::Kind::kField, model, points, std::min(1.0F, kLargestSqueezedIn / radiusOf(model)),
            kSqueezedIn);
    }
    taken_.insert(taken_.end(), fields.begin(), fields.end());
  }

  void addField(glm::vec4 plot, glm::vec2 along, Capsules& fields) {
    constexpr float kMargin = 0.02F;
    constexpr float kNarrowest = 0.2F;
    constexpr float kShrinkStep = 0.05F;
    const glm::mat2 frame(along, rightOf(along));
    glm::vec2 least = glm::vec2(plot.x, plot.y) + kMargin;
    glm::vec2 most = glm::vec2(plot.z, plot.w) - kMargin;
    // Each side of the farm plot that touches an obstacle moves in, until no side does.
    for (bool clear = false; !std::exchange(clear, true);) {
      if (std::min(most.x - least.x, most.y - least.y) < kNarrowest) return;
      glm::vec4 moves(0);
      forEachIn(grown(rectOf({}), 1), [&](Offset step) {
        const glm::vec2 point = frame * glm::mix(least, most, (glm::vec2(step.col, step.row) + 1.0F) / 2.0F);
        if (std::min(toRim(point), distanceTo(taken_, point)) >= 0) return;
        moves = glm::max(moves, glm::vec4(step.col < 0, step.row < 0, step.col > 0, step.row > 0));
        clear = false;
      });
      if (!clear && moves == glm::vec4(0)) return;
      least += glm::vec2(moves.x, moves.y) * kShrinkStep;
      most -= glm::vec2(moves.z, moves.w) * kShrinkStep;
    }
    const std::optional<ModelId> model = pick(ThemeModelRole::kFarms);
    const glm::vec2 middle = frame * ((least + most) / 2.0F);
    const bool sideways = random_.roll() < 0.5F;
    const glm::vec2 sides = sideways ? glm::vec2(most.y - least.y, most.x - least.x) : most - least;
    spots_.push_back({PropPlacement::Kind::kField, model, middle, frame[sideways ? 0 : 1], 1, sides});
    const float radius = std::min(sides.x, sides.y) / 2;
    const glm::vec2 reach = frame * (((most - least) / 2.0F) - radius);
    fields.push_back({middle - reach, middle + reach, radius});
  }

  void addTrees(int density) {
    // The crowns of trees may touch each other, and overhang the edge of the cell's flat top.
    constexpr PropClearance kTree{0.22F, 0.72F};
    constexpr float kSmallest = 0.78F;
    constexpr float kLargest = 1.1F;
    constexpr float kGrowthPerDensity = 0.05F;
    std::vector<PropCandidatePoint> points = scattered();
    taken_.reserve(taken_.size() + kPlantCounts[density]);
    for (int i = 0; i < kPlantCounts[density]; ++i) {
      const std::optional<ModelId> model = pick(ThemeModelRole::kPlants);
      const float scale = random_.between(kSmallest, kLargest) + (kGrowthPerDensity * static_cast<float>(density));
      place(PropPlacement::Kind::kTree, model, points, scale, kTree, i == 0);
      std::ranges::rotate(points, points.begin() + 1);
    }
  }

  const GeometryStyle& style_;
  const Theme& theme_;
  const Material& material_;
  Offset at_;
  HexCell cell_;
  const CellPlan& plan_;
  const HexTopOutline& top_;
  CellRandom random_;
  Capsules taken_;
  /// A line equation for each edge of the area open to props. It gives how far inside that edge a point lies.
  std::array<glm::vec3, kDirections> rim_{};
  std::vector<PropPlacement> spots_;
};

}  // namespace

std::vector<PropPlacement> planSpots(const GeometryStyle& style, const TerrainMaterials& materials,
                                     const Neighbourhood& cells, const CellPlan& plan, const HexTopOutline& top) {
  if (cells.own.fog || !hasSpots(cells.own.cell)) return {};
  return PropPlanner(style, materials, cells, plan, top).placeAll();
}

std::optional<PeakProminence> summitAt(const HexGrid& grid, Offset at) {
  const int level = grid.at(at).level();
  if (level < kLowestPeak) return std::nullopt;
  PeakProminence summit;
  grid.topology().forEachNeighbour(at, [&](int, Offset next) {
    summit.drops += std::max(0, level - grid.at(next).level());
    summit.higher += grid.at(next).level() > level ? 1 : 0;
  });
  return summit.drops > 0 ? std::optional(summit) : std::nullopt;
}

}  // namespace hexmap
