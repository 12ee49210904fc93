#include "support/maps.h"

#include <cmath>
#include <stdexcept>

#include "exchange/formats.h"
#include "format/hexmap_format.h"
#include "hex/plane.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/layers.h"

namespace hexmap::test {
namespace {

UserData randomData(Random& random) {
  const Properties some{{"z", "1.50"},
                        {"a \"b\"", R"({"y": [1e400, -0, null], "x": "\n地"})"},
                        {"big", "123456789012345678901234567890"}};
  return {{some.begin(), some.begin() + between(random, 0, 3)}, {some.begin(), some.begin() + between(random, 0, 2)}};
}

std::string randomName(Random& random) {
  const std::array<std::string, 6> names{"", "grass", "%s %n ##x", "say \"\\\"\n\t", "Štěpán 地図 🌋", "=1+1,<&>"};
  return names[between(random, 0, names.size() - 1)];
}

}  // namespace

Map randomTerrain(Random& random, int longestSide) {
  const GridShape shape{between(random, 1, longestSide), between(random, 1, longestSide),
                        kLayouts[between(random, 0, 3)]};
  Map map = blankMap(shape);
  map.style.radius = std::array{0.01, 1.0, 10.0, 1000.0}[between(random, 0, 3)];
  map.style.elevationStep = map.style.radius * std::array{0.02, 0.3, 0.5, 2.0}[between(random, 0, 3)];
  map.style.solidFactor = std::array{0.5, 0.75, 0.813, 0.9}[between(random, 0, 3)];
  map.style.terracesPerSlope = between(random, 0, Style::kMaxTerraces);
  // Mostly few levels, which give the most kinds of corner; sometimes the extremes, which give the thinnest triangles.
  const std::vector<std::vector<int>> choices{{0, 1}, {0, 1, 2}, {-2, -1, 0, 1, 2}, {-128, -127, 0, 126, 127}};
  const std::vector<int>& levels = choices[between(random, 0, 3)];
  GridBuilder cells(shape);
  forEachIn(shape.bounds(), [&](Offset at) {
    cells.at(at).terrain = between(random, 0, static_cast<int>(map.palette->size()) - 1);
    cells.at(at).setLevel(levels[between(random, 0, static_cast<int>(levels.size()) - 1)]);
  });
  map.grid = std::move(cells).finish();
  return map;
}

Map randomMap(Random& random, int longestSide) {
  Map map = randomTerrain(random, longestSide);
  map.style.irregularity = std::array{0.0, 0.37, 1.0}[between(random, 0, 2)];
  map.style.seed = random();
  GridBuilder cells(map.grid.shape());
  const int sparseness = between(random, 0, 5);
  forEachIn(map.grid.bounds(), [&](Offset at) {
    cells.at(at) = map.grid.at(at);
    for (const Layer& layer : std::span(kLayers).subspan(2)) {
      const int most = layer.name == "water" && between(random, 0, 9) > 0 ? 3 : layer.max;
      if (between(random, 0, sparseness) == 0) layer.set(cells.at(at), between(random, layer.min, most));
    }
  });
  map.grid = joinRoads(std::move(cells).finish(), CellSet(map.grid.bounds()));
  Palette palette = *map.palette;
  palette[1] = {randomName(random), rgb(random()), randomData(random)};
  map.palette = palette;
  Markers markers(between(random, 0, 3));
  for (Marker& marker : markers) marker = {cellIn(random, map.grid.bounds()), randomName(random), randomData(random)};
  map.markers = markers;
  map.data = randomData(random);
  return map;
}

Map rollingMap(int width, int height) {
  Map map = blankMap({width, height});
  map.grid = makeGrid(map.grid.shape(), [](Offset at) {
    const glm::dvec2 p = cellCentre({}, at);
    const double ground = (2.6 * std::sin((p.x * 0.19) + (2 * std::sin(p.y * 0.07))) * std::cos(p.y * 0.17)) +
                          (0.9 * std::sin((p.x * 0.53) + (p.y * 0.41))) +
                          (9 * std::sin(p.x * 0.004) * std::sin(p.y * 0.005));
    HexCell cell;
    cell.setLevel(static_cast<int>(std::lround(ground)));
    cell.terrain = std::clamp((cell.level() + 7) / 2, 0, 6);
    return cell;
  });
  return map;
}

Map withCell(Map map, Offset at, HexCell cell) {
  map.grid = changeCells(map.grid, CellSet(rectOf(at)), [&](Offset, HexCell& old) { old = cell; });
  return map;
}

Map mapFromFile(const Path& path) {
  const Result<Loaded> loaded = loadMap(basicFormats(), path);
  if (!loaded) throw std::runtime_error(loaded.error());
  return loaded->map;
}

Path dataPath(const std::string& name) { return Path(HEXMAP_SOURCE) / "tests/data" / name; }
Map dataMap(const std::string& name) { return mapFromFile(dataPath(name + ".hexmap")); }

std::string bytesOf(const Map& map) {
  std::string bytes;
  writeHexmap(map, [&](std::string_view more) { bytes += more; });
  return bytes;
}

Options randomOptions(const OptionRows& rows, Random& random) {
  Options options(rows);
  for (const Option& row : rows) {
    const int alternatives = row.kind == OptionKind::kSwitch ? 2 : static_cast<int>(row.alternatives.size());
    if (row.kind == OptionKind::kChoices) {
      options.toggle(row.id, row.alternatives[between(random, 0, alternatives - 1)].id);
    } else if (alternatives > 0) {
      options.set(row.id, between(random, 0, alternatives - 1));
    } else if (row.kind == OptionKind::kWhole || row.kind == OptionKind::kNumber) {
      options.set(row.id, std::array{row.range.min, row.range.max,
                                     within(random, row.range.min, row.range.max)}[between(random, 0, 2)]);
    }
  }
  return options;
}

}  // namespace hexmap::test
