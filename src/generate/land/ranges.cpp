#include "generate/land/sketch.h"
#include "generate/noise.h"
#include "generate/seeded_random.h"

namespace hexmap {
namespace {

/// The distance between successive points of a mountain crest, in cell widths.
constexpr float kCrestStep = 0.5F;

class MountainRangeBuilder {
 public:
  MountainRangeBuilder(const CoarseWorld& sketch, float grandeur, std::uint32_t seed)
      : sketch_(sketch),
        board_(sketch.board),
        scale_(grandeur * std::clamp(std::sqrt(sketch.unit), 0.55F, 2.0F)),
        rng_(seed),
        nearest_(board_.size(), {1, 0}),
        spurs_(board_.size()) {
    const FractalNoise spurs(board_, rng_.bits(), 4.5F * scale_);
    for (int index = 0; index < board_.size(); ++index)
      spurs_[index] = std::clamp(1 + (0.85F * spurs(board_.placeOf(index))), 0.6F, 1.55F);
  }

  /// Adds mountain ranges until they cover the fraction `share` of the land, and returns their height at each cell.
  PerCellArray<float> raise(float share) {
    const std::vector<int> land = board_.someCells(1, 0, [&](int index) { return sketch_.inland[index] > 0; });
    const float wanted = share * static_cast<float>(land.size()) / static_cast<float>(board_.order());
    for (int tried = 0; static_cast<float>(covered_) < wanted && tried < 200; ++tried) {
      std::vector<glm::vec2> longest;
      for (int i = 0; i < 8; ++i) {
        const std::vector<glm::vec2> crest = crestThrough(board_.placeOf(rng_.among(land)));
        if (crest.size() > longest.size()) longest = crest;
      }
      lay(longest);
    }
    PerCellArray<float> heights(board_.size());
    for (int index = 0; index < board_.size(); ++index) {
      const float slope = 1 - nearest_[index].x;
      heights[index] = nearest_[index].y * slope * (0.45F + (0.55F * slope));
    }
    board_.evenUp(heights);
    return heights;
  }

 private:
  /// Traces a winding mountain crest through `start` in both directions. It ends at the sea, or at another range.
  std::vector<glm::vec2> crestThrough(glm::vec2 start) {
    const glm::vec2 way = rng_.direction();
    const float arc = rng_.between(-0.022F, 0.022F) / scale_;
    const auto most = static_cast<int>(rng_.between(12, 32) * scale_ * scale_ / kCrestStep);
    std::vector<glm::vec2> crest;
    for (const float side : {1.0F, -1.0F}) {
      std::ranges::reverse(crest);
      glm::vec2 heading = way * side;
      glm::vec2 place = start;
      float bend = 0;
      for (int step = 0; step < most; ++step) {
        const int index = board_.indexAt(place);
        if (index == GeneratorCellGrid::kOff || sketch_.inland[index] < 1 || nearest_[index].x < 0.9F) break;
        crest.push_back(place);
        bend = (0.65F * bend) + (rng_.between(-0.12F, 0.12F) / scale_);
        heading = glm::normalize(heading + (((arc * side) + bend) * glm::vec2(-heading.y, heading.x)));
        place += heading * kCrestStep;
        if (board_.shape.wrap) place.x = glm::mod(place.x, board_.extent.x);
      }
    }
    return crest;
  }

  void lay(const std::vector<glm::vec2>& crest) {
    const float length = static_cast<float>(crest.size()) * kCrestStep;
    const float height = rng_.between(0.7F, 1) * std::min(1.0F, 0.35F + (length / (22 * scale_)));
    const float width = rng_.between(3.4F, 4.6F) * scale_ * (0.55F + (0.5F * height));
    const std::uint32_t seed = rng_.bits();
    // Mountain passes divide a range into massifs of about equal length.
    const float massifs = std::max(1.0F, std::round(length / (17 * scale_)));
    for (std::size_t i = 0; i < crest.size(); ++i) {
      const float along = static_cast<float>(i) * kCrestStep;
      const float swell = noise({along / (7 * scale_), 0.5F}, seed);
      const float massif = (along + (3 * scale_ * swell)) / length * massifs;
      const float pass = std::round(massif);
      const float fromPass = pass > 0 && pass < massifs ? std::abs(massif - pass) * length / massifs : HUGE_VALF;
      const float taper = glm::smoothstep(-3.0F, 4.0F, std::min(along, length - along) / scale_);
      stamp(crest[i], width * (1 + (0.35F * swell)),
            height * taper * (0.9F + (0.2F * swell)) *
                glm::mix(0.16F, 1.0F, glm::smoothstep(0.6F, 0.9F + scale_, fromPass)));
    }
  }

  /// Raises the cells around one point of a mountain crest. A cell takes its height from the nearest point of any
  /// crest, so that a mountain pass cuts right through the range.
  void stamp(glm::vec2 place, float width, float height) {
    board_.forEachWithin(board_.indexAt(place), static_cast<int>(width * 1.8F) + 1, [&](int index, int) {
      const float away = glm::length(board_.wayBetween(place, board_.placeOf(index))) / (width * spurs_[index]);
      if (away >= nearest_[index].x) return;
      covered_ += nearest_[index].x == 1 && sketch_.inland[index] > 0 ? 1 : 0;
      nearest_[index] = {away, height};
    });
  }

  const CoarseWorld& sketch_;
  const GeneratorCellGrid& board_;
  float scale_;
  SeededRandom rng_;
  /// For each cell, x is the distance to the nearest mountain crest as a fraction of that range's width, and y is that
  /// crest's height.
  PerCellArray<glm::vec2> nearest_;
  PerCellArray<float>
      spurs_;  ///< For each cell, a random factor on a mountain range's width, which gives the range spurs.
  int covered_ = 0;
};

}  // namespace

PerCellArray<float> raiseRanges(const CoarseWorld& sketch, const WorldRecipe& recipe, std::uint32_t seed) {
  constexpr std::array kShares{0.34F, 0.36F, 0.5F, 0.3F, 0.28F, 0.28F};
  return MountainRangeBuilder(sketch, recipe.preset == WorldPreset::kHighlands ? 1.4F : 1, seed)
      .raise(kShares[static_cast<std::size_t>(recipe.preset)] * (0.4F + (1.2F * static_cast<float>(recipe.roughness))));
}

}  // namespace hexmap
