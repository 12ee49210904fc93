#include "edit/theme_terrains.h"

#include "base/find.h"
#include "edit/terrain_lookup.h"
#include "map/grid_edit.h"

namespace hexmap {
namespace {

/// The kinds of ground that may replace a terrain which a theme's palette lacks.
struct GroundKindSubstitutes {
  std::string_view word;
  /// The substitute kinds of ground, most similar first. Unused elements are `kPlain`, which matches no terrain.
  std::array<GroundKind, 4> kinds;
};

constexpr auto kSimilarGrounds = [] {
  using enum GroundKind;
  return std::array<GroundKindSubstitutes, 14>{{{"grassland", {kGrass, kMeadow, kTundra}},
                                                {"savanna", {kMeadow, kGrass, kTundra}},
                                                {"woodland", {kForest, kJungle, kTaiga}},
                                                {"rainforest", {kJungle, kForest, kTaiga}},
                                                {"taiga", {kTaiga, kForest, kJungle}},
                                                {"tundra", {kTundra, kMeadow, kGrass}},
                                                {"desert", {kDesert, kSand, kTundra}},
                                                {"beach", {kSand, kDesert, kTundra}},
                                                {"canyon", {kEarth, kRock}},
                                                {"hills", {kHills, kEarth, kRock}},
                                                {"snow", {kSnow, kIce, kRock}},
                                                {"marsh", {kMarsh, kGrass, kMeadow, kTundra}},
                                                {"shallows", {kShallows, kSea}},
                                                {"sea bed", {kSea, kShallows}}}};
}();

bool hasOwnTerrains(const Theme& theme) { return theme.palette != builtinTheme(0).palette; }

}  // namespace

std::uint8_t terrainInTheme(Shared<Palette>& palette, const Theme& theme, std::string_view word) {
  const GroundKindSubstitutes* similar = findIn(kSimilarGrounds, word, &GroundKindSubstitutes::word);
  if (similar != nullptr && hasOwnTerrains(theme)) {
    for (const GroundKind kind : similar->kinds) {
      const auto found = std::ranges::find_if(
          *palette, [&](const PaletteEntry& entry) { return meaningOf(theme, entry).likelyKind == kind; });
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
    const GroundKind kind = meaningOf(theme, (*map.palette)[i]).likelyKind;
    const GroundKindSubstitutes* similar =
        findIn(kSimilarGrounds, kind, [](const GroundKindSubstitutes& row) { return row.kinds[0]; });
    moved[i] = terrainInTheme(palette, theme, similar != nullptr ? similar->word : nameOf(kind));
  }
  map.grid = changeCells(map.grid, CellSet(map.grid.bounds()),
                         [&](Offset, HexCell& cell) { cell.terrain = moved[cell.terrain]; });
  map.palette = palette;
  return map;
}

}  // namespace hexmap
