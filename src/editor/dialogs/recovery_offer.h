#pragma once

#include "editor/editor.h"

namespace hexmap {

struct RecoveryOffer {
  struct Copy {
    RecoverySlot slot;
    Origin origin;
    std::string age;
    bool watched = false;  ///< Players may have been looking when the editor ended.
  };

  std::vector<Copy> copies;
  bool forPlayers = true;
};

/// Offers the copies of editors that are no longer running, and returns whether there were any.
bool offerRecovery(Editor& editor);
/// The same when the editor starts. If the last one ended while players watched, they may still be looking, so this
/// switches to the players' view first.
bool offerRecoveryAtStart(Editor& editor);
/// The name of the copy's file, unless players watch.
std::string nameOf(const Editor& editor, const RecoveryOffer::Copy& copy);
void recoverCopy(Editor& editor, const RecoveryOffer::Copy& copy);
/// Asks, and then deletes a copy of the offer that is on top.
void discardCopy(Editor& editor, std::size_t index);

}  // namespace hexmap
