#pragma once

#include "editor/editor.h"

namespace hexmap {

// Comparing and merging versions of the map, and going through what that finds.

void browseToCompare(Tab& tab);
/// Asks for the map that both began with, and then for the other's. The merge is one undo step.
void browseToMerge(Tab& tab);

/// Lists the conflicts that the map has, whenever those change. Returns whether the review has changed.
bool keepReviewCurrent(Tab& tab);
/// Any conflicts that the map has are then listed again.
void closeReview(OpenMap& open);
/// The review, unless players watch.
const ChangeReview* shownReview(const OpenMap& open);

/// The conflict that the review is at, or null if it is at none.
const Conflict* currentConflict(const OpenMap& open);

/// Goes to a line of the review, which must exist. An index past either end wraps round.
void showChange(Tab& tab, int index);
/// Takes the current conflict off the map's list, as an undo step, and goes to the next. There must be such a conflict.
void settleConflict(Tab& tab, bool takingTheirs);

}  // namespace hexmap
