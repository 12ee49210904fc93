#include <iterator>
#include <tuple>

#include "map/landscape.h"
#include "mesh/landscape/roads.h"
#include "mesh/landscape/water.h"
#include "mesh/props/footprints.h"
#include "mesh/props/props.h"

namespace hexmap {

// Each prop takes the first of some spots that has room for its model, so any model keeps clear of roads, rivers and
// the others: a larger one just comes fewer times. Lengths are in radii.
namespace {

struct Spot {
  glm::vec2 point;
  glm::vec2 facing;
  // Its room, as far as that has been needed. It only ever shrinks.
  float toRim = HUGE_VALF;
  float toOthers = HUGE_VALF;
  std::size_t othersSeen = 0;
};

class Furnisher {
 public:
  Furnisher(const Patch& patch, const Site& site, Props& props)
      : patch_(patch),
        site_(site),
        props_(props),
        material_(patch.materialOf(site)),
        top_(patch.planOf(site)),
        dice_(patch.map().style, site.at, 0),
        roads_(roadPlanOf(patch, site)),
        taken_(patch.riverOf(site).room()) {
    const auto halfGap = static_cast<float>((1 - patch.map().style.solidFactor) * kCellWidth / 2);
    for (int d = 0; d < kDirections; ++d) {
      // Woods, fields and towns on one level grow together.
      const Site& next = patch.next(site, d);
      const bool level = next.cell.plants + next.cell.farms + next.cell.buildings > 0 && next.onMap && !next.fog &&
                         next.cell.level() == site.cell.level() && next.cell.water + next.cell.structure == 0 &&
                         next.cell.walls == site.cell.walls;
      edges_[d] = {top_.inward(d), (level ? halfGap : 0) - glm::dot(top_.inward(d), top_.corner(d))};
    }
  }

  void furnish(const Footprints& placed) {
    const HexCell& cell = site_.cell;
    for (const auto& [from, to] : roads_.bridges) {
      if (const auto model = pick(Slot::kBridge))
        props_.push_back(propBetween(patch_, *model, top_.vertexAt(from).position, top_.vertexAt(to).position));
    }
    if (cell.landmark != 0) {
      addLandmark();
      return;
    }
    if (cell.roads != 0) std::ranges::copy(roads_.room(), std::back_inserter(taken_));
    const std::size_t first = props_.size();
    addHouses(cell.buildings);
    addFields(cell.farms);
    addTrees(cell.plants);
    // Clearing comes last, so that placing a model moves none of the other props.
    placed.clear(props_, first);
  }

 private:
  /// `low` and `high` are shares of the slot's list.
  std::optional<ModelId> pick(Slot slot, float low = 0, float high = 1) {
    const std::vector<ModelId>& models = material_[slot];
    if (models.empty()) return std::nullopt;
    return models[std::min(models.size() - 1,
                           static_cast<std::size_t>(dice_.between(low, high) * static_cast<float>(models.size())))];
  }

  [[nodiscard]] float radiusOf(ModelId model) const {
    const glm::vec3 size = patch_.theme().models[model].size();
    return std::max((size.x + size.z) / 4, 1e-4F);
  }

  [[nodiscard]] float toRim(glm::vec2 point) const {
    float least = HUGE_VALF;
    for (const glm::vec3& edge : edges_) least = std::min(least, glm::dot(edge, glm::vec3(point, 1)));
    return least;
  }

  /// Spread over the top, in an order of the cell's own.
  std::vector<Spot> scattered() {
    constexpr int kAround = 18;
    constexpr std::array<float, 3> kReaches{0.92F, 0.5F, 1.08F};
    std::vector<Spot> spots(kAround + 1);
    const int start = dice_.below(kAround);
    for (int i = 0; i < kAround; ++i) {
      const int step = (start + (7 * i)) % kAround;
      const int edge = step / 3;
      spots[i] = {top_.onEdge(edge, step % 3 == 2 ? 0.5F : 0.1F) * (kReaches[step % 3] * dice_.between(0.86F, 1.0F)),
                  top_.inward(edge)};
    }
    spots.back() = {{}, {0.3F, 1}};
    return spots;
  }

  /// It needs `atRim` of its radius from the rim, and `atOthers` from all else. The first of its kind shrinks until it
  /// fits; a later one only a little.
  bool place(ModelId model, std::span<Spot> spots, float size, float atRim, float atOthers, bool first) {
    constexpr float kLeastFit = 0.72F;
    const float radius = radiusOf(model) * size;
    const glm::vec2 perRoom = 1.0F / (radius * glm::vec2(atRim, atOthers));
    std::pair<float, const Spot*> best(first ? 0 : kLeastFit, nullptr);
    for (Spot& spot : spots) {
      if (spot.toRim == HUGE_VALF) spot.toRim = toRim(spot.point);
      float fit = std::min({1.0F, spot.toRim * perRoom.x, spot.toOthers * perRoom.y});
      while (fit > best.first && spot.othersSeen < taken_.size()) {
        spot.toOthers = std::min(spot.toOthers, taken_[spot.othersSeen++].distanceTo(spot.point));
        fit = std::min(fit, spot.toOthers * perRoom.y);
      }
      if (fit > best.first) best = {fit, &spot};
      if (fit == 1) break;
    }
    const auto [fit, spot] = best;
    if (spot == nullptr) return false;
    Prop& prop =
        props_.emplace_back(propAt(patch_.theme(), model, top_.vertexAt(spot->point), spot->facing, size * fit));
    // A few shades, so that an export needs few materials.
    constexpr std::array<std::uint32_t, 4> kShades{0xffffff, 0xfff8e4, 0xe8f0f2, 0xe2e4dc};
    prop.tint = multiplied(prop.tint, rgb(kShades[dice_.below(kShades.size())]));
    taken_.push_back({spot->point, spot->point, radius * fit * atOthers});
    return true;
  }

  /// It stands over the roads, which meet at its gate.
  void addLandmark() {
    const std::vector<ModelId>& models = material_[Slot::kLandmarks];
    if (models.empty()) return;
    const ModelId model = models[(site_.cell.landmark - 1) % models.size()];
    if (site_.rivers != 0) {
      std::ranges::copy(roads_.room(), std::back_inserter(taken_));
      std::vector<Spot> spots = scattered();
      place(model, spots, 1, 0.5F, 0.8F, true);
      return;
    }
    // Of its roads, the one that is most toward the south, from where a map is first seen.
    glm::vec2 facing(0.35F, 1);
    float best = -HUGE_VALF;
    for (int d = 0; d < kDirections; ++d) {
      if (hasEdge(site_.cell.roads, d) && -top_.inward(d).y > best)
        std::tie(facing, best) = std::pair(-top_.inward(d), -top_.inward(d).y);
    }
    props_.push_back(propAt(patch_.theme(), model, top_.vertexAt({}), facing,
                            std::min(1.0F, static_cast<float>(patch_.map().style.solidFactor / Style().solidFactor))));
  }

  void addHouses(int density) {
    if (density == 0) return;
    const std::vector<Spot> anywhere = scattered();
    for (int i = 0; i < kBuildingCounts[density]; ++i) {
      const float grandeur = 0.2F * static_cast<float>(density - 1);
      const bool hall = i == 0 && density == 3 && dice_.roll() < 0.45F;
      const std::optional<ModelId> model =
          hall ? pick(Slot::kHalls) : pick(Slot::kBuildings, grandeur, grandeur + 0.6F);
      if (!model) continue;
      std::vector<Spot> spots;
      for (const RoadPlan::Course& course : roads_.courses) {
        for (const float share : {0.3F, 0.75F, 0.08F, 0.95F, 0.52F}) {
          const float t = course.along(share);
          const glm::vec2 aside = TopPlan::rightOf(course.arc.heading(t));
          for (const float side : {1.0F, -1.0F})
            spots.push_back({course.arc.at(t) + (aside * (side * (course.halfWidthAt(t) + (0.85F * radiusOf(*model))))),
                             aside * -side});
        }
      }
      if (hall) spots.push_back(anywhere.back());
      // Off the road they stand nearer the middle, and face it.
      for (const Spot& spot : anywhere) spots.push_back({spot.point * 0.8F, spot.facing});
      place(*model, spots, 1, 0.8F, 0.92F, i == 0);
    }
  }

  /// Plots side by side, in line with the road if there is one.
  void addFields(int density) {
    if (density == 0) return;
    const bool crossed = site_.cell.roads != 0 || site_.rivers != 0;
    // Otherwise neighbours mostly agree on a direction, so that their plots make one patchwork.
    const Style& style = patch_.map().style;
    const std::uint32_t shared =
        hashOf((style.origin.col + site_.at.col) >> 3, (style.origin.row + site_.at.row) >> 3, style.seed);
    const int turn = crossed ? std::countr_zero(site_.cell.roads | site_.rivers)
                             : static_cast<int>(shared % 3) + (3 * dice_.below(2));
    const glm::vec2 along = crossed ? top_.inward(turn) : glm::normalize(top_.corner(turn));
    const float split = dice_.between(-0.22F, 0.22F);
    // Each is its least and its greatest corner, along and across.
    const std::array<glm::vec4, 4> open{{{-0.8F, -0.3F, split, 0.3F},
                                         {-0.54F, 0.3F, 0.54F, 0.82F},
                                         {split, -0.3F, 0.8F, 0.3F},
                                         {-0.54F, -0.82F, 0.54F, -0.3F}}};
    const std::array<glm::vec4, 4> beside{{{-0.66F, 0.18F, split, 0.66F},
                                           {split, -0.66F, 0.66F, -0.18F},
                                           {split, 0.18F, 0.66F, 0.66F},
                                           {-0.66F, -0.66F, split, -0.18F}}};
    Capsules fields;
    for (const glm::vec4 plot : crossed ? beside : open) {
      if (std::ssize(fields) < kFarmCounts[density]) addField(plot, along, fields);
    }
    if (const auto model = fields.empty() ? pick(Slot::kFarms) : std::nullopt) {
      std::vector<Spot> spots = scattered();
      place(*model, spots, std::min(1.0F, 0.3F / radiusOf(*model)), 1.2F, 1.2F, true);
    }
    taken_.insert(taken_.end(), fields.begin(), fields.end());
  }

  void addField(glm::vec4 plot, glm::vec2 along, Capsules& fields) {
    constexpr float kHeadland = 0.02F;
    constexpr float kNarrowest = 0.2F;
    const glm::mat2 frame(along, TopPlan::rightOf(along));
    glm::vec2 least = glm::vec2(plot.x, plot.y) + kHeadland;
    glm::vec2 most = glm::vec2(plot.z, plot.w) - kHeadland;
    // Each side that meets something moves in, until none does.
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
      least += glm::vec2(moves.x, moves.y) * 0.05F;
      most -= glm::vec2(moves.z, moves.w) * 0.05F;
    }
    const std::optional<ModelId> id = pick(Slot::kFarms);
    if (!id) return;
    const glm::vec2 middle = frame * ((least + most) / 2.0F);
    const bool turned = dice_.roll() < 0.5F;
    const glm::vec2 sides = turned ? glm::vec2(most.y - least.y, most.x - least.x) : most - least;
    const glm::vec3 size = glm::max(patch_.theme().models[*id].size(), 1e-6F);
    const glm::vec2 growth = sides / glm::vec2(size.x, size.z);
    const bool stretch = patch_.theme().models[*id].stretch;
    Prop& prop = props_.emplace_back(propAt(patch_.theme(), *id, top_.vertexAt(middle), frame[turned ? 0 : 1],
                                            stretch ? 1 : std::min({1.0F, growth.x, growth.y})));
    if (stretch) {
      prop.axis = glm::normalize(prop.axis) * (growth.x * patch_.theme().models[*id].scale);
      prop.depth = growth.y * patch_.theme().models[*id].scale;
    }
    const float radius = std::min(sides.x, sides.y) / 2;
    const glm::vec2 reach = frame * (((most - least) / 2.0F) - radius);
    fields.push_back({middle - reach, middle + reach, radius});
  }

  void addTrees(int density) {
    if (density == 0) return;
    std::vector<Spot> spots = scattered();
    taken_.reserve(taken_.size() + kPlantCounts[density]);
    for (int i = 0; i < kPlantCounts[density]; ++i) {
      const std::optional<ModelId> model = pick(Slot::kPlants);
      if (!model) return;
      // Crowns may touch, and hang over the rim.
      place(*model, spots, dice_.between(0.78F, 1.1F) + (0.05F * static_cast<float>(density)), 0.22F, 0.72F, i == 0);
      std::ranges::rotate(spots, spots.begin() + 1);
    }
  }

  const Patch& patch_;
  const Site& site_;
  Props& props_;
  const Material& material_;
  TopPlan top_;
  CellDice dice_;
  RoadPlan roads_;
  Capsules taken_;
  std::array<glm::vec3, kDirections> edges_{};  ///< Each gives how far inside it a point lies.
};

/// At the foot of each waterfall.
void addSpray(const Patch& patch, const Site& site, Props& props) {
  for (const RiverPlan::Arm& arm : patch.riverOf(site).arms) {
    const Site& above = patch.next(site, arm.direction);
    if (!above.onMap || above.cell.level() < surfaceLevel(site.cell) + 2) continue;
    const TopPlan top = patch.planOf(site);
    const Vertex foot = top.vertexAt(top.onEdge(arm.direction, (arm.crossing.from + arm.crossing.to) / 2));
    const float drop = site.cell.water > 0 ? kWaterDrop - static_cast<float>(site.cell.water) : Channel::kSurface;
    props.push_back(propAt(patch.theme(), patch.theme().spray, lowered(foot, drop), top.inward(arm.direction),
                           (arm.crossing.to - arm.crossing.from) * top.edgeLength(arm.direction)));
  }
}

}  // namespace

void addFeatures(const Patch& patch, const Site& site, const Footprints& placed, Props& props) {
  if (!patch.map().look.plain && !site.fog) addSpray(patch, site, props);
  const HexCell& cell = site.cell;
  const bool bridged = site.rivers != 0 && cell.roads != 0;
  if (cell.water + cell.structure + cell.bridge == 0 &&
      (bridged || cell.landmark + cell.plants + cell.farms + cell.buildings > 0))
    Furnisher(patch, site, props).furnish(placed);
}

}  // namespace hexmap
