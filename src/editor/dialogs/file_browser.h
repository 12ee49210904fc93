#pragma once

#include <atomic>

#include "editor/editor.h"

namespace hexmap {

struct FileBrowser {
  struct Entry {
    std::string name;
    bool folder = false;
  };

  std::string title;
  bool saving = false;
  std::vector<std::string> extensions;  ///< When saving, the first is added to a name that has none of them.
  std::function<void(Tab&, const Path&)> onChosen;
  std::string name;  ///< As typed; it may be a whole path.
  bool exporting = false;

  Path folder;
  std::vector<Entry> entries;
  std::string problem;
  bool focusName = false;  ///< The name field should take the keyboard back.

  /// Of the system's dialog, which stands in for the browser while this is set.
  struct Answer {
    std::optional<Path> path;
    std::atomic<bool> given = false;
  };
  std::shared_ptr<Answer> awaited;
  Path confirmed;  ///< A file that the user has agreed to replace.

  /// Acts on that answer. The browser stays, and shows itself, if there is a problem with it.
  bool update(Tab& tab);
  NoHook preview, accept, busy;
};

/// Opens it in the folder that the user is likeliest to want.
void browse(Tab& tab, FileBrowser browser);

/// Lists a folder: its folders, then the files that the browser is for. If it cannot be read, says so and stays.
void enterFolder(FileBrowser& browser, const Path& folder);
/// Makes a folder in the browser's, and enters it.
void createFolder(FileBrowser& browser, const std::string& name);
/// Acts on the name in the browser on top: enters a folder, or chooses a file, asking before one is replaced.
void acceptName(Tab& tab);

}  // namespace hexmap
