#include "edit/theme_terrains.h"

#include "base/find.h"
#include "edit/ground_kinds.h"
#include "map/grid_edit.h"

namespace hexmap {
namespace {

struct StandIns {
  std::string_view word;
  std::array<std::string_view, 4> kinds;  ///< The most similar first.
};

constexpr std::array<StandIns, 14> kStandIns{{{"grassland", {"grass", "meadow", "tundra"}},
                                              {"savanna", {"meadow", "grass", "tundra"}},
                                              {"woodland", {"forest", "jungle", "taiga"}},
                                              {"rainforest", {"jungle", "forest", "taiga"}},
                                              {"taiga", {"taiga", "forest", "jungle"}},
                                              {"tundra", {"tundra", "meadow", "grass"}},
                                              {"desert", {"desert", "sand", "tundra"}},
                                              {"beach", {"sand", "desert", "tundra"}},
                                              {"canyon", {"earth", "rock"}},
                                              {"hills", {"hills", "earth", "rock"}},
                                              {"snow", {"snow", "ice", "rock"}},
                                              {"marsh", {"marsh", "grass", "meadow", "tundra"}},
                                              {"shallows", {"shallows", "sea"}},
                                              {"sea bed", {"sea", "shallows"}}}};

bool hasOwnTerrains(const Theme& theme) { return theme.palette != builtinTheme(0).palette; }

}  // namespace

std::uint8_t terrainInTheme(Shared<Palette>& palette, const Theme& theme, std::string_view word) {
  const StandIns* similar = findIn(kStandIns, word, &StandIns::word);
  if (similar != nullptr && hasOwnTerrains(theme)) {
    for (const std::string_view kind : similar->kinds) {
      const auto found =
          std::ranges::find_if(*palette, [&](const PaletteEntry& entry) { return kindOf(entry).name == kind; });
      if (found != palette->end()) return static_cast<std::uint8_t>(found - palette->begin());
    }
  }
  return terrainOfKind(palette, theme, word);
}

Map movedToTerrainsOfTheme(Map map) {
  const Theme& theme = themeOf(map);
  if (!hasOwnTerrains(theme)) return map;
  std::array<bool, kMaxPaletteSize> used{};
  forEachIn(map.grid.bounds(), [&](Offset at) { used[map.grid.at(at).terrain] = true; });
  Shared<Palette> palette(theme.palette);
  std::array<std::uint8_t, kMaxPaletteSize> moved{};
  for (std::size_t i = 0; i < map.palette->size(); ++i) {
    if (!used[i]) continue;
    const GroundKind& kind = kindOf((*map.palette)[i]);
    const StandIns* similar = findIn(kStandIns, &kind, [](const StandIns& row) { return kindNamed(row.word); });
    moved[i] = terrainInTheme(palette, theme, similar != nullptr ? similar->word : std::string_view(kind.name));
  }
  map.grid = changeCells(map.grid, CellSet(map.grid.bounds()),
                         [&](Offset, HexCell& cell) { cell.terrain = moved[cell.terrain]; });
  map.palette = palette;
  return map;
}

}  // namespace hexmap
