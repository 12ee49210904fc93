#include "editor/open_map.h"

#include "edit/marker_edit.h"
#include "exchange/named_files.h"

namespace hexmap {

Shared<CellSet> selectionOf(const OpenMap& open) {
  return open.selectionShape == open.document.map().grid.shape() ? open.selection : Shared<CellSet>();
}

void select(OpenMap& open, Shared<CellSet> cells) {
  open.selection = std::move(cells);
  open.selectionShape = open.document.map().grid.shape();
}

std::optional<int> chosenMarker(const OpenMap& open) { return open.document.map().markers->indexOf(open.marker); }

Offset symmetryCentreOf(const OpenMap& open) {
  const CellRect bounds = open.document.map().grid.bounds();
  return clamped(open.symmetryCentre.value_or(bounds.middle()), bounds);
}

std::shared_ptr<const Sprite> underlayPictureOf(const OpenMap& open) {
  const std::optional<Underlay>& underlay = visibleMap(open).aids->underlay;
  return underlay && underlay->file == open.underlay.file ? open.underlay.picture : nullptr;
}

void commitStagedEdit(OpenMap& open) {
  if (!open.stagedLabel.empty()) open.document.commit(std::exchange(open.stagedLabel, {}));
}

std::vector<int> chosenMarkers(const OpenMap& open) {
  const MarkerList& markers = *open.document.map().markers;
  std::vector<int> indices;
  if (const std::optional<int> first = chosenMarker(open); first && open.moreMarkers.empty()) return {*first};
  for (int index = 0; const Marker& marker : open.moreMarkers.empty() ? MarkerList() : markers) {
    if (marker.uid == open.marker || std::ranges::binary_search(open.moreMarkers, marker.uid)) indices.push_back(index);
    ++index;
  }
  return indices;
}

void chooseMarker(OpenMap& open, const Uid& id) {
  open.marker = id;
  open.moreMarkers.clear();
}

void toggleMarker(OpenMap& open, const Uid& id) {
  std::vector<Uid>& more = open.moreMarkers;
  if (!chosenMarker(open)) {
    chooseMarker(open, id);
  } else if (id == open.marker) {
    open.marker = more.empty() ? Uid() : more.back();
    std::erase(more, open.marker);
  } else if (std::erase(more, id) == 0) {
    more.insert(std::ranges::lower_bound(more, id), id);
  }
}

std::optional<FieldBrush> fieldBrushOf(const OpenMap& open) {
  const Fields& fields = *open.document.map().fields;
  if (fields.empty()) return std::nullopt;
  FieldBrush brush = open.fieldBrush;
  brush.field = std::min(brush.field, static_cast<int>(fields.size()) - 1);
  brush.value = std::clamp(brush.value, fields[brush.field].least(), fields[brush.field].greatest());
  return brush;
}

bool mayTravelTo(const OpenMap& open, int position) {
  const History& history = open.document.history();
  if (position < 0 || position > history.size()) return false;
  const StateId state = history.stateAt(position);
  return !playersWatch(open) || state > open.shown.after || open.shown.others.contains(state) ||
         (position < history.position() && history.onlyReveals(position));
}

bool mayUseFile(const OpenMap& open, const Path& file) {
  const Path& own = open.origin.path;
  return open.agreedFiles.contains(file) || (own.has_parent_path() && isKeptIn(own.parent_path(), file));
}

const Map& visibleMap(const OpenMap& open) {
  const Map& map = open.document.map();
  return playersWatch(open) ? open.playersMap.update(map) : map;
}

}  // namespace hexmap
