#pragma once

#include "editor/editor.h"

namespace hexmap {

/// The dialog that offers to recover the unsaved maps of an editor that crashed.
struct RecoveryDialog {
  struct RecoverableMap {
    RecoveryFolderLock slot;
    MapSourceFile origin;
    std::string age;
    bool watched = false;  ///< Whether the players' view was on when the editor that left this unsaved map exited.
  };

  std::vector<RecoverableMap> copies;
  NoOpDialogHook preview, accept, update, busy;
};

/// Offers to recover the unsaved maps of editors that are no longer running. Returns whether there were any.
bool offerRecovery(Tab& tab);
/// Offers to recover unsaved maps at startup. If the last run ended in the players' view, the players may still be
/// looking at the screen, so the editor starts in that view too.
bool offerRecoveryAtStart(Tab& tab);
/// Returns the file name of a recoverable map. In the players' view it returns a generic phrase, since a file name
/// could reveal a secret.
std::string nameOf(const OpenMap& open, const RecoveryDialog::RecoverableMap& copy);
void recoverCopy(Tab& tab, const RecoveryDialog::RecoverableMap& copy);
/// Deletes the unsaved map at `index` in the crash recovery dialog, after asking the user.
void discardCopy(Tab& tab, std::size_t index);

}  // namespace hexmap
