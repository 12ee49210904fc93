#pragma once

#include "editor/dialogs/dialog.h"
#include "editor/input/input_state.h"
#include "editor/job.h"
#include "editor/open_map.h"
#include "editor/storage/autosave.h"
#include "scene/camera.h"
#include "scene/scene.h"

namespace hexmap {

struct Editor;

/// A line of text that is shown over the map for a few seconds.
struct TimedMessage {
  std::string text;
  double until = 0;  ///< When the line disappears, in seconds.
};

/// The messages for the game master that came while the players were watching. They appear when the players' view ends.
struct HeldMessages {
  std::vector<Dialog> dialogs;
  std::string notice;  ///< Only the latest line of text is kept.
};

/// One open map, with its own camera, dialogs, job and recovery copy. Commands, dialogs and the results of jobs are
/// given the tab that they belong to, so they reach the right map whichever tab the window shows.
struct Tab {
  /// Use `addTab` to make a tab.
  Tab(Editor& owner, Map map, MapOrigin origin);

  Editor& editor;  ///< The editor holds what all tabs share.
  OpenMap open;
  Camera camera;
  std::optional<Camera> cameraBeforePreview;  ///< The camera to go back to when a dialog that moved it closes.

  InputState input;
  ToolInUse use;
  std::vector<Dialog> dialogs;  ///< The last dialog is on top.
  TimedMessage notice;
  HeldMessages held;

  std::optional<Job> job;
  Autosave autosave;
};

/// Puts another map in the tab, with an empty history and a camera that shows the whole map.
void replaceMap(Tab& tab, Map map, MapOrigin origin);

/// Tells the tab's autosave what is unsaved now, including a stroke or a word that is under way. It does not wait.
void noteUnsavedWork(Tab& tab, std::optional<RecoverySlot> recoveredFrom = std::nullopt);

/// Whether the game master's own editor is on the players' screen, so that its messages must be held back.
bool mustKeepQuiet(const Tab& tab);

/// Shows a line of text over the map for a few seconds. While players watch, the line is held back.
void notify(Tab& tab, std::string text);
/// Shows a line of text even while players watch. It must contain nothing from the map, and no file's name.
void notifyAnyone(Tab& tab, std::string text);

/// The name for the window's title bar.
inline std::string titleOf(const Tab& tab) {
  return mustKeepQuiet(tab) ? "Players' view" : tab.open.file.origin.path.filename().string();
}

/// The dialog on top, which must be a `State`.
template <class State>
State& topDialog(const Tab& tab) {
  return *tab.dialogs.back().as<State>();
}

/// Whether the map takes input, which it does not under a dialog or during a job.
inline bool interactive(const Tab& tab) { return tab.dialogs.empty() && !tab.job; }
/// Whether the dialog on top shows its effect on the map. The mouse can then still move the camera.
inline bool previewing(const Tab& tab) { return !tab.dialogs.empty() && !tab.job && tab.open.document.staging(); }

/// The tool that is switched on in the toolbar.
const Tool& chosenTool(const Tab& tab);
/// The tool that a left click uses: the chosen tool, or one such as Paste that has taken over from it.
inline const Tool& activeTool(const Tab& tab) {
  return tab.use.temporaryTool ? *tab.use.temporaryTool : chosenTool(tab);
}
ToolView toolView(const Tab& tab);

View viewOf(const Tab& tab);

}  // namespace hexmap
