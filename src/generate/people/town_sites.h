#pragma once

#include "generate/draft.h"

namespace hexmap {

/// The feature of the land that explains why a town lies where it does.
enum class TownSetting : std::uint8_t { kInland, kLake, kFord, kHarbour, kPass, kMouth };
inline constexpr std::array<std::string_view, 6> kSettingNames{"inland", "lake", "ford", "harbour", "pass", "mouth"};

struct TownSite {
  int cell = 0;
  TownSetting setting = TownSetting::kInland;
  float appeal = 0;
};

/// Rates how well people can live on a kind of ground, from 0 for barren to 5 for rich.
int fertilityOf(std::string_view kind);

/// Looks at a random `share` of the cells, and returns those with room for a town, the best first. Symmetric copies are
/// listed only once.
std::vector<TownSite> findTownSites(const WorldDraft& draft, double share, const Progress& progress);

}  // namespace hexmap
