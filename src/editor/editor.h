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
  Formats formats = basicFormats();
  Path settingsFile;
  /// All windows share their clipboard through this file. Without it, each window has its own clipboard.
  Path clipboardFile;
  std::vector<Path> recoveryFolders;  ///< The folders for recovery copies, in order of preference.
  DiskCalls disk;
  Path manual;          ///< The path of the manual's first page.
  bool viewer = false;  ///< In viewer mode the program only shows the players' map, and lets the camera move.
  /// Opens a file in the program that the system has for its type.
  std::function<Result<>(const Path&)> showFile = [](const Path&) {
    return failure("There is no desktop to show it on");
  };
  AskForFile askForFile;  ///< Shows the system's file dialog. Without it, the editor uses its own file browser.
  /// In the browser, this hands the files that were just written to the user as a download, and returns the message
  /// that says so. The last file is the main one. Without this function, files stay where they are written.
  std::function<Result<std::string>(const std::vector<Path>&)> handOver;
  /// The seed with which a generator's form starts, so that no two users get the same secrets.
  std::function<std::uint32_t()> randomSeed = randomNumber;
  std::function<void()> wake;  ///< Other threads call this function when `tick` has something to do.
};

/// The maps that are open in one window, each in a tab.
struct Workspace {
  std::list<Tab> tabs;    ///< A list keeps each tab at one address.
  Tab* active = nullptr;  ///< The tab that the window shows, and that gets the input.
};

/// The program without its window: the tabs, and what they share. Functions that work on one map take its `Tab`.
struct Editor {
  /// Starts with the stored settings, and with one tab that holds the welcome map.
  explicit Editor(EditorEnvironment surroundings);

  const EditorEnvironment environment;
  Actions actions;  ///< The table of commands. Only their keys change.

  Settings settings;
  SettingsSaver settingsSaver;
  MapCollection stamps;
  MapCollection landscapes;
  Clipboard clipboard;
  std::optional<FileStamp> sharedClipboard;  ///< The version of the clipboard file that this window last read or wrote.

  KeyboardLayout keyboard;
  bool trackpad = false;           ///< Whether the scrolling so far has looked like a trackpad's.
  glm::ivec2 viewport{1280, 720};  ///< The size of the map's part of the window, in pixels.
  bool showHint = true;
  bool showStatistics = false;

  RecoveryCopies recoveryCopies;
  Workspace workspace;

  double now = 0;              ///< The time of the last `tick`, in seconds.
  bool quitAfterJobs = false;  ///< The user has asked to quit while a job was running.
  bool finished = false;       ///< The program should end.
};

/// Opens a map in a new tab. The active tab stays as it is.
Tab& addTab(Editor& editor, Map map, MapOrigin origin = {});
/// Makes the window show `tab`, and returns whether it does. While players watch, this refuses with a message.
bool activateTab(Tab& tab);
inline bool isActive(const Tab& tab) { return tab.editor.workspace.active == &tab; }

/// Does what is due at `now`: it finishes jobs and autosaves in every tab, and moves the camera and watches the files
/// of the active tab. It waits for nothing. Returns whether anything visible changed.
bool tick(Editor& editor, double now);
/// When `tick` is next needed, if nothing else happens first.
std::optional<double> nextTick(const Editor& editor);

/// Call this after a change to the keyboard's layout, or to the keys in the settings.
inline void rebindKeys(Editor& editor) { bindKeys(editor.actions, editor.settings.keys, editor.keyboard); }

}  // namespace hexmap
