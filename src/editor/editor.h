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

/// What the editor takes from the world around it.
struct EditorEnvironment {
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
