#include "editor/dialogs/generator_form.h"

#include "generate/recipe.h"

namespace hexmap {
namespace {

std::function<Result<GeneratedWorld>(const Progress&)> workOf(const GeneratorForm& form, const Tab& tab) {
  const Map& map = tab.open.document.committed();
  return [map, recipe = recipeOf(map.grid.shape(), form.options), stages = form.stages,
          selection = selectionOf(tab.open)](const Progress& progress) {
    return runStages(map, recipe, stages, *selection, progress);
  };
}

/// Sets the world generator's options to make an island if the selected hexes are mostly water, and otherwise almost
/// solid land.
void suitToSurroundings(WorldRecipe& recipe, const HexGrid& grid, const CellSet& selection) {
  int balance = 0;
  forEachIn(selection, [&](Offset cell) { balance += grid.at(cell).water > 0 ? 1 : -1; });
  recipe.preset = balance > 0 ? WorldPreset::kContinent : WorldPreset::kHighlands;
  recipe.continents = 1;
  recipe.land = balance > 0 ? 0.5 : 0.95;
}

}  // namespace

std::span<const GeneratorCommand> allGeneratorCommands() {
  using enum GeneratorStage;
  static constexpr std::array<GeneratorCommand, 9> kRows{{
      {"land", "New land in the selection", "Replaces what is in the selection, and blends into what is around it.",
       kUsualStages},
      {"erosion", "Erosion", "Running water cuts valleys. Roads and buildings stay where they are.", {kErosion}},
      {"rivers", "Rivers and lakes", "They follow the ground, and join the rivers that are there.", {kRivers}},
      {"climate", "Climate", "Paints the terrain by rain, warmth and height.", {kClimate}},
      {"forests", "Forests", "Plants woods as suits each terrain, in place of those that are there.", {kForests}},
      {"towns", "Towns and roads", "Adds named towns at mouths, fords, harbours and passes.", {kTowns}},
      {"regions", "Regions", "Adds a field of named regions, which meet at rivers and ridges.", {kRegions}},
      {"sites", "Sites to explore", "Adds ruins, caves and lairs with notes. Some are secret.", {kSites}},
      {"players", "Starts and resources", "Shares the whole map out evenly, by its rules.", {kPlayers}},
  }};
  return kRows;
}

void askToRunStages(Tab& tab, const GeneratorCommand& row) {
  const Map& map = tab.open.document.committed();
  const Shared<CellSet> selection = selectionOf(tab.open);
  WorldRecipe recipe = recipeIn(map).value_or(WorldRecipe{.seed = tab.editor.environment.randomSeed()});
  if (row.stages.has(GeneratorStage::kLand)) suitToSurroundings(recipe, map.grid, *selection);
  recipe.players = std::max(recipe.players, 2);
  const bool limited = !selection->empty() && !row.stages.meets({GeneratorStage::kLand, GeneratorStage::kPlayers});
  openDialog(tab,
             GeneratorForm{row.title, fmt::format("{}{}", row.introduction, limited ? " Only in the selection." : ""),
                           row.stages, withRecipe(optionsOfStages(row.stages), recipe)});
}

void followPreset(Options& options, const Options& before, GridShape shape, bool wrapped) {
  const auto kindOf = [](const Options& some) {
    return std::pair(some[kWorldPresetOption], some[kWorldContinentsOption] > 1);
  };
  if (options.find(kWorldPresetOption) == nullptr || (kindOf(options) == kindOf(before) && shape.wrap == wrapped))
    return;
  constexpr std::array kSliders{kWorldLandOption, kWorldMoistureOption, kWorldLakesOption, kWorldNorthOption,
                                kWorldSouthOption};
  Options untouched = options;
  for (const OptionId id : kSliders) untouched.makeAutomatic(id);
  GridShape old = shape;
  old.wrap = wrapped;
  untouched = withRecipe(untouched, recipeOf(old, untouched));
  for (const OptionId id : kSliders) {
    if (kindOf(options) != kindOf(before) || options.text(id) == untouched.text(id)) options.makeAutomatic(id);
  }
  options = withRecipe(options, recipeOf(shape, options));
}

void GeneratorForm::preview(Tab& tab) {
  result.reset();
  making = std::make_shared<Task<Result<GeneratedWorld>>>(TaskPriority::kAwaited, workOf(*this, tab),
                                                          tab.editor.environment.wake);
}

bool GeneratorForm::update(Tab& tab) {
  if (!making || !making->ready()) return busy();
  try {
    result = std::exchange(making, nullptr)->take();
  } catch (const std::bad_alloc&) {
    result = failure("there is not enough memory for this; try a selection");
  }
  result && *result ? tab.open.document.stage((*result)->map) : tab.open.document.cancel();
  return true;
}

void GeneratorForm::accept(Tab& tab) const {
  const auto make = [work = workOf(*this, tab), ready = result](const Map&, const Progress& progress) -> Result<Map> {
    const Result<GeneratedWorld> world = ready ? *ready : work(progress);
    if (!world) return std::unexpected(world.error());
    return world->map;
  };
  runEdit(tab, {std::string(title), make});
}

}  // namespace hexmap
