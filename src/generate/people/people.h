#pragma once

#include "generate/draft.h"

namespace hexmap {

// These stages of the world generator add towns, regions, adventure sites and players. Each adds a warning to
// `WorldDraft::shortfalls` for anything that it could not do.

/// Adds named towns with farms, walls and landmarks, and roads that join them to each other and to existing towns.
void foundTowns(WorldDraft& draft, const Progress& progress);
/// Adds a data layer that divides the land into named regions, whose borders follow rivers and ridges.
void drawRegions(WorldDraft& draft, const Progress& progress);
/// Adds markers for ruins, caves and lairs, with notes for the game master. Some of them are secret.
void keySites(WorldDraft& draft);
/// Adds the players' starting positions, with territories of similar size, and a data layer of resources that they
/// share equally. `draft` must cover a whole map, and its `commit` must have been called.
void placePlayers(WorldDraft& draft, const Progress& progress);

}  // namespace hexmap
