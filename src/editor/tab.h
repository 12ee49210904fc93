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
  double until = 0;  ///< When the message disappears, in seconds.
};

/// The messages for the game master that were postponed during the players' view. They appear when that view ends.
struct PostponedMessages {
  std::vector<Dialog> dialogs;
  std::string notice;  ///< The latest postponed status message. Earlier ones are discarded.
};

/// One open map, with its own camera, dialogs, background job and recovery copy. Commands, dialogs and job results are
/// passed their own tab, so they reach the right map whichever tab is visible.
struct Tab {
  /// Use `addTab` to make a tab.
  Tab(Editor& owner, Map map, MapSourceFile origin);

  Editor& editor;  ///< The editor that owns this tab, and holds the state that all tabs share.
  OpenMap open;
  Camera camera;
  /// The camera position to restore when a dialog that moved the camera closes.
  std::optional<Camera> cameraBeforePreview;

  InputState input;
  ToolInteractionState use;
  std::vector<Dialog> dialogs;  ///< The stack of open dialogs. The last one is on top.
  TimedMessage notice;
  PostponedMessages held;

  std::optional<Job> job;
  Autosave autosave;
};

/// Puts another map in the tab, with an empty undo history and a camera that shows the whole map.
void replaceMap(Tab& tab, Map map, MapSourceFile origin);

/// Gives the tab's autosave the current unsaved map, including any brush stroke or typing in progress. It does not wait
/// for the disk.
void noteUnsavedWork(Tab& tab, std::optional<RecoveryFolderLock> recoveredFrom = std::nullopt);

/// Whether messages must be postponed because the players can see the game master's editor. It is false in viewer mode.
bool mustKeepQuiet(const Tab& tab);

/// Shows a line of text over the map for a few seconds. In the players' view, the text is postponed until that view
/// ends.
void notify(Tab& tab, std::string text);
/// Shows a line of text at once, even in the players' view. The text must not contain map content or a file name.
void notifyAnyone(Tab& tab, std::string text);

/// Returns the text for the window's title bar.
inline std::string titleOf(const Tab& tab) {
  return mustKeepQuiet(tab) ? "Players' view" : tab.open.file.origin.path.filename().string();
}

/// Returns the state struct of the topmost dialog, which must be of type `State`.
template <class State>
State& topDialog(const Tab& tab) {
  return *tab.dialogs.back().as<State>();
}

/// Whether the map accepts input, which it does not while a dialog is open or a background job runs.
inline bool interactive(const Tab& tab) { return tab.dialogs.empty() && !tab.job; }
/// Whether the topmost dialog is previewing its effect on the map. The mouse can then still move the camera.
inline bool previewing(const Tab& tab) { return !tab.dialogs.empty() && !tab.job && tab.open.document.staging(); }

/// Returns the tool that is selected in the toolbar.
const Tool& chosenTool(const Tab& tab);
/// Returns the tool that a left click uses: a temporary tool such as Paste, or else the one selected in the toolbar.
inline const Tool& activeTool(const Tab& tab) {
  return tab.use.temporaryTool ? *tab.use.temporaryTool : chosenTool(tab);
}
ReadOnlyToolContext toolView(const Tab& tab);

View viewOf(const Tab& tab);

}  // namespace hexmap
