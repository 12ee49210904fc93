#include "editor/storage/examples.h"

#include "format/hexmap_format.h"

// The build embeds the example maps from assets/ as zero-terminated strings.
extern "C" {
extern const char hexmap_island_kingdom_hexmap[], hexmap_river_crossing_hexmap[], hexmap_three_realms_hexmap[],
    hexmap_three_keeps_hexmap[], hexmap_lantern_coast_hexmap[], hexmap_high_bridge_hexmap[], hexmap_red_canyon_hexmap[],
    hexmap_landing_site_hexmap[];
}

namespace hexmap {

std::span<const ExampleMap> allExamples() {
  static const std::array<ExampleMap, 8> kExamples{
      {{"island-kingdom", "Island kingdom", hexmap_island_kingdom_hexmap},
       {"river-crossing", "River crossing", hexmap_river_crossing_hexmap},
       {"high-bridge", "High bridge", hexmap_high_bridge_hexmap},
       {"red-canyon", "Red canyon (desert)", hexmap_red_canyon_hexmap},
       {"three-realms", "Three realms (winter)", hexmap_three_realms_hexmap},
       {"landing-site", "Landing site (colony)", hexmap_landing_site_hexmap},
       {"three-keeps", "Three keeps (a skirmish board)", hexmap_three_keeps_hexmap},
       {"lantern-coast", "The Lantern Coast (a hexcrawl)", hexmap_lantern_coast_hexmap}}};
  return kExamples;
}

Map mapOf(const ExampleMap& example) { return readHexmap(std::string(example.text)).value(); }

}  // namespace hexmap
