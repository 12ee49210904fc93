#pragma once

#include "editor/editor.h"

namespace hexmap {

struct OutsideQuestion {
  std::string title;
  Choice refusal;  ///< Enter takes it.
  std::string consent;
  Continuation then;
};

/// A map from someone else can name any file on this computer. So before a file outside the map's folder is packed or
/// changed, the user is asked, once for each file. Runs `question.then` at once if `files` is empty.
void askAboutOutsideFiles(Editor& editor, const std::vector<Path>& files, const OutsideQuestion& question);

}  // namespace hexmap
