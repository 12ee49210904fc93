#pragma once

#include "editor/editor.h"

namespace hexmap {

/// The dialog that lists the keyboard shortcuts, and lets the user change them.
struct KeyBindingsDialog {
  std::string query;
  std::string awaited;  ///< The id of the action that is being rebound, which gets the next key press as its shortcut.
  NoOpDialogHook preview, accept, update, busy;
};

/// If the Keys dialog is waiting for a new shortcut, binds `key` to the action being edited and returns true. Escape
/// cancels the rebinding.
bool takeKeyForBinding(Tab& tab, const KeyPress& key);
/// Binds a shortcut to an action. An empty `text` leaves the action without a key, and nullopt restores its defaults.
void chooseKey(Editor& editor, const std::string& action, const std::optional<std::string>& text);

void showManual(Tab& tab);

/// The dialog that finds a command by a few letters of its name.
struct CommandSearch {
  std::string query;
  int highlighted = 0;
  NoOpDialogHook preview, accept, update, busy;
};

}  // namespace hexmap
