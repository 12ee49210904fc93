#pragma once

#include "base/progress.h"
#include "map/builtin.h"
#include "map/sprite.h"

namespace hexmap {

/// The kinds of starting map that the New dialog offers.
enum class MapTemplate : std::uint8_t { kOcean, kIsland, kPlain, kHexcrawl, kBattleSheet, kHexagon, kWorld };

struct MapTemplateInfo {
  MapTemplate start;
  std::string_view name;
  std::string_view summary;
  GridShape shape;  ///< The template's default size and layout.
};

std::span<const MapTemplateInfo> allMapTemplates();

constexpr bool isGenerated(MapTemplate start) {
  return start == MapTemplate::kHexcrawl || start == MapTemplate::kWorld;
}
constexpr bool mayWrap(MapTemplate start) {
  return start == MapTemplate::kOcean || start == MapTemplate::kPlain || start == MapTemplate::kWorld;
}
/// Returns the world generator's default options for a new-map template whose terrain is generated.
Options usualWorld(MapTemplate start);

/// Finishes a new blank or generated map for its template: adds any sea or island, and sets the distance scale and the
/// hex numbering.
Map withTemplateApplied(Map map, MapTemplate start, std::uint32_t seed = 1, const Progress& progress = {});

/// Returns the thumbnails of the "New map" dialog: one for each template, then one for importing a heightmap and one
/// for tracing an image.
std::vector<std::shared_ptr<const RgbaImage>> picturesOfTemplates();

}  // namespace hexmap
