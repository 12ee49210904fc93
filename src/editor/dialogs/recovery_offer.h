#pragma once

#include "editor/editor.h"

namespace hexmap {

struct RecoveryDialog {
  struct Copy {
    RecoverySlot slot;
    MapOrigin origin;
    std::string age;
    bool watched = false;  ///< Players may have been looking when the editor ended.
  };

  std::vector<Copy> copies;
  NoHook preview, accept, update, busy;
};

/// Offers the copies of editors that are no longer running, and returns whether there were any.
bool offerRecovery(Tab& tab);
/// The same when the editor starts. If the last one ended while players watched, they may still be looking, so this
/// switches to the players' view first.
bool offerRecoveryAtStart(Tab& tab);
/// The name of the copy's file, unless players watch.
std::string nameOf(const OpenMap& open, const RecoveryDialog::Copy& copy);
void recoverCopy(Tab& tab, const RecoveryDialog::Copy& copy);
/// Asks, and then deletes a copy of the offer that is on top.
void discardCopy(Tab& tab, std::size_t index);

}  // namespace hexmap
