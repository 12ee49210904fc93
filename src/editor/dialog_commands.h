#pragma once

#include "editor/editor.h"

// What the buttons and fields of dialogs do. Each works on the dialog that is on top.

namespace hexmap {

/// Also drops the preview that it had staged.
void closeDialog(Editor& editor);

/// Closes the prompt and runs one of its choices.
void answerPrompt(Editor& editor, std::size_t choice);

/// Lists a folder: its folders, then the files that the browser is for. If it cannot be read, says so and stays.
void enterFolder(FileBrowser& browser, const Path& folder);

/// Acts on the name in the browser: enters a folder, or chooses a file, asking before one is replaced.
void acceptName(Editor& editor);

/// Makes a folder in the browser's, and enters it.
void createFolder(FileBrowser& browser, const std::string& name);

/// The new map's bounds, in the cells of the present one.
CellRect frameOf(const ResizeForm& form, const GridShape& shape);

/// Shows what the form on top would do, unless the map is too large for that to keep up.
void previewForm(Editor& editor);

/// Closes the form on top, and does what it says.
void applyForm(Editor& editor);

}  // namespace hexmap
