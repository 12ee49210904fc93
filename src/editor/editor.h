#pragma once

#include <list>

#include "editor/commands/actions.h"
#include "editor/storage/map_collection.h"
#include "editor/storage/settings_saver.h"
#include "editor/tab.h"
#include "editor/tools/tool_table.h"
#include "exchange/formats.h"
#include "platform/file_dialog.h"

namespace hexmap {

/// The tools, formats, folders and system services that the editor is given. The desktop, the browser and the tests
/// each supply their own.
struct EditorEnvironment {
  Tools tools = builtinTools();
  FileFormats formats = basicFormats();
  Path settingsFile;
  /// All windows share their clipboard through this file. Without it, each window has its own clipboard.
  Path clipboardFile;
  std::vector<Path> recoveryFolders;  ///< The folders for recovery copies, in order of preference.
  InjectableFileCalls disk;
  Path manual;          ///< The path of the manual's first page.
  bool viewer = false;  ///< In viewer mode the program is read-only: it shows the players' view, with a movable camera.
  /// Opens a file in the program that the system has for its type.
  std::function<Result<>(const Path&)> showFile = [](const Path&) {
    return failure("There is no desktop to show it on");
  };
  FileDialogOpener askForFile;  ///< Shows the system's file dialog. Without it, the editor uses its own file browser.
  /// In the browser, this hands the files that were just written to the user as a download, and returns the message
  /// that says so. The last file is the main one. Without this function, files stay where they are written.
  std::function<Result<std::string>(const std::vector<Path>&)> handOver;
  /// Returns the world generator's initial seed. It is random so that users do not all get the same secret locations.
  std::function<std::uint32_t()> randomSeed = randomNumber;
  std::function<void()> wake;  ///< Other threads call this function when `tick` has something to do.
};

/// The maps that are open in one window, each in a tab.
struct Workspace {
  std::list<Tab> tabs;    ///< The tabs are in a `std::list` so that their addresses stay stable.
  Tab* active = nullptr;  ///< The tab that the window shows, and that gets the input.
};

/// The editor's whole state, apart from its window: the tabs, and what they share. Functions that work on one map take
/// its `Tab`.
struct Editor {
  /// Starts with the stored settings, and with one tab that holds the welcome map.
  explicit Editor(EditorEnvironment surroundings);

  const EditorEnvironment environment;
  Actions actions;  ///< The table of user commands. Only their key bindings change after startup.

  Settings settings;
  SettingsSaver settingsSaver;
  StampOrBrushLibrary stamps;
  StampOrBrushLibrary landscapes;
  Clipboard clipboard;
  std::optional<FileTimeAndSize>
      sharedClipboard;  ///< The version of the clipboard file that this window last read or wrote.

  KeyboardLayout keyboard;
  bool trackpad = false;           ///< Whether the scrolling so far has looked like a trackpad's.
  glm::ivec2 viewport{1280, 720};  ///< The size of the map viewport, in pixels.
  bool showHint = true;
  bool showStatistics = false;

  RecoveryCopies recoveryCopies;
  Workspace workspace;

  double now = 0;              ///< The time of the last `tick`, in seconds.
  bool quitAfterJobs = false;  ///< The user has asked to quit while a job was running.
  bool finished = false;       ///< The program should end.
};

/// Opens a map in a new tab. The active tab stays as it is.
Tab& addTab(Editor& editor, Map map, MapSourceFile origin = {});
/// Switches the window to `tab`, and returns whether it succeeded. In the players' view, it refuses with a message.
bool activateTab(Tab& tab);
inline bool isActive(const Tab& tab) { return tab.editor.workspace.active == &tab; }

/// Does the editor's periodic work at time `now`, without blocking. In every tab it collects finished background jobs
/// and autosaves. In the active tab it also moves the camera and polls for changed files. Returns whether anything
/// visible changed.
bool tick(Editor& editor, double now);
/// Returns the time at which the main loop must next call `tick`, if no event arrives first.
std::optional<double> nextTick(const Editor& editor);

/// Recomputes the keyboard shortcuts. Call it after the keyboard layout or the user's key bindings change.
inline void rebindKeys(Editor& editor) { bindKeys(editor.actions, editor.settings.keys, editor.keyboard); }

}  // namespace hexmap
