#include "editor/dialogs/map_templates.h"

#include "edit/mountain.h"
#include "edit/terrain_brush.h"
#include "generate/noise.h"
#include "generate/recipe.h"
#include "generate/world.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "scene/minimap.h"

namespace hexmap {
namespace {

constexpr Layout kFlat{Orientation::kFlat};

Map brushed(const Map& map, std::string_view name, const CellSet& cells, const Progress& progress) {
  const std::vector<TerrainBrush> brushes = builtinBrushes();
  return paintTerrain(map, map.grid, cells, *std::ranges::find(brushes, name, &TerrainBrush::name), {}, progress);
}

Map withIsland(const Map& ocean, std::uint32_t seed, const Progress& progress) {
  const CellRect bounds = ocean.grid.bounds();
  const Layout layout = ocean.grid.layout();
  const glm::dvec2 half = glm::max(cellCentre(layout, {bounds.end.col - 1, bounds.end.row - 1}) / 2.0, 1.0);
  const auto landAt = [&](Offset at) {
    const glm::dvec2 place = (cellCentre(layout, at) / half) - 1.0;
    return 0.76 - glm::length(place) + (0.3 * noise(glm::vec2(place * 2.1) + 10.0F, seed));
  };
  const CellSet dry = cellsWhere(bounds, [&](Offset at) { return landAt(at) > 0; });
  Map map = brushed(ocean, "Land", dry, partOf(progress, 0.2, 0.6));
  const auto shape = [&](Offset at, HexCell& cell) {
    const double land = landAt(at);
    if (land > 0.3) cell.setLevel(1);
    if (land > -0.1 && cell.water > 0) moveGround(cell, -1);
  };
  map.grid = changeCells(map.grid, CellSet(bounds), shape, partOf(progress, 0.6, 1));
  return map;
}

RgbaImage recoloured(RgbaImage sprite, Colour dark, Colour light) {
  for (OverlayColour& pixel : sprite.pixels) {
    const double share = std::clamp(((pixel.colour.r * 2) - pixel.colour.b + 100) / 400.0, 0.0, 1.0);
    const glm::vec<3, std::uint8_t> mixed(
        glm::mix(glm::dvec3(dark.r, dark.g, dark.b), glm::dvec3(light.r, light.g, light.b), share));
    pixel.colour = {mixed.r, mixed.g, mixed.b};
  }
  return sprite;
}

}  // namespace

std::span<const MapTemplateInfo> allMapTemplates() {
  static constexpr std::array<MapTemplateInfo, 7> kStarts{{
      {MapTemplate::kOcean, "Ocean", "Open sea. Paint the land yourself.", {30, 24}},
      {MapTemplate::kIsland, "Island", "A bare island, ready for mountains, rivers and towns.", {30, 24}},
      {MapTemplate::kPlain, "Plain", "Level ground, and nothing else.", {48, 36}},
      {MapTemplate::kHexcrawl,
       "Hexcrawl",
       "Wild land with sites to explore, in numbered hexes of six miles.",
       {30, 24, kFlat}},
      {MapTemplate::kBattleSheet,
       "Battle sheet",
       "A wargame's map sheet, in numbered hexes of 30 metres.",
       {16, 17, kFlat}},
      {MapTemplate::kHexagon,
       "Hexagon",
       "A board with the same distance to each side, for two, three or six players.",
       {17, 17}},
      {MapTemplate::kWorld, "World", "Generated, with towns, regions and fair starts if you like.", {80, 60}},
  }};
  return kStarts;
}

Options usualWorld(MapTemplate start) {
  Options world(worldOptions());
  if (start == MapTemplate::kHexcrawl) {
    world.set(kWorldLandOption, 0.7);
    world.set(kWorldTownsOption, 0.6);
    world.set(kWorldSitesOption, 12);
    world.set(kWorldNorthOption, 54);
    world.set(kWorldSouthOption, 36);
    world.set(kWorldSeedOption, 3);
  }
  return world;
}

Map withTemplateApplied(Map map, MapTemplate start, std::uint32_t seed, const Progress& progress) {
  const double flooded = start == MapTemplate::kIsland ? 0.2 : 1;
  if (start == MapTemplate::kOcean || start == MapTemplate::kIsland) {
    map = brushed(map, "Sea", CellSet(map.grid.bounds()), partOf(progress, 0, flooded));
    map.style.irregularity = 0.5;
  }
  if (start == MapTemplate::kHexcrawl || start == MapTemplate::kBattleSheet) {
    map.numbering = HexNumbering::kWargame;
    map.scale = start == MapTemplate::kHexcrawl ? MapScale{6, "miles"} : MapScale{30, "m"};
  }
  return start == MapTemplate::kIsland ? withIsland(map, seed, partOf(progress, flooded, 1)) : map;
}

std::vector<std::shared_ptr<const RgbaImage>> picturesOfTemplates() {
  std::vector<RgbaImage> sprites;
  for (const MapTemplateInfo& row : allMapTemplates()) {
    const GridShape shape =
        row.start == MapTemplate::kOcean || row.start == MapTemplate::kPlain ? GridShape{9, 7} : row.shape;
    const Map base =
        isGenerated(row.start)
            ? generateWorld(recipeOf(shape, usualWorld(row.start))).value().map
            : blankMap(shape, row.start == MapTemplate::kHexagon ? MapOutline::kHexagon : MapOutline::kRectangle);
    sprites.push_back(thumbnailOf(withTemplateApplied(base, row.start)));
  }
  const RgbaImage world = sprites.back();
  sprites.push_back(recoloured(world, rgb(0x101010), rgb(0xf4f4f4)));
  sprites.push_back(recoloured(world, rgb(0x7a5a32), rgb(0xf6e7c1)));
  std::vector<std::shared_ptr<const RgbaImage>> pictures(sprites.size());
  std::ranges::transform(sprites, pictures.begin(),
                         [](const RgbaImage& sprite) { return std::make_shared<const RgbaImage>(sprite); });
  return pictures;
}

}  // namespace hexmap
