#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands compare and merge versions of a map, and step through the resulting changes or conflicts.

void browseToCompare(Tab& tab);
/// Starts a three-way merge: asks for the common ancestor's map file, and then for the other person's. The merge is one
/// undo step.
void browseToMerge(Tab& tab);

/// Rebuilds the displayed list of merge conflicts if the map's conflicts have changed. Returns whether that list
/// changed.
bool keepReviewCurrent(Tab& tab);
/// Closes the list of differences between two map versions. Any merge conflicts are listed again at the next `tick`.
void closeReview(OpenMap& open);
/// Returns the list of map differences or merge conflicts to display, or null if there is none or the players' view is
/// on.
const ChangeListReview* shownReview(const OpenMap& open);

/// Returns the merge conflict that the user has highlighted in the list of conflicts, or null if there is none.
const MergeConflict* currentConflict(const OpenMap& open);

/// Highlights one entry in the open list of map differences or merge conflicts, and moves the camera to it. An index
/// past either end wraps around.
void showChange(Tab& tab, int index);
/// Resolves the highlighted merge conflict as one undo step, and highlights the next. A conflict must be highlighted.
void settleConflict(Tab& tab, bool takingTheirs);

}  // namespace hexmap
