#include "editor/hex_words.h"

#include "map/landscape.h"
#include "theme/landmarks.h"
#include "theme/terrain_materials.h"

namespace hexmap {

std::vector<std::string> wordsForHex(const Map& map, Offset at) {
  using WordsByDensity = std::array<std::string_view, 4>;
  constexpr std::size_t kMostPlaces = 3;
  constexpr std::size_t kLongestName = 60;
  const HexCell& cell = map.grid.at(at);
  std::vector<std::string> words{fmt::format("height {}", cell.level())};
  const auto add = [&](bool there, std::string_view text) {
    if (there && !text.empty()) words.emplace_back(text);
  };
  add(cell.water > 0, fmt::format("water {} deep", cell.water));
  add(riverEdges(map.grid, at) != 0, "river");
  add(cell.roads != 0, "road");
  add(cell.bridge != 0, fmt::format("bridge at height {}", standingLevel(cell)));
  add(cell.structure != 0, fmt::format("building {} high", cell.structure));
  add(true, WordsByDensity{"", "a few trees", "forest", "dense forest"}[cell.plants]);
  add(true, WordsByDensity{"", "a field", "farms", "many farms"}[cell.farms]);
  add(cell.structure == 0, WordsByDensity{"", "a few houses", "village", "town"}[cell.buildings]);
  add(cell.walls != 0, "walled");
  if (cell.landmark != 0) add(true, landmarkName(themeOf(map), TerrainMaterials(map).of(cell), cell.landmark));
  add(map.fog.hides(at), "hidden from the players");
  std::size_t places = 0;
  for (const Marker& marker : *map.markers) {
    if (marker.cell == at && ++places <= kMostPlaces)
      add(true, fmt::format("{}{}", headOf(marker.name, kLongestName), isSecret(marker) ? " (secret)" : ""));
  }
  if (places > kMostPlaces) add(true, fmt::format("{} more places", places - kMostPlaces));
  for (const Field& field : *map.fields) {
    if (field.at(at) != 0) add(true, valueText(field, field.at(at)));
  }
  return words;
}

std::string wordsForSelection(const CellSet& cells) {
  const int count = cells.size();
  const CellRect bounds = cells.bounds();
  return count == 1 ? "1 hex selected"
                    : fmt::format("{} hexes selected, {} x {}", count, bounds.width(), bounds.height());
}

}  // namespace hexmap
