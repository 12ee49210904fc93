#pragma once

#include "generate/draft.h"

namespace hexmap {

/// The feature of the land that explains why a town lies where it does.
enum class TownLocationKind : std::uint8_t { kInland, kLake, kFord, kHarbour, kPass, kMouth };
inline constexpr std::array<std::string_view, 6> kSettingNames{"inland", "lake", "ford", "harbour", "pass", "mouth"};

struct TownSite {
  int cell = 0;
  TownLocationKind setting = TownLocationKind::kInland;
  float appeal = 0;
};

/// Rates how well people can live on a kind of ground, from 0 for barren to 5 for rich.
int fertilityOf(std::string_view kind);

/// Examines a random fraction `share` of the map's cells, and returns those with room for a town, the best first. On a
/// symmetric map, only one cell of each symmetric set is listed.
std::vector<TownSite> findTownSites(const WorldDraft& draft, double share, const Progress& progress);

}  // namespace hexmap
