#pragma once

#include "editor/editor.h"

namespace hexmap {

struct OutsideFilesQuestion {
  std::string title;
  PromptButton refusal;  ///< The button that denies access to the files. It comes first, so Enter presses it.
  std::string consent;
  TabCallback then;
};

/// Asks the user, once for each file, before files outside the map's folder are bundled into an export or modified,
/// because a map from someone else can refer to any file on this computer. Runs `question.then` at once if `files` is
/// empty.
void askAboutOutsideFiles(Tab& tab, const std::vector<Path>& files, const OutsideFilesQuestion& question);

}  // namespace hexmap
