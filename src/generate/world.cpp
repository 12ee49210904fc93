#include "generate/world.h"

#include "generate/stages.h"

namespace hexmap {

Result<> checkRecipe(const WorldRecipe& recipe) {
  for (const WorldDial& dial : kWorldDials) {
    const double value = recipe.*dial.value;
    if (value >= dial.range.min && value <= dial.range.max) continue;
    return failure("{} must be from {} to {}, not {}", dial.name, dial.range.min, dial.range.max, value);
  }
  return checkMapSize(recipe.shape.width, recipe.shape.height);
}

Result<Map> generateWorld(const WorldRecipe& recipe, const Progress& progress) {
  if (const Result<> valid = checkRecipe(recipe); !valid) return std::unexpected(valid.error());
  // The shares are about what each stage takes.
  const auto stage = [&](double from, double to) -> Progress {
    return [&progress, from, to](double share) { report(progress, from + (share * (to - from)), 1); };
  };
  const Plan plan(recipe);
  Field<float> heights = raiseLand(plan, stage(0, 0.3));
  const Climate climate(plan, heights);
  Drainage drainage = drain(plan, heights, climate, stage(0.3, 0.45));
  if (recipe.erosion > 0) {
    erode(plan, drainage, heights);
    drainage = drain(plan, heights, climate, stage(0.5, 0.65));
  }
  if (limitLakes(plan, drainage, heights)) drainage = drain(plan, heights, climate, stage(0.65, 0.65));
  const HexGrid wild = coverLand(plan, heights, drainage, climate, stage(0.65, 0.85));
  return Map{settle(plan, wild, stage(0.85, 1)), biomePalette(), {.irregularity = 0.6, .seed = recipe.seed}};
}

}  // namespace hexmap
