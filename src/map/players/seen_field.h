#pragma once

#include "map/players/seen_items.h"

namespace hexmap {

/// One field of the players' map. It keeps what it needs to redo only the chunks near a change.
class PlayersFieldCache {
 public:
  /// `before` is the map of the last call, or null in the first call. `changed` must hold each chunk in which the cells
  /// or the fog of the two maps differ, and `open` each chunk that has a known hex. `field` must not be withheld.
  void update(const Map* before, const Map& map, const Field& field, ChunkSet changed, const ChunkSet& open);

  /// The field as the players get it. Its cells are blank if no known hex has a value.
  [[nodiscard]] const Field& field() const { return seen_; }

 private:
  Field whole_;  ///< The game master's field, as of the last call.
  Field seen_;
  SeenItemNumbering regions_;
};

}  // namespace hexmap
