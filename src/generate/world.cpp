#include "generate/world.h"

#include "format/json_text.h"
#include "generate/draft.h"
#include "generate/land/cover.h"
#include "generate/land/ground.h"
#include "generate/land/sketch.h"
#include "generate/people/people.h"
#include "map/members/uids.h"

namespace hexmap {
namespace {

/// Runs the given generator stages, except the placing of players. Each stage's share of the progress bar roughly
/// matches its running time.
void runOn(WorldDraft& draft, GeneratorStages stages, const Progress& progress) {
  if (stages.meets({GeneratorStage::kLand, GeneratorStage::kErosion, GeneratorStage::kRivers}))
    shapeGround(draft, stages, partOf(progress, 0, 0.5));
  if (stages.has(GeneratorStage::kClimate)) applyClimate(draft, partOf(progress, 0.5, 0.62));
  if (stages.has(GeneratorStage::kForests)) growForests(draft, partOf(progress, 0.62, 0.66));
  if (stages.has(GeneratorStage::kTowns)) foundTowns(draft, partOf(progress, 0.66, 0.85));
  if (stages.has(GeneratorStage::kRegions)) drawRegions(draft, partOf(progress, 0.85, 1));
  if (stages.has(GeneratorStage::kSites)) keySites(draft);
  draft.commit();
}

/// Records the generator's command-line flags in the map property `key`. If the user has stored another value under
/// that key, it is kept, and the flags get another key.
void keepFlags(Map& map, std::string_view key, const std::string& flags) {
  UserData data = *map.data;
  std::erase_if(data.properties, [&](const Property& own) { return own.key == key && own.json.starts_with("\"--"); });
  data.properties.push_back({freeKey(data.properties, std::string(key)), jsonString(flags)});
  map.data = std::move(data);
}

}  // namespace

Result<GeneratedWorld> generateWorld(const WorldRecipe& recipe, const Progress& progress) {
  if (const Result<> valid = checkRecipe(recipe); !valid) return std::unexpected(valid.error());
  GeneratorStages stages = kUsualStages;
  if (recipe.regions > 0) stages.add(GeneratorStage::kRegions);
  if (recipe.sites > 0) stages.add(GeneratorStage::kSites);
  const double settled = recipe.players > 0 ? 0.75 : 1;
  WorldDraft draft(recipe);
  runOn(draft, stages, partOf(progress, 0, settled));
  if (recipe.players > 0) placePlayers(draft, partOf(progress, settled, 1));
  keepFlags(draft.map, kRecipeProperty, flagsOf(recipe));
  return GeneratedWorld{withUids(std::move(draft.map)), std::move(draft.shortfalls)};
}

Map glimpseOfWorld(WorldRecipe recipe) {
  recipe.shape = sketchShapeOf(recipe.shape);
  WorldDraft draft(recipe);
  runOn(draft,
        {GeneratorStage::kLand, GeneratorStage::kErosion, GeneratorStage::kRivers, GeneratorStage::kClimate,
         GeneratorStage::kForests},
        {});
  return draft.map;
}

Result<GeneratedWorld> runStages(const Map& map, const WorldRecipe& recipe, GeneratorStages stages,
                                 const CellSet& selection, const Progress& progress) {
  if (const Result<> valid = checkRecipe(recipe); !valid) return std::unexpected(valid.error());
  const bool players = stages.has(GeneratorStage::kPlayers);
  if (players && std::ranges::any_of(*map.markers, isStart))
    return failure("the map has starts already; delete them to have new ones placed");
  const double settled = players ? 0.5 : 1;
  WorldDraft draft(map, recipe, selection);
  if (draft.board.openCount() == 0) return failure("there are no hexes to work on");
  runOn(draft, stages, partOf(progress, 0, settled));
  if (players) {
    const std::vector<std::string> shortfalls = draft.shortfalls;
    if (!selection.empty()) draft = WorldDraft(draft.map, recipe, {});
    draft.shortfalls = shortfalls;
    placePlayers(draft, partOf(progress, settled, 1));
  }
  keepFlags(draft.map, kStagesProperty, flagsOf(recipe, stages));
  return GeneratedWorld{std::move(draft.map), std::move(draft.shortfalls)};
}

}  // namespace hexmap
