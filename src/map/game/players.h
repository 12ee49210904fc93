#pragma once

#include "map/map.h"

namespace hexmap {

/// All of a map that its players may have. It is put together from what they may see, and not by taking secrets out, so
/// whatever is added to `Map` is withheld until it is let in here. Maps that differ only in what is withheld give
/// equal results.
Map forPlayers(const Map& map);

/// Whether it has hidden cells, notes, or a secret marker, field or region.
bool hasSecrets(const Map& map);

}  // namespace hexmap
