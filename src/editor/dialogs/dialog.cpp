#include "editor/dialogs/dialog.h"

#include "editor/tab.h"

namespace hexmap {

DialogPlacement placementOf(DialogKind kind) {
#define HEXMAP_PLACEMENT(State, placement) DialogPlacement::placement,
  static constexpr std::array kPlacements{HEXMAP_DIALOGS(HEXMAP_PLACEMENT)};
#undef HEXMAP_PLACEMENT
  return kPlacements.at(static_cast<std::size_t>(kind));
}

void openDialog(Tab& tab, Dialog dialog) {
  if (mustKeepQuiet(tab)) {
    tab.held.dialogs.push_back(std::move(dialog));
    notifyAnyone(tab, "A message is waiting for the game master, outside the players' view");
  } else {
    openDialogForAnyone(tab, std::move(dialog));
  }
}

void openDialogForAnyone(Tab& tab, Dialog dialog) {
  commitStagedEdit(tab.open);
  tab.dialogs.push_back(std::move(dialog));
  previewForm(tab);
}

void previewForm(Tab& tab) { tab.dialogs.back().preview(tab); }

void closeDialog(Tab& tab) {
  tab.dialogs.pop_back();
  if (tab.open.controlEdit.label.empty() && !tab.use.gesture) tab.open.document.cancel();
  tab.camera = std::exchange(tab.cameraBeforePreview, std::nullopt).value_or(tab.camera);
}

void applyForm(Tab& tab) {
  const Dialog dialog = std::move(tab.dialogs.back());
  closeDialog(tab);
  dialog.accept(tab);
}

void answerPrompt(Tab& tab, std::size_t choice) {
  const TabCallback run = topDialog<MessageDialog>(tab).choices[choice].run;
  closeDialog(tab);
  if (run) run(tab);
}

}  // namespace hexmap
