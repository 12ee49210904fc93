#pragma once

#include "editor/commands/actions.h"
#include "editor/dialogs/dialog.h"
#include "editor/input/input_state.h"
#include "editor/job.h"
#include "editor/open_map.h"
#include "editor/storage/autosave.h"
#include "editor/storage/settings_keeper.h"
#include "editor/tools/tool.h"
#include "editor/tools/tool_table.h"
#include "editor/user.h"
#include "exchange/format.h"
#include "exchange/formats.h"
#include "platform/file_dialog.h"
#include "scene/scene.h"

namespace hexmap {

/// What the editor takes from the world around it.
struct Environment {
  Tools tools = builtinTools();
  Formats formats = basicFormats();
  Path settingsFile;
  Path clipboardFile;                 ///< Shared by all windows. Without it, each has its own clipboard.
  std::vector<Path> recoveryFolders;  ///< Best first.
  DiskCalls disk;
  Path manual;          ///< Its first page.
  bool viewer = false;  ///< It shows the players' map and moves the camera, and that is all.
  /// In another program.
  std::function<Result<>(const Path&)> showFile = [](const Path&) {
    return failure("There is no desktop to show it on");
  };
  AskForFile askForFile;  ///< Without it, the editor's own browser asks.
  /// Gives the user the files that were just written, where they cannot reach them on a disk, and returns the line that
  /// tells them so. The last file is the main one. Without it, files stay where they are written.
  std::function<Result<std::string>(const std::vector<Path>&)> handOver;
  /// The seed with which a generator's form starts, so that no two users get the same secrets.
  std::function<std::uint32_t()> randomSeed = randomNumber;
  std::function<void()> wake;  ///< Called from other threads when `tick` has something to do.
};

struct Notice {
  std::string text;
  double until = 0;
};

/// What the editor would have said while the players were watching. It waits until they have stopped.
struct HeldMessages {
  std::vector<Dialog> dialogs;
  std::string notice;  ///< The last one.
};

/// The program without its window. Free functions, grouped by subject, work on it, and those that need only one part
/// take that part.
struct Editor {
  /// Starts on the welcome map, with the stored settings.
  explicit Editor(Environment surroundings);

  const Environment environment;
  Actions actions;  ///< Only their keys change.

  OpenMap open;
  User user;

  // The rest is the program's own.
  InputState input;
  ToolUse use;
  std::vector<Dialog> dialogs;  ///< The last is on top.
  std::optional<Job> job;
  Notice notice;
  HeldMessages held;
  Autosave autosave;
  SettingsKeeper settingsKeeper;
  double now = 0;         ///< Seconds, as given to `tick`.
  bool finished = false;  ///< The program should end.
};

/// Does what is due at `now`: moving the camera by held keys, finishing a job, autosaving, watching the file. It waits
/// for nothing. Returns whether anything visible changed.
bool tick(Editor& editor, double now);
/// When `tick` is next needed, if nothing else happens first.
std::optional<double> nextTick(const Editor& editor);

/// Tells the autosave what is unsaved now, a stroke or a word that is under way included. It is quick.
void noteUnsavedWork(Editor& editor, std::optional<RecoverySlot> recoveredFrom = std::nullopt);

/// Puts another map in the editor, with a new history and a view of all of it.
void replaceMap(Editor& editor, Map map, Origin origin);

/// Stages the edit of a control that is still being dragged or typed in. All that is staged under one label becomes
/// one undo step, when the control is left or has rested for a few seconds.
void stageEdit(Editor& editor, const std::string& label, Map map);

/// After a change to the keyboard's layout, or to the keys in the settings.
inline void rebindKeys(Editor& editor) { bindKeys(editor.actions, editor.user.settings.keys, editor.user.keyboard); }

/// Whether the game master's own editor is on the players' screen, so that its messages must be held back.
inline bool mustKeepQuiet(const Editor& editor) { return playersWatch(editor.open) && !editor.environment.viewer; }

/// Shows a line over the map for a few seconds. While players watch, it is held back.
void notify(Editor& editor, std::string text);
/// The same for a line that the players may read. It must contain nothing from the map, and no file's name.
void notifyAnyone(Editor& editor, std::string text);

/// What the window is called after.
inline std::string titleOf(const Editor& editor) {
  return mustKeepQuiet(editor) ? "Players' view" : editor.open.origin.path.filename().string();
}

/// It must be of that type.
template <class State>
State& topDialog(const Editor& editor) {
  return *editor.dialogs.back().as<State>();
}

/// Whether the map takes input, which it does not under a dialog or during a job.
inline bool interactive(const Editor& editor) { return editor.dialogs.empty() && !editor.job; }
/// Whether the dialog on top shows its effect on the map. The mouse can then still move the camera.
inline bool previewing(const Editor& editor) {
  return !editor.dialogs.empty() && !editor.job && editor.open.document.staging();
}

const Tool& chosenTool(const Editor& editor);
/// What a left click does: the chosen tool, or one that has taken over from it.
inline const Tool& activeTool(const Editor& editor) {
  return editor.use.interlude ? *editor.use.interlude : chosenTool(editor);
}
inline ToolView toolView(const Editor& editor) {
  return {editor.open, editor.user.settings.tools, editor.user.clipboard};
}

/// `visibleMap`, or the ghost of a paste.
inline const Map& shownMap(const Editor& editor) {
  return editor.use.preview.ghost ? *editor.use.preview.ghost : visibleMap(editor.open);
}
inline View viewOf(const Editor& editor) {
  return viewOf(editor.user.camera, visibleMap(editor.open), editor.user.viewport);
}
Overlays overlaysOf(const Editor& editor);

}  // namespace hexmap
