#pragma once

#include <atomic>

#include "editor/editor.h"

namespace hexmap {

/// The dialog that asks for a file to open or to save.
struct FileBrowser {
  struct DirectoryListingItem {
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
  std::vector<DirectoryListingItem> entries;
  std::string problem;
  bool focusName = false;  ///< Whether the file name box should get the keyboard focus in the next frame.

  /// The result of the operating system's file dialog, which is shown instead of the built-in file browser while
  /// `awaited` is set.
  struct SystemDialogResult {
    std::optional<Path> path;
    std::atomic<bool> given = false;
  };
  std::shared_ptr<SystemDialogResult> awaited;
  Path confirmed;  ///< A file that the user has agreed to replace.

  /// Handles the result of the operating system's file dialog. If the chosen file cannot be used, the built-in file
  /// browser appears and says why.
  bool update(Tab& tab);
  NoOpDialogHook preview, accept, busy;
};

/// Opens a file browser in the map's folder, or else in the most recent file's folder or the working directory.
void browse(Tab& tab, FileBrowser browser);

/// Makes the file browser list a folder's subfolders and matching files. If the folder cannot be read, the browser
/// shows an error and stays in its current folder.
void enterFolder(FileBrowser& browser, const Path& folder);
/// Creates a subfolder in the file browser's current folder, and enters it.
void createFolder(FileBrowser& browser, const std::string& name);
/// Acts on the name typed in the file browser: it enters a folder or chooses a file, and asks before a file is
/// replaced.
void acceptName(Tab& tab);

}  // namespace hexmap
