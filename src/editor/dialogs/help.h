#pragma once

#include "editor/editor.h"

namespace hexmap {

/// The dialog that lists the keyboard shortcuts, and lets the user change them.
struct KeyBindingsDialog {
  std::string query;
  std::string awaited;  ///< The id of the action that will get the next key that is pressed.
  NoHook preview, accept, update, busy;
};

/// If the Keys dialog is waiting for a key, this binds `key` to its action and returns true. Escape leaves the action's
/// key as it is.
bool takeKeyForBinding(Tab& tab, const KeyPress& key);
/// Binds a shortcut to an action. An empty `text` leaves the action without a key, and nullopt restores its defaults.
void chooseKey(Editor& editor, const std::string& action, const std::optional<std::string>& text);

void showManual(Tab& tab);

/// The dialog that finds a command by a few letters of its name.
struct CommandSearch {
  std::string query;
  int highlighted = 0;
  NoHook preview, accept, update, busy;
};

}  // namespace hexmap
