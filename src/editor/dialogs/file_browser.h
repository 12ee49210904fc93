#pragma once

#include <atomic>

#include "editor/editor.h"

namespace hexmap {

/// The dialog that asks for a file to open or to save.
struct FileBrowser {
  struct Entry {
    std::string name;
    bool folder = false;
  };

  std::string title;
  bool saving = false;
  std::vector<std::string> extensions;  ///< When saving, the first extension is added to a name that has none of them.
  std::function<void(Tab&, const Path&)> onChosen;
  std::string name;  ///< The file name as the user typed it, which may be a whole path.
  bool exporting = false;

  Path folder;
  std::vector<Entry> entries;
  std::string problem;
  bool focusName = false;  ///< Whether the name field should get the keyboard focus in the next frame.

  /// The result of the system's file dialog. While `awaited` is set, that dialog is shown in place of this browser.
  struct SystemDialogResult {
    std::optional<Path> path;
    std::atomic<bool> given = false;
  };
  std::shared_ptr<SystemDialogResult> awaited;
  Path confirmed;  ///< A file that the user has agreed to replace.

  /// Acts on the result of the system's file dialog. If the chosen file has a problem, this browser appears and says
  /// so.
  bool update(Tab& tab);
  NoHook preview, accept, busy;
};

/// Opens a file browser in the folder that the user is likeliest to want.
void browse(Tab& tab, FileBrowser browser);

/// Lists a folder's subfolders and the files of the wanted types. If the folder cannot be read, the browser says so and
/// stays where it is.
void enterFolder(FileBrowser& browser, const Path& folder);
/// Makes a subfolder in the browser's current folder, and enters it.
void createFolder(FileBrowser& browser, const std::string& name);
/// Acts on the name typed in the file browser: it enters a folder or chooses a file, and asks before a file is
/// replaced.
void acceptName(Tab& tab);

}  // namespace hexmap
