#pragma once

#include "base/progress.h"
#include "generate/recipe.h"
#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

/// A map from the generator, with what was asked for and could not be had.
struct World {
  Map map;
  std::vector<std::string> shortfalls;
};

/// The same recipe gives the same map, on any number of threads.
Result<World> generateWorld(const WorldRecipe& recipe, const Progress& progress = {});
/// The same coasts and mountains on a small board, without people. It is quick at any size. The recipe must be valid.
Map glimpseOfWorld(WorldRecipe recipe);

/// Runs some stages on a map, by those parts of the recipe that bear on them. With a selection only that changes, but
/// for a road or a river that led into it. Players are placed on the whole map.
Result<World> runStages(const Map& map, const WorldRecipe& recipe, Stages stages, const CellSet& selection = {},
                        const Progress& progress = {});

}  // namespace hexmap
