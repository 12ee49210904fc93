#pragma once

#include "generate/draft.h"

namespace hexmap {

// These stages of the generator put people on the land. Each reports what it could not do in the draft's `shortfalls`.

/// Adds named towns with farms, walls and landmarks, and roads that join them to each other and to existing towns.
void foundTowns(WorldDraft& draft, const Progress& progress);
/// Adds a field of named regions, whose borders follow rivers and ridges.
void drawRegions(WorldDraft& draft, const Progress& progress);
/// Adds markers for ruins, caves and lairs, with notes for the game master. Some of them are secret.
void keySites(WorldDraft& draft);
/// Adds the players' starts, with even territories, and a field of resources that they share equally. The draft must
/// cover a whole map, and be committed.
void placePlayers(WorldDraft& draft, const Progress& progress);

}  // namespace hexmap
