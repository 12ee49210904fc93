#pragma once

#include "editor/editor.h"

namespace hexmap {

struct OutsideFilesQuestion {
  std::string title;
  PromptButton refusal;  ///< This button comes first, so Enter presses it.
  std::string consent;
  Continuation then;
};

/// A map from someone else can name any file on this computer. So before a file outside the map's folder is packed or
/// changed, the user is asked, once for each file. Runs `question.then` at once if `files` is empty.
void askAboutOutsideFiles(Tab& tab, const std::vector<Path>& files, const OutsideFilesQuestion& question);

}  // namespace hexmap
