#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands compare and merge versions of the map, and step through the changes or conflicts that they find.

void browseToCompare(Tab& tab);
/// Asks for the map that both people began with, and then for the other person's map. The merge is one undo step.
void browseToMerge(Tab& tab);

/// Lists the map's merge conflicts for review whenever they change. Returns whether the review has changed.
bool keepReviewCurrent(Tab& tab);
/// Closes the list of changes. If the map has merge conflicts, the next tick lists those.
void closeReview(OpenMap& open);
/// Returns the list of changes or conflicts to show. It is null if there is none, or while players watch.
const ChangeReview* shownReview(const OpenMap& open);

/// Returns the merge conflict that is highlighted in the review, or null if none is.
const Conflict* currentConflict(const OpenMap& open);

/// Highlights one change of the open review, and moves the camera to it. An index past either end wraps round.
void showChange(Tab& tab, int index);
/// Settles the highlighted merge conflict as an undo step, and goes to the next one. There must be such a conflict.
void settleConflict(Tab& tab, bool takingTheirs);

}  // namespace hexmap
