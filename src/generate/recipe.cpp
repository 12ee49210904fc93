#include "generate/recipe.h"

#include <ranges>
#include <tuple>

#include <fmt/format.h>

#include "format/json_text.h"
#include "map/shape_options.h"
#include "theme/theme.h"

namespace hexmap {
namespace {

/// Binds one of the generator's options to its member of `WorldRecipe`, and lists the stages that read it.
struct GeneratorOptionBinding {
  Option option;
  GeneratorStages stages;
  std::function<double(const WorldRecipe&)> get;
  std::function<void(WorldRecipe&, double)> set;
};

template <class T>
GeneratorOptionBinding recipeOptionOf(T WorldRecipe::* member, GeneratorStages stages, Option option) {
  return {std::move(option), stages,
          [member](const WorldRecipe& recipe) { return static_cast<double>(recipe.*member); },
          [member](WorldRecipe& recipe, double value) { recipe.*member = static_cast<T>(value); }};
}

Option sliderRow(OptionKey<double> id, std::string_view label, Interval range, std::string_view help,
                 bool advanced = false) {
  return {
      .id = id, .label = label, .help = help, .range = range, .control = OptionWidget::kSlider, .advanced = advanced};
}

Option countRow(OptionKey<int> id, std::string_view label, Interval range, std::string_view help) {
  return {.id = id, .label = label, .help = help, .range = range, .unit = "N", .unset = "none"};
}

const std::vector<GeneratorOptionBinding>& recipeOptions() {
  using enum GeneratorStage;
  static const std::vector<GeneratorOptionBinding> kOptions = [] {
    Option symmetry = symmetryOption();
    symmetry.label = "Symmetry";
    symmetry.help = "About the middle hex. Hexes that have no twin on the board are cut out";
    return std::vector{
        recipeOptionOf(&WorldRecipe::preset, {kLand},
                       {.id = kWorldPresetOption,
                        .label = "Kind",
                        .help = "The kind of world",
                        .initial = "continent",
                        .alternatives = {{"continent", "Continents"},
                                         {"islands", "Islands"},
                                         {"highlands", "Highlands"},
                                         {"inland-sea", "Inland sea"},
                                         {"dry", "Dry planet"},
                                         {"skirmish", "Skirmish board"}},
                        .control = OptionWidget::kList}),
        recipeOptionOf(&WorldRecipe::continents, {kLand},
                       {.id = kWorldContinentsOption,
                        .label = "Continents",
                        .help = "How many; each has at least a tenth of the land",
                        .initial = "1",
                        .range = {1, 8},
                        .when = {kWorldPresetOption, {WorldPreset::kContinent}},
                        .control = OptionWidget::kSlider}),
        recipeOptionOf(&WorldRecipe::seed,
                       {kLand, kErosion, kRivers, kClimate, kForests, kTowns, kRegions, kSites, kPlayers},
                       {.id = kWorldSeedOption,
                        .label = "Variant",
                        .help = "The same seed gives the same world; 1 by default",
                        .initial = "1",
                        .range = {0, UINT32_MAX},
                        .unit = "N",
                        .control = OptionWidget::kSeed}),
        recipeOptionOf(&WorldRecipe::players, {kPlayers},
                       countRow(kWorldPlayersOption, "Players", {2, 8}, "Fair starts for that many, with resources")),
        recipeOptionOf(&WorldRecipe::symmetry, {}, symmetry),
        recipeOptionOf(&WorldRecipe::regions, {kRegions},
                       countRow(kWorldRegionsOption, "Regions", {1, 1000}, "That many named regions")),
        recipeOptionOf(
            &WorldRecipe::sites, {kSites},
            countRow(kWorldSitesOption, "Sites", {1, 10'000}, "That many ruins, caves and lairs, with notes")),
        recipeOptionOf(&WorldRecipe::land, {kLand},
                       sliderRow(kWorldLandOption, "Land", {0.05, 0.95}, "The share of hexes that are dry")),
        recipeOptionOf(&WorldRecipe::roughness, {kLand},
                       sliderRow(kWorldRoughnessOption, "Roughness", {0, 1},
                                 "How many and how high the mountains are, and how ragged the coast")),
        recipeOptionOf(&WorldRecipe::erosion, {kErosion},
                       sliderRow(kWorldErosionOption, "Erosion", {0, 1}, "How deep running water has cut its valleys")),
        recipeOptionOf(&WorldRecipe::moisture, {kRivers, kClimate},
                       sliderRow(kWorldMoistureOption, "Moisture", {0, 1}, "How much rain the wind brings")),
        recipeOptionOf(&WorldRecipe::rivers, {kRivers},
                       sliderRow(kWorldRiversOption, "Rivers", {0, 1}, "How many rivers there are")),
        recipeOptionOf(
            &WorldRecipe::lakes, {kRivers},
            sliderRow(kWorldLakesOption, "Lakes", {0, 1}, "How much lies under lakes; at 1, an eighth of the land")),
        recipeOptionOf(&WorldRecipe::forests, {kForests},
                       sliderRow(kWorldForestsOption, "Forests", {0, 1}, "How far the woods spread")),
        recipeOptionOf(
            &WorldRecipe::towns, {kTowns},
            sliderRow(kWorldTownsOption, "Towns", {0, 1}, "How many towns there are, with their farms and roads")),
        recipeOptionOf(&WorldRecipe::northLatitude, {kRivers, kClimate},
                       sliderRow(kWorldNorthOption, "North edge", {-90, 90},
                                 "The latitude of the north edge, which sets its temperature", true)),
        recipeOptionOf(&WorldRecipe::southLatitude, {kRivers, kClimate},
                       sliderRow(kWorldSouthOption, "South edge", {-90, 90}, "The latitude of the south edge", true)),
        recipeOptionOf(&WorldRecipe::wind, {kRivers, kClimate},
                       {.id = kWorldWindOption,
                        .label = "Wind from",
                        .help = "Where the wind comes from",
                        .initial = "west",
                        .alternatives = {{"west", "West"}, {"north", "North"}, {"east", "East"}, {"south", "South"}},
                        .advanced = true})};
  }();
  return kOptions;
}

/// Sets the generator's land, moisture, lake and latitude settings to the defaults of the chosen world preset.
void suitToPreset(WorldRecipe& recipe) {
  struct WorldPresetDefaults {
    double land, moisture, lakes, north, south;
  };
  constexpr std::array<WorldPresetDefaults, 6> kUsual{{{0.44, 0.5, 0.25, 62, 20},
                                                       {0.25, 0.6, 0.1, 50, 4},
                                                       {0.88, 0.52, 0.35, 58, 38},
                                                       {0.73, 0.5, 0.15, 54, 24},
                                                       {0.93, 0.17, 0.03, 46, 8},
                                                       {0.88, 0.42, 0.2, 46, 40}}};
  WorldPresetDefaults usual = kUsual[static_cast<std::size_t>(recipe.preset)];
  const bool several = recipe.preset == WorldPreset::kContinent && recipe.continents > 1;
  if (several) usual.land = 0.36;
  // With many continents, lakes are rarer, since one could cover too much of a small continent.
  if (several && recipe.continents > 5) usual.lakes = 0.1;
  // A world with several continents, or on a map that wraps, spans the latitudes from pole to pole.
  if (several || (recipe.shape.wrap && recipe.preset != WorldPreset::kSkirmish))
    std::tie(usual.north, usual.south) = std::pair(88, -88);
  recipe.land = usual.land;
  recipe.moisture = usual.moisture;
  recipe.lakes = usual.lakes;
  recipe.northLatitude = usual.north;
  recipe.southLatitude = usual.south;
}

bool meansNone(const Option& option, double value) { return value == 0 && option.unset == "none"; }

std::string flagsAmong(const OptionDeclarations& rows, const WorldRecipe& recipe) {
  const Options options = withRecipe(rows, recipe);
  std::string flags;
  for (const Option& row : rows) {
    if (options.holds(row.when) && !options.automatic(row.id))
      flags += fmt::format(" --{}={}", row.id, options.text(row.id));
  }
  return flags;
}

}  // namespace

OptionDeclarations worldOptions() {
  OptionDeclarations rows;
  for (const GeneratorOptionBinding& bound : recipeOptions()) rows.push_back(bound.option);
  return rows;
}

OptionDeclarations optionsOfStages(GeneratorStages stages) {
  OptionDeclarations rows;
  for (const GeneratorOptionBinding& bound : recipeOptions()) {
    if (!bound.stages.meets(stages)) continue;
    rows.push_back(bound.option);
    rows.back().unset = "automatic";
  }
  return rows;
}

Option stagesOption() {
  return {
      .id = kWorldStagesOption,
      .help = "What to run on the map of --from",
      .alternatives = {
          {"land"}, {"erosion"}, {"rivers"}, {"climate"}, {"forests"}, {"towns"}, {"regions"}, {"sites"}, {"players"}}};
}

GeneratorStages stagesOf(const Options& options) {
  GeneratorStages stages;
  for (int index = 0; index < std::ssize(options.row(kWorldStagesOption).alternatives); ++index) {
    if (const auto stage = static_cast<GeneratorStage>(index); options.has(kWorldStagesOption, stage))
      stages.add(stage);
  }
  return stages;
}

WorldRecipe recipeOf(GridShape shape, const Options& options) {
  WorldRecipe recipe{shape};
  const auto take = [&] {
    for (const GeneratorOptionBinding& bound : recipeOptions()) {
      const OptionId id = bound.option.id;
      if (options.find(id) != nullptr && !options.automatic(id) && options.holds(bound.option.when))
        bound.set(recipe, options.number(bound.option));
    }
  };
  take();
  suitToPreset(recipe);
  take();
  return recipe;
}

Options withRecipe(Options options, const WorldRecipe& recipe) {
  for (const GeneratorOptionBinding& bound : recipeOptions()) {
    if (options.find(bound.option.id) == nullptr) continue;
    const double value = bound.get(recipe);
    meansNone(bound.option, value) ? options.makeAutomatic(bound.option.id) : options.set(bound.option, value);
  }
  return options;
}

Result<> checkRecipe(const WorldRecipe& recipe) {
  for (const GeneratorOptionBinding& bound : recipeOptions()) {
    const Option& option = bound.option;
    const double value = bound.get(recipe);
    if (option.kind() == OptionKind::kChoice || meansNone(option, value) ||
        (value >= option.range.min && value <= option.range.max))
      continue;
    return failure("{} must be from {} to {}, not {}", option.id, option.range.min, option.range.max, value);
  }
  if (recipe.shape.wrap && recipe.symmetry >= SymmetryKind::kThreeFold)
    return failure("a map that wraps cannot have 3-fold or 6-fold symmetry; it can be mirrored, or 2-fold");
  return checkShape(recipe.shape);
}

std::string flagsOf(const WorldRecipe& recipe) {
  const auto [width, height, layout, wrap] = recipe.shape;
  std::string flags = recipe.outline == MapOutline::kHexagon
                          ? fmt::format("--shape=hexagon --radius={}", (std::min(width, height) - 1) / 2)
                          : fmt::format("{}--size={}x{}",
                                        recipe.outline == MapOutline::kCircle ? "--shape=circle " : "", width, height);
  if (!layout.pointy()) flags += " --orientation=flat";
  if (layout.stagger == Stagger::kEven) flags += " --stagger=even";
  if (wrap) flags += " --wrap";
  if (const auto theme = builtinThemeNamed(recipe.theme); theme.value_or(0) != 0) flags += " --theme=" + recipe.theme;
  return flags + flagsAmong(worldOptions(), recipe);
}

std::string flagsOf(const WorldRecipe& recipe, GeneratorStages stages) {
  std::vector<std::string_view> names;
  for (int index = 0; const OptionChoice& each : stagesOption().alternatives) {
    if (stages.has(static_cast<GeneratorStage>(index++))) names.push_back(each.id);
  }
  return fmt::format("--stages={}{}", fmt::join(names, ","), flagsAmong(optionsOfStages(stages), recipe));
}

std::optional<WorldRecipe> recipeIn(const Map& map) {
  const std::string* json = propertyJson(map.data->properties, kRecipeProperty);
  const std::optional<std::string> flags = json != nullptr ? textOfJson(*json) : std::nullopt;
  if (!flags || !flags->starts_with("--")) return std::nullopt;
  Options options(worldOptions() + boardOptions());
  for (const auto piece : std::views::split(*flags, ' ')) {
    const std::string word(piece.begin(), piece.end());
    const std::size_t equals = word.find('=');
    if (!word.starts_with("--") || equals == std::string::npos) continue;
    const std::string id = word.substr(2, equals - 2);
    if (options.find(id) != nullptr && !options.parse(id, word.substr(equals + 1))) return std::nullopt;
  }
  WorldRecipe recipe = recipeOf(map.grid.shape(), options);
  recipe.outline = options[kMapShapeOption];
  recipe.theme = map.look.theme;
  recipe.loaded = map.loaded;
  return recipe;
}

}  // namespace hexmap
