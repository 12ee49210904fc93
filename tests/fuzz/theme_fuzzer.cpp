#include <cstdlib>

#include "art/load_theme.h"
#include "art/theme_folder.h"
#include "art/theme_text.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "mesh/lod/tile.h"
#include "theme/theme_file.h"

/// The input is the text of a theme and then, each after a form feed, the files `m.gltf`, `square.bin` and
/// `halves.png`. Whatever comes of them must dress a map, and the players' part of it must be a theme again.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hexmap;
  std::string_view rest(reinterpret_cast<const char*>(data), size);
  const auto next = [&] {
    const std::string piece(rest.substr(0, rest.find('\f')));
    rest.remove_prefix(std::min(piece.size() + 1, rest.size()));
    return piece;
  };
  const std::string text = next();
  ThemeFolder folder(std::map<std::string, std::string>{
      {"m.gltf", next()}, {"square.bin", next()}, {"halves.png", std::string(rest)}});
  Theme theme = themeFromText(text, folder);
  Map map = blankMap({3, 3});
  map.look.theme = theme.name = "a.hextheme";
  map.loaded = {std::make_shared<const Theme>(std::move(theme))};
  map.grid = makeGrid(map.grid.shape(), [](Offset at) {
    constexpr std::array<HexCell, 9> kCells{{{.plants = 3},
                                             {.farms = 3},
                                             {.buildings = 3},
                                             {.roads = 18, .bridge = 1},
                                             {.roads = 18, .river = 3, .walls = 1},
                                             {.landmark = 2},
                                             {.structure = 2},
                                             {.terrain = 5, .elevation = 9},
                                             {}}};
    return kCells[(3 * at.row) + at.col];
  });
  bakeProps(map, {}, buildTile(map, {}).scenery.props, 100);
  if (!themeOf(map).text.empty() && themeOf(map).problems.empty() && !parseTheme(parcelUsedBy(map).text)) std::abort();
  return 0;
}
