#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands work on markers, which the window calls places.

/// The indices of the chosen places and of their twins under the symmetry. An edit of one of them reaches them all.
std::vector<int> editedMarkers(const Tab& tab);
void deleteChosenMarkers(Tab& tab);

/// Stages a change to the first chosen place, which must exist. The other edited places get the values that change.
void editChosenMarker(Tab& tab, const std::string& label, const std::function<void(Marker&)>& change);
/// Stages `change` for every edited place, even if it leaves the first chosen place as it was.
void editEveryChosenMarker(Tab& tab, const std::string& label, const std::function<void(Marker&)>& change);
/// Makes the edited places the starts of players, or ordinary places again.
void setChosenMarkersAsStarts(Tab& tab, bool starts);

/// How the list of places is sorted.
enum class MarkerOrder : std::uint8_t { kAsAdded, kByName, kByPlace, kByIcon };

/// The indices of the places that have every word of `query` in their name, icon, note or hex number, in any letter
/// case.
std::vector<int> listMarkers(const Map& map, std::string_view query, MarkerOrder order);

}  // namespace hexmap
