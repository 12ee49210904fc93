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
/// Returns the generator's default options for a template that is generated.
Options usualWorld(MapTemplate start);

/// Applies a template to a blank or generated map: it adds the sea or the island, and sets the scale and the numbering.
Map withTemplateApplied(Map map, MapTemplate start, std::uint32_t seed = 1, const Progress& progress = {});

/// Returns the New dialog's thumbnails: one for each template, then one for a heightmap and one for a traced picture.
std::vector<std::shared_ptr<const Sprite>> picturesOfTemplates();

}  // namespace hexmap
