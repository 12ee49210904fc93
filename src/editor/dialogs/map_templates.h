#pragma once

#include "base/progress.h"
#include "map/builtin.h"
#include "map/sprite.h"

namespace hexmap {

/// What a new map begins as.
enum class MapTemplate : std::uint8_t { kOcean, kIsland, kPlain, kHexcrawl, kBattleSheet, kHexagon, kWorld };

struct MapTemplateInfo {
  MapTemplate start;
  std::string_view name;
  std::string_view summary;
  GridShape shape;  ///< Its usual one.
};

std::span<const MapTemplateInfo> allMapTemplates();

constexpr bool isGenerated(MapTemplate start) {
  return start == MapTemplate::kHexcrawl || start == MapTemplate::kWorld;
}
constexpr bool mayWrap(MapTemplate start) {
  return start == MapTemplate::kOcean || start == MapTemplate::kPlain || start == MapTemplate::kWorld;
}
/// Of one that is generated: `worldOptions()`, as suits it.
Options usualWorld(MapTemplate start);

/// A blank map, or a generated one, made into that start.
Map withTemplateApplied(Map map, MapTemplate start, std::uint32_t seed = 1, const Progress& progress = {});

/// A small picture of each of `allMapTemplates()`, then of a heightmap and of a traced map.
std::vector<std::shared_ptr<const Sprite>> picturesOfTemplates();

}  // namespace hexmap
