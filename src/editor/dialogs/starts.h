#pragma once

#include "base/progress.h"
#include "map/builtin.h"
#include "map/sprite.h"

namespace hexmap {

/// What a new map begins as.
enum class Start : std::uint8_t { kOcean, kIsland, kPlain, kHexcrawl, kBattleSheet, kHexagon, kWorld };

struct StartRow {
  Start start;
  std::string_view name;
  std::string_view summary;
  GridShape shape;  ///< Its usual one.
};

std::span<const StartRow> allStarts();

constexpr bool isGenerated(Start start) { return start == Start::kHexcrawl || start == Start::kWorld; }
constexpr bool mayWrap(Start start) {
  return start == Start::kOcean || start == Start::kPlain || start == Start::kWorld;
}
/// Of one that is generated: `worldOptions()`, as suits it.
Options usualWorld(Start start);

/// A blank map, or a generated one, made into that start.
Map asStart(Map map, Start start, std::uint32_t seed = 1, const Progress& progress = {});

/// A small picture of each of `allStarts()`, then of a heightmap and of a traced map.
std::vector<std::shared_ptr<const Sprite>> picturesOfStarts();

}  // namespace hexmap
