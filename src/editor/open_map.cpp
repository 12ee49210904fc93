#include "editor/open_map.h"

#include <ranges>

#include "exchange/named_files.h"

namespace hexmap {

Shared<CellSet> selectionOf(const OpenMap& open) {
  return open.selection.shape == open.document.map().grid.shape() ? open.selection.cells : Shared<CellSet>();
}

void select(OpenMap& open, Shared<CellSet> cells) {
  open.selection = {std::move(cells), open.document.map().grid.shape()};
}

std::optional<int> chosenMarker(const OpenMap& open) {
  return open.document.map().markers->indexOf(open.markers.first);
}

Offset symmetryCentreOf(const OpenMap& open) {
  const CellRect bounds = open.document.map().grid.bounds();
  return clamped(open.tools.symmetryCentre.value_or(bounds.middle()), bounds);
}

std::shared_ptr<const RgbaImage> underlayPictureOf(const OpenMap& open) {
  const std::optional<TracedPicture>& underlay = visibleMap(open).aids->underlay;
  return underlay && underlay->file == open.underlay.file ? open.underlay.picture : nullptr;
}

void commitStagedEdit(OpenMap& open) {
  if (!open.controlEdit.label.empty()) open.document.commit(std::exchange(open.controlEdit.label, {}));
}

std::vector<int> chosenMarkers(const OpenMap& open) {
  const MarkerList& markers = *open.document.map().markers;
  std::vector<int> indices;
  if (const std::optional<int> first = chosenMarker(open); first && open.markers.others.empty()) return {*first};
  for (int index = 0; const Marker& marker : open.markers.others.empty() ? MarkerList() : markers) {
    if (marker.uid == open.markers.first || std::ranges::binary_search(open.markers.others, marker.uid))
      indices.push_back(index);
    ++index;
  }
  return indices;
}

void chooseMarker(OpenMap& open, const Uid& id) { open.markers = {id}; }

void chooseMarkers(OpenMap& open, std::span<const int> indices) {
  const MarkerList& markers = *open.document.map().markers;
  chooseMarker(open, indices.empty() ? Uid() : markers[indices.front()].uid);
  for (const int index : indices | std::views::drop(1)) open.markers.others.push_back(markers[index].uid);
  std::ranges::sort(open.markers.others);
}

void toggleMarker(OpenMap& open, const Uid& id) {
  std::vector<Uid>& more = open.markers.others;
  if (!chosenMarker(open)) {
    chooseMarker(open, id);
  } else if (id == open.markers.first) {
    open.markers.first = more.empty() ? Uid() : more.back();
    std::erase(more, open.markers.first);
  } else if (std::erase(more, id) == 0) {
    more.insert(std::ranges::lower_bound(more, id), id);
  }
}

std::optional<FieldBrush> fieldBrushOf(const OpenMap& open) {
  const Fields& fields = *open.document.map().fields;
  if (fields.empty()) return std::nullopt;
  FieldBrush brush = open.paint.field;
  brush.field = std::min(brush.field, static_cast<int>(fields.size()) - 1);
  brush.value = std::clamp(brush.value, fields[brush.field].least(), fields[brush.field].greatest());
  return brush;
}

bool mayTravelTo(const OpenMap& open, int position) {
  const UndoHistory& history = open.document.history();
  if (position < 0 || position > history.size()) return false;
  const HistoryStateId state = history.stateAt(position);
  return !playersWatch(open) || state > open.players.seen.after || open.players.seen.others.contains(state) ||
         (position < history.position() && history.onlyReveals(position));
}

bool mayUseFile(const OpenMap& open, const Path& file) {
  const Path& own = open.file.origin.path;
  return open.file.agreedFiles.contains(file) || (own.has_parent_path() && isKeptIn(own.parent_path(), file));
}

const Map& visibleMap(const OpenMap& open) {
  const Map& map = open.document.map();
  return playersWatch(open) ? open.players.mapCache.update(map) : map;
}

}  // namespace hexmap
