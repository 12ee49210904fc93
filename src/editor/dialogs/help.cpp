#include "editor/dialogs/help.h"

#include "editor/editor.h"

namespace hexmap {

bool takeKeyForSheet(Editor& editor, const Key& key) {
  KeySheet* sheet = editor.dialogs.empty() ? nullptr : editor.dialogs.back().as<KeySheet>();
  if (sheet == nullptr || sheet->awaited.empty()) return false;
  // Space is for panning, and Alt and Super are the desktop's.
  const bool modifier = key.position.starts_with("Left ") || key.position.starts_with("Right ");
  if (modifier || key.keys.other || key.position == "Space" || key.symbol.empty()) return true;
  const Action& action = actionWithId(editor.actions, std::exchange(sheet->awaited, {}));
  if (key.position == "Escape") return true;
  const std::string text = textOf(Shortcut{goesByPosition(action) ? key.position : key.symbol, key.keys});
  chooseKey(editor, action.id, text);
  return true;
}

void chooseKey(Editor& editor, const std::string& action, const std::optional<std::string>& text) {
  if (text) {
    editor.user.settings.keys[action] = *text;
  } else {
    editor.user.settings.keys.erase(action);
  }
  rebindKeys(editor);
}

void showManual(Editor& editor) {
  const Path& page = editor.environment.manual;
  const Result<> shown = editor.environment.showFile(page);
  shown ? notify(editor, "The manual opens in your web browser: " + page.string())
        : openDialog(editor, Prompt{"The manual was not opened", shown.error()});
}

}  // namespace hexmap
