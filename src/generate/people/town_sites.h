#pragma once

#include "generate/draft.h"

namespace hexmap {

/// Why a town is where it is.
enum class Setting : std::uint8_t { kInland, kLake, kFord, kHarbour, kPass, kMouth };
inline constexpr std::array<std::string_view, 6> kSettingNames{"inland", "lake", "ford", "harbour", "pass", "mouth"};

struct TownSite {
  int cell = 0;
  Setting setting = Setting::kInland;
  float appeal = 0;
};

/// Whether anyone would live on that kind of ground, from 0 up.
int fertilityOf(std::string_view kind);

/// Of a `share` of the cells, those with room for a town, the best first. Of a cell's images there is only one.
std::vector<TownSite> findTownSites(const Draft& draft, double share, const Progress& progress);

}  // namespace hexmap
