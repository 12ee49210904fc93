#pragma once

#include "map/map.h"

namespace hexmap {

/// All of a map that its players may have. It is put together from the members that are described as public, and not by
/// taking secrets out. Maps that differ only in what is withheld give equal results. The items have no uids.
Map forPlayers(const Map& whole);

/// Keeps the players' map up to date while the game master's changes, at a cost that follows the change and not the
/// size of the map. The result equals that of `forPlayers`, except that terrains and regions may be listed in the order
/// in which the players first saw them.
class PlayersMapCache {
 public:
  PlayersMapCache();
  PlayersMapCache(PlayersMapCache&&) noexcept;
  PlayersMapCache& operator=(PlayersMapCache&&) noexcept;
  ~PlayersMapCache();

  /// The result stays valid until the next call.
  const Map& update(const Map& whole);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Fails if the file had fog in a place where it is not read. Whatever makes the players' map reports this failure
/// first. If one does not, the players' map is all hidden.
Result<> checkFogIsReadable(const Map& map);

}  // namespace hexmap
