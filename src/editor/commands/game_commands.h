#pragma once

#include "editor/editor.h"

namespace hexmap {

// What menus and panels do with fields, places and the check.

/// Also makes sure that a click will paint it.
void chooseFieldValue(Editor& editor, int field, int value);

/// These choose what they add.
void addFieldOfKind(Editor& editor, FieldKind kind);
void addRegionToChosenField(Editor& editor);
void deleteChosenField(Editor& editor);
void deleteChosenRegion(Editor& editor);

/// With what the brush would put down. There must be a selection.
void paintSelection(Editor& editor);
/// There must be a selection.
void cutOutSelection(Editor& editor, bool absent);
void flipWrap(Editor& editor);

/// The chosen markers and their twins: all that an edit of one of them reaches.
std::vector<int> editedMarkers(const Editor& editor);
void deleteChosenMarkers(Editor& editor);

enum class MarkerOrder : std::uint8_t { kAsAdded, kByName, kByPlace, kByIcon };

/// The indices of those that have every word of `query` in their name, icon, note or place, in any letter case.
std::vector<int> listMarkers(const Map& map, std::string_view query, MarkerOrder order);

void runCheck(Editor& editor);
/// Adds them to the map as a field. The check must be current.
void keepTerritories(Editor& editor);
/// Whether there is a check, and it is of the map as it stands.
bool checkIsCurrent(const OpenMap& open);
/// Checks a small map again after each edit, while the check is open. Returns whether it did.
bool keepCheckCurrent(Editor& editor);

}  // namespace hexmap
