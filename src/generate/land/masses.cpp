#include <numeric>
#include <queue>

#include "generate/land/sketch.h"
#include "generate/noise.h"
#include "generate/seeded_random.h"
#include "hex/shapes.h"

namespace hexmap {

// Each continent or island grows cell by cell, always at its best frontier cell, until it has its share of the land.
// Landmasses never touch, so random noise cannot change their number or sizes. In a world that is mostly land, the seas
// are grown in this way instead.
namespace {

struct GrowingLandmass {
  /// The ID that marks this landmass's cells. If `apart` is set, its symmetric copies are separate landmasses with the
  /// IDs that follow.
  int owner;
  bool apart;
  float radius;  ///< The radius of a disc with the landmass's intended area, in cell widths.
  FractalNoise shape;
  std::vector<glm::vec2> spine;  ///< The landmass prefers to grow near these points.
  std::priority_queue<std::pair<float, int>> front;
};

class LandmassGrower {
 public:
  LandmassGrower(const GeneratorCellGrid& board, const WorldRecipe& recipe, std::uint32_t seed)
      : board_(board),
        ragged_(0.48F + (0.24F * static_cast<float>(recipe.roughness))),
        side_(std::sqrt(static_cast<float>(board.openCount()))),
        rng_(seed),
        owners_(board.size()),
        offered_(board.size()),
        shunned_(board.size()),
        cells_(board.someCells(1, 0, [](int) { return true; })) {}

  [[nodiscard]] int taken() const { return taken_; }
  [[nodiscard]] bool isTaken(int index) const { return owners_[index] != 0; }
  SeededRandom& rng() { return rng_; }

  /// Keeps all landmasses away from the map's edge. The margin varies, so that no coast runs parallel to that edge.
  void shunRim(float strength) {
    const PerCellArray<int> steps = board_.stepsFromRim();
    const FractalNoise margins(board_, rng_.bits(), 0.2F * side_, 3, 0.6F);
    for (const int index : cells_) {
      const glm::vec2 place = board_.placeOf(index);
      const float margin = 0.13F * side_ * (0.3F + (1.7F * glm::smoothstep(-0.6F, 0.9F, margins(place))));
      const float near = std::max(0.0F, 1 - (static_cast<float>(steps[index]) / margin));
      const glm::vec2 out = ((2.0F * place / board_.extent) - 1.0F) * glm::vec2(board_.shape.wrap ? 0 : 1, 1);
      const float corner = std::max(0.0F, glm::dot(out, out) - 0.7F);
      shunned_[index] = strength * ((2.6F * near * near) + (1.3F * corner) + (steps[index] == 0 ? 3.0F : 0.0F));
    }
  }

  /// Keeps landmasses away from `count` winding lines that run inward from the map's edge. Those lines become gulfs.
  void shunGulfs(std::size_t count) {
    for (; count > 0; --count) {
      glm::vec2 heading = rng_.direction();
      glm::vec2 place = board_.extent * (0.5F - (0.5F * heading));
      const float bend = rng_.between(-0.3F, 0.3F);
      std::vector<glm::vec2> line(4 + rng_.below(5));
      for (glm::vec2& point : line) {
        point = std::exchange(place, place + (0.06F * side_ * heading));
        heading = glm::normalize(heading + (bend * glm::vec2(-heading.y, heading.x)));
      }
      const float width = side_ * rng_.between(0.08F, 0.14F);
      for (const int index : cells_) {
        float near = 0;
        for (const glm::vec2 point : line)
          near = std::max(near, 1 - (glm::length(board_.wayBetween(point, board_.placeOf(index))) / width));
        shunned_[index] += 1.9F * near;
      }
    }
  }

  /// Keeps a growing landmass or sea away from `count` random round spots. In a sea, those spots become islands.
  void shunSpots(int count) {
    for (; count > 0; --count) {
      const int middle = rng_.among(cells_);
      const float radius = side_ * rng_.between(0.02F, 0.07F);
      for (const int index : cells_)
        shunned_[index] += 2.2F * std::max(0.0F, 1 - (board_.distanceBetween(index, middle) / radius));
    }
  }

  /// Grows `count` large landmasses with `cells` cells in all. `shares` limits the fraction of that total that one
  /// landmass gets.
  void growLarge(int count, int cells, int rounds, Interval shares) {
    const bool apart = count > 1;
    const std::span<const HexTransform> images = std::span(board_.transforms()).first(apart ? board_.order() : 1);
    std::vector<int> inner = cells_;
    std::erase_if(inner, [&](int index) { return shunned_[index] > 0.6F; });
    std::vector<int> seeds =
        spreadOut(board_, inner.empty() ? cells_ : inner, std::max(1, count / static_cast<int>(images.size())), rounds,
                  images, rng_.bits());
    if (!apart && board_.order() > 1) seeds = {board_.indexOf(board_.shape.bounds().middle())};
    for (const int seed : seeds) middles_.push_back(board_.placeOf(seed));
    const std::vector<double> weights = weightsOf(images.size(), shares);
    for (std::size_t first = 0; first < seeds.size(); first += images.size()) {
      const double own = weights[first] * cells;
      large_.push_back(massAt(seeds[first], own, apart));
      grow(large_.back(), 1);
    }
    for (std::size_t i = 0; i < large_.size(); ++i)
      grow(large_[i],
           static_cast<int>(weights[i * images.size()] * cells * static_cast<double>(images.size())) - board_.order());
  }

  /// Grows a sea that starts at the map's edge, like the arm of an ocean beyond the map.
  void growFromRim(int cells) {
    const glm::vec2 way = rng_.direction();
    const glm::vec2 rim = board_.extent * (0.5F + (0.5F * way / std::max(std::abs(way.x), std::abs(way.y))));
    const int seed = std::ranges::min(cells_, {}, [&](int index) { return glm::distance(board_.placeOf(index), rim); });
    large_.push_back(massAt(seed, 1.5 * cells, false));
    glm::vec2 heading = -way;
    glm::vec2 place = board_.placeOf(seed);
    for (std::size_t steps = 8 + rng_.below(10); steps > 0; --steps) {
      heading = glm::normalize(heading + (rng_.between(-0.5F, 0.5F) * glm::vec2(-heading.y, heading.x)));
      large_.back().spine.push_back(place += heading * (0.18F * large_.back().radius));
    }
    grow(large_.back(), cells);
  }

  /// Grows chains of small islands, until all landmasses together have `total` cells or there is no more room.
  void scatter(int total, double largest) {
    const FractalNoise chains(board_, rng_.bits(), 0.5F * side_);
    for (int tried = 0; taken_ < total && tried < 600; ++tried) {
      std::pair best(-HUGE_VALF, 0);
      for (int i = 0; i < 7; ++i) {
        const int index = rng_.among(cells_);
        const float liking = chains.ridged(board_.placeOf(index)) - shunned_[index];
        if (mayTake(index, 0, false)) best = std::max(best, {liking, index});
      }
      if (best.first < -0.3F) continue;
      const float luck = rng_.between(0, 1);
      const int cells = std::min(total - taken_, 1 + static_cast<int>(largest * luck * luck * luck));
      GrowingLandmass islet = massAt(best.second, cells, false);
      // A small island needs open sea around it, or it would wind around other landmasses. Late attempts waive this
      // rule.
      bool room = true;
      board_.forEachWithin(best.second, tried < 400 ? 1 + static_cast<int>(1.3F * islet.radius) : 0,
                           [&](int index, int) { room = room && !isTaken(index); });
      if (!room) continue;
      grow(islet, cells);
    }
  }

  /// Grows the large landmasses further, until all landmasses together have `total` cells.
  void fillUp(int total) {
    for (int before = -1; taken_ > before && taken_ < total;) {
      before = taken_;
      const int each = 1 + ((total - taken_) / static_cast<int>(std::max<std::size_t>(large_.size(), 1)));
      for (GrowingLandmass& mass : large_) grow(mass, std::min(each, total - taken_));
    }
  }

  /// Fills each hole of up to `largest` cells that a single landmass surrounds.
  void closeHoles(std::size_t largest) {
    for (const std::vector<int>& hole : piecesWhere(board_, [&](int index) { return !isTaken(index); })) {
      if (hole.size() > largest) continue;
      int owner = 0;
      bool several = false;
      for (const int index : hole) {
        board_.forEachNeighbour(index, [&](int, int other) {
          if (!isTaken(other)) return;
          several = several || (owner != 0 && owner != owners_[other]);
          owner = owners_[other];
        });
      }
      if (owner == 0 || several) continue;
      for (const int index : hole) owners_[index] = owner;
      taken_ += static_cast<int>(hole.size());
    }
  }

 private:
  /// Returns each landmass's fraction of all land, which depends on the free area around its centre and on chance.
  std::vector<double> weightsOf(std::size_t images, Interval shares) {
    std::vector<double> weights(middles_.size(), 1);
    if (weights.empty()) return weights;
    for (const int index : cells_) {
      const auto away = [&](glm::vec2 middle) { return glm::length(board_.wayBetween(middle, board_.placeOf(index))); };
      weights[std::ranges::min_element(middles_, {}, away) - middles_.begin()] += shunned_[index] < 0.6F ? 1 : 0;
    }
    for (std::size_t i = 0; i < weights.size(); ++i)
      weights[i] = i % images == 0 ? weights[i] * rng_.between(shares.min < 0.1 ? 0.15F : 0.65F, 1.2F) : weights[i - 1];
    for (int round = 0; round < 20; ++round) {
      const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
      for (double& weight : weights) weight = std::clamp(weight / sum, shares.min, shares.max);
    }
    return weights;
  }

  GrowingLandmass massAt(int seed, double cells, bool apart) {
    const float radius = std::max(1.0F, std::sqrt(static_cast<float>(cells) * 0.276F));
    GrowingLandmass mass{nextOwner_,
                         apart,
                         radius,
                         FractalNoise(board_, rng_.bits(), 1.15F * radius, 1.8F, ragged_),
                         {board_.placeOf(seed)}};
    nextOwner_ += board_.order();
    // A landmass grows along a skeleton of curved limbs. The first two limbs run in opposite directions.
    glm::vec2 way = rng_.direction();
    const std::size_t limbs = 2 + rng_.below(3);
    for (std::size_t limb = 0; limb < limbs; ++limb) {
      glm::vec2 heading = way;
      glm::vec2 place = limb < 2 ? mass.spine.front() : rng_.among(mass.spine);
      const float bend = rng_.between(-0.4F, 0.4F);
      for (std::size_t steps = 3 + rng_.below(4); steps > 0; --steps) {
        heading = glm::normalize(heading + (bend * glm::vec2(-heading.y, heading.x)));
        place += heading * (0.27F * radius);
        if (board_.indexAt(place) == GeneratorCellGrid::kOff) break;
        mass.spine.push_back(board_.placeOf(board_.indexAt(place)));
      }
      way = limb == 0 ? -way : rng_.direction();
    }
    mass.front.emplace(0, seed);
    return mass;
  }

  [[nodiscard]] float likingOf(const GrowingLandmass& mass, int index) const {
    const glm::vec2 place = board_.placeOf(index);
    const auto away = [&](glm::vec2 other) { return glm::length(board_.wayBetween(other, place)); };
    float fromSpine = HUGE_VALF;
    for (const glm::vec2 point : mass.spine) fromSpine = std::min(fromSpine, away(point));
    // A landmass avoids cells near other landmasses' centres, which leaves room for them and for a strait in between.
    float fromOthers = HUGE_VALF;
    for (const glm::vec2 middle : middles_)
      fromOthers = middle == mass.spine.front() ? fromOthers : std::min(fromOthers, away(middle));
    const float crowded =
        mass.apart ? std::max(0.0F, 1 - ((fromOthers - away(mass.spine.front())) / (0.75F * mass.radius))) : 0;
    return mass.shape(place) - (1.5F * fromSpine / mass.radius) - (1.5F * crowded * crowded) - shunned_[index];
  }

  [[nodiscard]] bool mayTake(int index, int owner, bool apart) const {
    bool free = board_.open(index) && !isTaken(index);
    board_.forEachNeighbour(index,
                            [&](int, int other) { free = free && (!isTaken(other) || owners_[other] == owner); });
    for (int i = 1; free && apart && i < board_.order(); ++i)
      free = board_.distanceBetween(index, board_.imageOf(index, board_.transforms()[i])) > 1.5F;
    return free;
  }

  /// Grows a landmass by about `cells` cells, counting those of its symmetric copies.
  void grow(GrowingLandmass& mass, int cells) {
    for (const int goal = taken_ + cells; taken_ < goal && !mass.front.empty();) {
      const int index = mass.front.top().second;
      mass.front.pop();
      if (!mayTake(index, mass.owner, mass.apart)) continue;
      for (int i = 0; i < board_.order(); ++i) {
        int& owner = owners_[board_.imageOf(index, board_.transforms()[i])];
        taken_ += std::exchange(owner, mass.owner + (mass.apart ? i : 0)) == 0 ? 1 : 0;
      }
      board_.forEachNeighbour(index, [&](int, int other) {
        if (!isTaken(other) && std::exchange(offered_[other], mass.owner) != mass.owner)
          mass.front.emplace(likingOf(mass, other), other);
      });
    }
  }

  const GeneratorCellGrid& board_;
  float ragged_;
  float side_;  ///< The side, in cells, of a square with the same area as the region being generated.
  SeededRandom rng_;
  PerCellArray<int> owners_;   ///< The ID of the landmass that owns each cell, or 0 for none.
  PerCellArray<int> offered_;  ///< For each cell, the ID of the last landmass that queued it as a cell to grow into.
  PerCellArray<float> shunned_;
  std::vector<int> cells_;  ///< The indices of all cells that the generator may change.
  std::vector<glm::vec2> middles_;
  std::vector<GrowingLandmass> large_;
  int taken_ = 0;
  int nextOwner_ = 1;
};

void growIslands(LandmassGrower& growth, const WorldRecipe& recipe, int land, double share) {
  growth.shunRim(glm::smoothstep(0.85F, 0.55F, static_cast<float>(share)));
  if (recipe.preset == WorldPreset::kIslands) {
    growth.shunGulfs(2 + growth.rng().below(2));
    const auto count = static_cast<int>(6 + growth.rng().below(8));
    growth.growLarge(count, land * 86 / 100, 0, {0.02, 0.3});
  } else {
    const int count = recipe.continents;
    if (count == 1) growth.shunGulfs(2 + growth.rng().below(2));
    growth.growLarge(count, land * (count < 7 ? 93 : 99) / 100, count == 1 ? 1 : 2, {std::min(0.15, 1.0 / count), 1});
  }
  growth.closeHoles(land / 60);
  growth.scatter(land, land * (recipe.preset == WorldPreset::kIslands ? 0.04 : 0.025));
  growth.fillUp(land);
}

void growSeas(LandmassGrower& growth, WorldPreset preset, int sea) {
  if (preset == WorldPreset::kHighlands) {
    const auto count = static_cast<int>(1 + growth.rng().below(2));
    for (int i = 0; i < count; ++i) growth.growFromRim(sea / count);
  } else if (preset == WorldPreset::kInlandSea) {
    growth.shunRim(1.4F);
    growth.shunGulfs(2);
    growth.shunSpots(22);
    growth.growLarge(1, sea, 1, {1, 1});
  } else {
    const auto count = static_cast<int>(2 + growth.rng().below(3));
    growth.growLarge(count, sea, 0, {0.1, 1});
  }
  growth.fillUp(sea);
  growth.scatter(sea, sea);
}

}  // namespace

PerCellArray<std::uint8_t> growLand(const GeneratorCellGrid& board, const WorldRecipe& recipe, double share,
                                    std::uint32_t seed) {
  PerCellArray<std::uint8_t> land(board.size());
  if (board.openCount() == 0) return land;
  // At least one cell stays sea, so that rivers have somewhere to end.
  const int dry = std::min(static_cast<int>(std::lround(share * board.openCount())), board.openCount() - 1);
  const bool mostlySea = recipe.preset == WorldPreset::kContinent || recipe.preset == WorldPreset::kIslands;
  LandmassGrower growth(board, recipe, seed);
  mostlySea ? growIslands(growth, recipe, dry, share) : growSeas(growth, recipe.preset, board.openCount() - dry);
  for (int index = 0; index < board.size(); ++index)
    land[index] = board.open(index) && growth.isTaken(index) == mostlySea ? 1 : 0;
  return land;
}

}  // namespace hexmap
