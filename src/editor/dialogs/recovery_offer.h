#pragma once

#include "editor/editor.h"

namespace hexmap {

/// The dialog that offers to recover the unsaved maps of an editor that crashed.
struct RecoveryDialog {
  struct AbandonedMap {
    RecoverySlot slot;
    MapOrigin origin;
    std::string age;
    bool watched = false;  ///< Whether players may have been looking when the editor ended.
  };

  std::vector<AbandonedMap> copies;
  NoHook preview, accept, update, busy;
};

/// Offers to recover the unsaved maps of editors that are no longer running. Returns whether there were any.
bool offerRecovery(Tab& tab);
/// Offers recovery when the editor starts. If the last run ended while players watched, they may still be looking, so
/// this switches to the players' view first.
bool offerRecoveryAtStart(Tab& tab);
/// Returns the file name of a recovery copy's map, or a neutral phrase while players watch.
std::string nameOf(const OpenMap& open, const RecoveryDialog::AbandonedMap& copy);
void recoverCopy(Tab& tab, const RecoveryDialog::AbandonedMap& copy);
/// Deletes one of the recovery dialog's copies, after asking the user.
void discardCopy(Tab& tab, std::size_t index);

}  // namespace hexmap
