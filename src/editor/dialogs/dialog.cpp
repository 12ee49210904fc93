#include "editor/dialogs/dialog.h"

#include "editor/editor.h"

namespace hexmap {

void openDialog(Editor& editor, Dialog dialog) {
  if (mustKeepQuiet(editor) && !dialog.forPlayers()) {
    editor.held.dialogs.push_back(std::move(dialog));
    notifyAnyone(editor, "A message is waiting for the game master, outside the players' view");
    return;
  }
  commitStagedEdit(editor.open);
  editor.dialogs.push_back(std::move(dialog));
  previewForm(editor);
}

void previewForm(Editor& editor) { editor.dialogs.back().preview(editor); }

void closeDialog(Editor& editor) {
  editor.dialogs.pop_back();
  if (editor.open.stagedLabel.empty() && !editor.use.gesture) editor.open.document.cancel();
  editor.user.camera = std::exchange(editor.user.cameraBeforePreview, std::nullopt).value_or(editor.user.camera);
}

void applyForm(Editor& editor) {
  const Dialog dialog = std::move(editor.dialogs.back());
  closeDialog(editor);
  dialog.accept(editor);
}

void answerPrompt(Editor& editor, std::size_t choice) {
  const Continuation run = topDialog<Prompt>(editor).choices[choice].run;
  closeDialog(editor);
  if (run) run(editor);
}

}  // namespace hexmap
