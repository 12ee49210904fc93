#include "edit/document.h"

#include <stdexcept>

#include "edit/secret_keeping.h"
#include "map/validate.h"
#include "map/version.h"

namespace hexmap {

void Document::commit(std::string label) {
  if (staged_) record(std::move(label), withExposedHexesHidden(committed_, *staged_));
}

void Document::replace(std::string label, Map map) { record(std::move(label), withMarkerIds(std::move(map))); }

void Document::changeEveryState(const std::function<void(Map&)>& change) {
  change(committed_);
  if (staged_) change(*staged_);
  history_.changeEveryState(change);
}

void Document::record(std::string label, Map map) {
  staged_.reset();
  const bool mayClash = isNewBesideMarkers(map) != isNewBesideMarkers(committed_) ||
                        !map.markers.sameAs(committed_.markers) || !map.palette.sameAs(committed_.palette) ||
                        !map.data.sameAs(committed_.data);
  if (std::string moved = mayClash ? moveOwnKeys(map) : ""; !moved.empty()) remark_ = std::move(moved);
  if constexpr (HEXMAP_CHECKED) {
    if (const Result<> valid = validate(map); !valid)
      throw std::logic_error(fmt::format("after {}, {}", label, valid.error()));
  }
  if (history_.record(std::move(label), committed_, map)) committed_ = std::move(map);
}

Map Document::withMarkerIds(Map map) {
  if (map.markers.sameAs(committed_.markers)) return map;
  for (const Marker& marker : *map.markers) lastMarkerId_ = std::max(lastMarkerId_, marker.id);
  if (std::ranges::count(*map.markers, 0U, &Marker::id) == 0) return map;
  Markers markers = *map.markers;
  for (Marker& marker : markers) {
    if (marker.id == 0) marker.id = ++lastMarkerId_;
  }
  map.markers = std::move(markers);
  return map;
}

}  // namespace hexmap
