#include "generate/world.h"

#include "generate/stages.h"

namespace hexmap {

namespace {

struct Dial {
  double WorldRecipe::* value;
  Option option;
};

std::vector<Dial> dials() {
  const auto dial = [](auto value, std::string_view id, std::string_view label, std::string_view initial,
                       Interval range, std::string_view help) {
    return Dial{value,
                {.id = id,
                 .label = label,
                 .help = help,
                 .kind = OptionKind::kNumber,
                 .initial = initial,
                 .range = range,
                 .control = Control::kSlider}};
  };
  return {
      dial(&WorldRecipe::land, "land", "Land", "", {0.05, 0.95}, "The share of hexes above the sea"),
      dial(&WorldRecipe::roughness, "roughness", "Roughness", "0.5", {0, 1},
           "How high the mountains are, and how ragged the coast"),
      dial(&WorldRecipe::erosion, "erosion", "Erosion", "0.5", {0, 1}, "How deep running water has cut its valleys"),
      dial(&WorldRecipe::moisture, "moisture", "Moisture", "0.5", {0, 1}, "How much rain the wind brings"),
      dial(&WorldRecipe::rivers, "rivers", "Rivers", "0.5", {0, 1}, "How many rivers there are"),
      dial(&WorldRecipe::towns, "towns", "Towns", "0.5", {0, 1},
           "How many towns there are, with their farms and roads"),
      dial(&WorldRecipe::northLatitude, "north", "North edge", "60", {-90, 90},
           "The latitude of the north edge, which sets its temperature"),
      dial(&WorldRecipe::southLatitude, "south", "South edge", "28", {-90, 90}, "The latitude of the south edge")};
}

}  // namespace

OptionRows worldOptions() {
  OptionRows rows{{.id = "preset",
                   .help = "The kind of world",
                   .kind = OptionKind::kChoice,
                   .initial = "continent",
                   .alternatives = {{"continent", "Continent"}, {"islands", "Islands"}, {"highlands", "Highlands"}}},
                  {.id = "seed",
                   .label = "Variant",
                   .help = "The same seed gives the same world; 1 by default",
                   .kind = OptionKind::kWhole,
                   .initial = "1",
                   .range = {0, UINT32_MAX},
                   .unit = "N",
                   .control = Control::kSeed}};
  for (const Dial& dial : dials()) rows.push_back(dial.option);
  rows.push_back({.id = "wind",
                  .label = "Wind from",
                  .help = "Where the wind comes from",
                  .kind = OptionKind::kChoice,
                  .initial = "west",
                  .alternatives = {{"west", "West"}, {"north", "North"}, {"east", "East"}, {"south", "South"}}});
  return rows;
}

WorldRecipe recipeOf(GridShape shape, const Options& options) {
  WorldRecipe recipe{shape, static_cast<std::uint32_t>(options.number("seed")), options.as<Preset>("preset"),
                     options.as<Wind>("wind")};
  recipe.land = usualLand(recipe.preset);
  for (const Dial& dial : dials()) {
    if (!options.automatic(dial.option.id)) recipe.*dial.value = options.number(dial.option.id);
  }
  return recipe;
}

Result<> checkRecipe(const WorldRecipe& recipe) {
  for (const auto& [member, option] : dials()) {
    const double value = recipe.*member;
    if (value >= option.range.min && value <= option.range.max) continue;
    return failure("{} must be from {} to {}, not {}", option.id, option.range.min, option.range.max, value);
  }
  return checkShape(recipe.shape);
}

Result<Map> generateWorld(const WorldRecipe& recipe, const Progress& progress) {
  if (const Result<> valid = checkRecipe(recipe); !valid) return std::unexpected(valid.error());
  // The shares are about what each stage takes.
  const auto stage = [&](double from, double to) -> Progress {
    return [&progress, from, to](double share) { report(progress, from + (share * (to - from)), 1); };
  };
  const Plan plan(recipe);
  PerCell<float> heights = raiseLand(plan, stage(0, 0.3));
  const Climate climate(plan, heights);
  Drainage drainage = drain(plan, heights, climate, stage(0.3, 0.45));
  if (recipe.erosion > 0) {
    erode(plan, drainage, heights);
    drainage = drain(plan, heights, climate, stage(0.5, 0.65));
  }
  limitLakes(plan, drainage, heights);
  const HexGrid wild = coverLand(plan, heights, drainage, climate, stage(0.65, 0.85));
  return Map{settle(plan, wild, stage(0.85, 1)), biomePalette(), {.irregularity = 0.6}};
}

}  // namespace hexmap
