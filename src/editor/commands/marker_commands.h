#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands work on markers: named points of interest on the map, which the user interface calls "places".

/// Returns the indices of the markers that an edit applies to: the selected ones, and their mirror images if symmetric
/// editing is on.
std::vector<int> editedMarkers(const Tab& tab);
void deleteChosenMarkers(Tab& tab);

/// Applies `change` to the first selected marker, which must exist, through `stageEdit`. The properties that it changes
/// are copied to the rest of `editedMarkers`.
void editChosenMarker(Tab& tab, const std::string& label, const std::function<void(Marker&)>& change);
/// Applies `change` separately to each marker in `editedMarkers`, through `stageEdit`.
void editEveryChosenMarker(Tab& tab, const std::string& label, const std::function<void(Marker&)>& change);
/// Sets whether the markers in `editedMarkers` are starting positions for players.
void setChosenMarkersAsStarts(Tab& tab, bool starts);

/// The sort order of the side panel's list of map markers.
enum class MarkerOrder : std::uint8_t { kAsAdded, kByName, kByPlace, kByIcon };

/// Returns the indices of the markers that have every word of `query` in their name, icon, note or hex number, ignoring
/// case.
std::vector<int> listMarkers(const Map& map, std::string_view query, MarkerOrder order);

}  // namespace hexmap
