#pragma once

#include "base/progress.h"
#include "generate/recipe.h"
#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

/// A generated map, with a warning for each thing that the generator's settings asked for and that could not be made.
struct GeneratedWorld {
  Map map;
  std::vector<std::string> shortfalls;
};

/// Generates a new world. The same settings always give the same map, on any number of threads.
Result<GeneratedWorld> generateWorld(const WorldRecipe& recipe, const Progress& progress = {});
/// Generates a small preview of a world, with the same coasts and mountains but no towns or roads. It is quick at any
/// map size. `recipe` must pass `checkRecipe`.
Map glimpseOfWorld(WorldRecipe recipe);

/// Runs some of the generator's stages on an existing map. If `selection` is not empty, only the selected cells change,
/// and any roads or rivers that led into them. Players are always placed on the whole map.
Result<GeneratedWorld> runStages(const Map& map, const WorldRecipe& recipe, GeneratorStages stages,
                                 const CellSet& selection = {}, const Progress& progress = {});

}  // namespace hexmap
