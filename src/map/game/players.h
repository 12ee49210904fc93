#pragma once

#include "map/map.h"

namespace hexmap {

/// All of a map that its players may have. It is put together from what they may see, and not by taking secrets out, so
/// whatever is added to `Map` is withheld until it is let in here. Maps that differ only in what is withheld give
/// equal results.
Map forPlayers(const Map& whole);

/// Fails if the file had fog in a place where it is not read. Whatever makes the players' map reports this failure
/// first. If one does not, `forPlayers` hides the whole map.
Result<> checkFogIsReadable(const Map& map);

/// Whether it has hidden hexes, notes, a field that is not shown, or a secret place, field or region.
bool hasSecrets(const Map& map);

/// The same, and also whether it has properties, unknown keys, saved views or a traced picture, which players never
/// get.
bool withholdsAnything(const Map& map);

}  // namespace hexmap
