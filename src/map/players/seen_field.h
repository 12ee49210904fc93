#pragma once

#include "map/players/seen_items.h"

namespace hexmap {

/// Caches the players' version of one data field, so that an edit recomputes only the chunks near it.
class PlayersFieldCache {
 public:
  /// Updates the players' version of `field`, which must not be withheld from them. `before` is the map from the
  /// previous call, or null at first. `changed` must hold each chunk whose cells or fog differ between `before` and
  /// `map`, and `open` each chunk that has a revealed hex.
  void update(const Map* before, const Map& map, const Field& field, ChunkSet changed, const ChunkSet& open);

  /// Returns the players' version of the data field. It is blank if no revealed hex has a value.
  [[nodiscard]] const Field& field() const { return seen_; }

 private:
  Field whole_;  ///< The game master's version of the data field, as of the last update.
  Field seen_;
  SeenItemNumbering regions_;
};

}  // namespace hexmap
