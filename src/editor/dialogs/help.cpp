#include "editor/dialogs/help.h"

namespace hexmap {

bool takeKeyForBinding(Tab& tab, const KeyPress& key) {
  KeyBindingsDialog* sheet = tab.dialogs.empty() ? nullptr : tab.dialogs.back().as<KeyBindingsDialog>();
  if (sheet == nullptr || sheet->awaited.empty()) return false;
  // Space cannot be a shortcut because it pans the camera. Alt and Super are reserved for the desktop environment.
  const bool modifier = key.position.starts_with("Left ") || key.position.starts_with("Right ");
  if (modifier || key.keys.other || key.position == "Space" || key.symbol.empty()) return true;
  const Action& action = actionWithId(tab.editor.actions, std::exchange(sheet->awaited, {}));
  if (key.position == "Escape") return true;
  const std::string text = textOf(Shortcut{goesByPosition(action) ? key.position : key.symbol, key.keys});
  chooseKey(tab.editor, action.id, text);
  return true;
}

void chooseKey(Editor& editor, const std::string& action, const std::optional<std::string>& text) {
  if (text) {
    editor.settings.keys[action] = *text;
  } else {
    editor.settings.keys.erase(action);
  }
  rebindKeys(editor);
}

void showManual(Tab& tab) {
  const Path& page = tab.editor.environment.manual;
  const Result<> shown = tab.editor.environment.showFile(page);
  shown ? notify(tab, "The manual opens in your web browser: " + page.string())
        : openDialog(tab, MessageDialog{"The manual was not opened", shown.error()});
}

}  // namespace hexmap
