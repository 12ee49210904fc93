#include <cmath>

#include "generate/noise.h"
#include "generate/stages.h"
#include "hex/plane.h"

namespace hexmap {
namespace {

/// Higher where land is more likely. The sea's level is cut from it afterwards.
float landness(const Plan& plan, glm::vec2 place, std::uint32_t seed) {
  const float size = plan.featureSize;
  const glm::vec2 warped =
      place +
      (glm::vec2(noise(place / (0.7F * size), seed + 50), noise(place / (0.7F * size), seed + 51)) * (0.22F * size));
  const float ground = octaves(warped, size, 2.5F, 0.44F + (0.17F * static_cast<float>(plan.roughness)), seed);
  const glm::vec2 fromMiddle = (place / plan.extent * 2.0F) - 1.0F;
  const glm::vec2 squared = fromMiddle * fromMiddle;
  const glm::vec2 nearEdge = squared * squared * squared * squared;
  switch (plan.preset) {
    case Preset::kContinent: return ground - (0.42F * (squared.x + squared.y)) - (0.55F * (nearEdge.x + nearEdge.y));
    case Preset::kIslands: return ground - (0.7F * (nearEdge.x + nearEdge.y));
    default:
      return (0.7F * ground) + (0.3F * glm::dot(fromMiddle, glm::normalize(glm::vec2(noise({0.3F, 0.6F}, seed) + 0.001F,
                                                                                     noise({0.6F, 0.3F}, seed + 1)))));
  }
}

/// Judged from at most about 65,000 cells.
struct Spread {
  float coast;
  float highest;
};

Spread spreadOf(const Plan& plan, const PerCell<float>& values) {
  const std::size_t step = (values.size() / 65'536) | 1U;
  std::vector<float> some;
  for (std::size_t i = 0; i < values.size(); i += step) some.push_back(values[i]);
  std::ranges::sort(some);
  const auto at = [&](double share) {
    return some[static_cast<std::size_t>(share * static_cast<double>(some.size() - 1))];
  };
  return {at(1 - plan.land), at(0.995) + 1e-4F};
}

}  // namespace

Plan::Plan(const WorldRecipe& recipe)
    : WorldRecipe(recipe),
      extent(glm::max(placeOf({shape.width - 1, shape.height - 1}), 1.0F)),
      featureSize(
          std::clamp(std::sqrt(extent.x * extent.y) * (preset == Preset::kIslands ? 0.19F : 0.45F), 6.0F, 400.0F)),
      peak(std::min(100.0F, std::sqrt(featureSize) * (1 + (1.9F * static_cast<float>(roughness))) *
                                (preset == Preset::kHighlands ? 1.5F : 1))) {}

glm::vec2 Plan::placeOf(Offset cell) const { return cellCentre(shape.layout, cell) / kCellWidth; }

PerCell<float> raiseLand(const Plan& plan, const Progress& progress) {
  const std::uint32_t seed = hashOf(1, 0, plan.seed);
  PerCell<float> heights(plan.shape.bounds().area());
  plan.forEachCell([&](Offset cell, int i) { heights[i] = landness(plan, plan.placeOf(cell), seed); },
                   [&](double share) { report(progress, share, 2); });

  const Spread spread = spreadOf(plan, heights);
  const float ranges = plan.preset == Preset::kHighlands ? 0.45F : 0.1F;
  const auto shape = [&](Offset cell, int i) {
    const float inland = (heights[i] - spread.coast) / (spread.highest - spread.coast);
    if (inland <= 0) {
      heights[i] = std::max(inland * 1.1F * std::min(plan.peak, 14.0F), -7.0F) - 0.01F;
      return;
    }
    // Mountains are ridges, in some regions and away from the coast.
    const glm::vec2 place = plan.placeOf(cell);
    const float region = glm::smoothstep(-0.35F, 0.4F, noise(place / (0.8F * plan.featureSize), seed + 60) + ranges) *
                         glm::smoothstep(0.05F, 0.55F, inland);
    const auto crest = [](float value) { return (1 - std::abs(value)) * (1 - std::abs(value)); };
    const glm::vec2 bent = place + (inland * 0.25F * plan.featureSize);
    const float ridges = region > 0 ? octaves(bent, 0.6F * plan.featureSize, 2.5F, 0.55F, seed + 70, crest) : 0;
    // A little unevenness everywhere makes rivers wind.
    const float bumps = 0.22F * (1 + noise(place / 2.3F, seed + 90));
    heights[i] = std::max(0.0F, (plan.peak * ((0.3F * inland) + (1.2F * region * ridges * ridges))) + bumps - 0.1F);
  };
  plan.forEachCell(shape, [&](double share) { report(progress, 1 + share, 2); });
  return heights;
}

}  // namespace hexmap
