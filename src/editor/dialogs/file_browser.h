#pragma once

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
  std::function<void(Editor&, const Path&)> onChosen;
  std::string name;  ///< As typed; it may be a whole path.

  Path folder;
  std::vector<Entry> entries;
  std::string problem;
  bool focusName = false;  ///< The name field should take the keyboard back.
};

/// Opens it in the folder that the user is likeliest to want.
void browse(Editor& editor, FileBrowser browser);

/// Lists a folder: its folders, then the files that the browser is for. If it cannot be read, says so and stays.
void enterFolder(FileBrowser& browser, const Path& folder);
/// Makes a folder in the browser's, and enters it.
void createFolder(FileBrowser& browser, const std::string& name);
/// Acts on the name in the browser on top: enters a folder, or chooses a file, asking before one is replaced.
void acceptName(Editor& editor);

}  // namespace hexmap
