#pragma once

#include "base/progress.h"
#include "generate/recipe.h"
#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

/// A map from the generator, with a message for each thing that the recipe asked for and did not get.
struct GeneratedWorld {
  Map map;
  std::vector<std::string> shortfalls;
};

/// Generates a new world. The same recipe gives the same map, on any number of threads.
Result<GeneratedWorld> generateWorld(const WorldRecipe& recipe, const Progress& progress = {});
/// Generates a small preview with the world's coasts and mountains, but no people. It is quick at any size. The recipe
/// must be valid.
Map glimpseOfWorld(WorldRecipe recipe);

/// Runs some of the generator's stages on an existing map. With a selection, only its cells change, and roads or rivers
/// that led into it. Players are always placed on the whole map.
Result<GeneratedWorld> runStages(const Map& map, const WorldRecipe& recipe, GeneratorStages stages,
                                 const CellSet& selection = {}, const Progress& progress = {});

}  // namespace hexmap
