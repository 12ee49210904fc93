#pragma once

#include "generate/draft.h"

namespace hexmap {

// The stages that put people on the land. Each says in the draft's shortfalls what it could not do.

/// Named towns with their farms, walls and landmarks, and roads between them and to those that were there.
void foundTowns(Draft& draft, const Progress& progress);
/// A field of named regions, which meet at rivers and ridges.
void drawRegions(Draft& draft, const Progress& progress);
/// Ruins, caves and lairs, with notes for the game master. Some are secret.
void keySites(Draft& draft);
/// Starts with even territories, and a field of resources that they share equally. The draft must be of a whole map,
/// and committed.
void placePlayers(Draft& draft, const Progress& progress);

}  // namespace hexmap
