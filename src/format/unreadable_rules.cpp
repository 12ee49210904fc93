#include "format/unreadable_rules.h"

#include "base/text.h"
#include "format/json_text.h"

namespace hexmap {

std::vector<std::string> unreadableTerrainRules(const Map& map) {
  constexpr std::size_t kLongestName = 100;
  std::vector<std::string> lines;
  for (const PaletteEntry& entry : *map.palette) {
    for (const std::string& problem : terrainRulesOf(entry.data).problems)
      lines.push_back(fmt::format("the terrain {}: {}", jsonString(headOf(entry.name, kLongestName)), problem));
  }
  return lines;
}

}  // namespace hexmap
