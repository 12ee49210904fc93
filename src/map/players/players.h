#pragma once

#include "map/map.h"

namespace hexmap {

/// Returns the players' map: the game master's map without anything hidden or secret. It is built by copying public
/// members, not by deleting secrets. Maps that differ only in withheld data give equal results. Its items have no uids.
Map forPlayers(const Map& whole);

/// Keeps the players' copy of a map up to date as the game master edits, at a cost proportional to the edit and not to
/// the map's size. The result equals that of `forPlayers`, except that terrains and regions may be listed in the order
/// in which the players first saw them.
class PlayersMapCache {
 public:
  PlayersMapCache();
  PlayersMapCache(PlayersMapCache&&) noexcept;
  PlayersMapCache& operator=(PlayersMapCache&&) noexcept;
  ~PlayersMapCache();

  /// Returns the players' map for the game master's map `whole`. The reference is valid until the next call.
  const Map& update(const Map& whole);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Fails if the loaded file had fog-of-war data under a misplaced key, where it hides nothing. Call this and report its
/// failure before making the players' map, which would otherwise come out entirely hidden.
Result<> checkFogIsReadable(const Map& map);

}  // namespace hexmap
