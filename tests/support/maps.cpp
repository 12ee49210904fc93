#include "support/maps.h"

#include <cmath>
#include <stdexcept>
#include <tuple>

#include "base/hash.h"
#include "edit/field_edit.h"
#include "edit/outline_edit.h"
#include "exchange/formats.h"
#include "format/hexmap_format.h"
#include "hex/plane.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "map/layers.h"
#include "map/reframe.h"
#include "platform/folders.h"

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
  map.style.terracesPerSlope = between(random, 0, GeometryStyle::kMaxTerraces);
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
    for (const CellLayer& layer : kFirstLayers.subspan(2)) {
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
  return withUids(map);
}

Map withRandomShape(Map map, Random& random) {
  map = withWrap(map, between(random, 0, 1) == 0).value_or(map);
  const int percent = std::array{0, 4, 30, 65}[between(random, 0, 3)];
  const Offset kept = cellIn(random, map.grid.bounds());
  CellSet holes;
  forEachIn(map.grid.bounds(), [&](Offset cell) {
    if (between(random, 0, 99) < percent && cell != kept) holes.insert(cell);
  });
  map.grid = setAbsent(map.grid, holes, true);
  return map;
}

namespace {

Markers randomMarkers(Random& random, CellRect bounds) {
  const auto chance = [&](int oneIn) { return between(random, 1, oneIn) == 1; };
  Markers markers(between(random, 0, 6));
  for (Marker& marker : markers) {
    marker = {cellIn(random, bounds),
              randomName(random),
              randomData(random),
              {std::array{"", "castle", "no such icon"}[between(random, 0, 2)]}};
    if (chance(2)) marker.details.colour = rgb(random());
    if (chance(4))
      marker.details.lettering = {static_cast<LetterStyle>(between(random, 0, 3)),
                                  between(random, 1, LabelLettering::kLargest)};
    marker.details.note = randomName(random);
    marker.details.secret = chance(3);
    if (chance(4))
      std::tie(marker.details.model, marker.details.turn, marker.details.scale) =
          std::tuple("windmill", 30 * between(random, 0, 11), 1.5);
    if (chance(2)) marker.data.properties.push_back({"player", "1"});
  }
  return markers;
}

}  // namespace

Map randomGame(Random& random, int longestSide) {
  const auto chance = [&](int oneIn) { return between(random, 1, oneIn) == 1; };
  const auto oneOf = [&](const auto& choices) {
    return choices[between(random, 0, static_cast<int>(choices.size()) - 1)];
  };
  Map map = withRandomShape(randomMap(random, longestSide), random);
  const auto someCells = [&](int oneIn) {
    CellSet cells;
    forEachIn(map.grid.bounds(), [&](Offset cell) {
      if (chance(oneIn)) cells.insert(cell);
    });
    return cells;
  };
  if (!chance(4)) map = withHidden(map, someCells(between(random, 2, 6)));

  if (chance(2)) {
    const auto build = [&](std::uint8_t HexCell::* layer) {
      const std::uint32_t seed = random();
      map.grid = changeCells(map.grid, someCells(8), [&](Offset at, HexCell& cell) {
        cell.*layer = std::array{1, 1, 2, 3, 255}[hashOf(at.col, at.row, seed) % 5];
      });
    };
    build(&HexCell::bridge);
    build(&HexCell::structure);
  }
  if (chance(3))
    map.look = {oneOf(std::array{"", "desert", "winter", "colony"}), chance(4), within(random, 0, 360),
                within(random, 0, 24), chance(2) ? 0 : 0.5};
  for (int index = 0, count = between(random, 0, 3); index < count; ++index) {
    Field field{randomName(random),
                chance(2) ? FieldKind::kRegions : FieldKind::kNumber,
                {},
                {},
                rgb(random()),
                chance(4),
                !chance(4),
                randomData(random)};
    Regions regions(field.numeric() ? 0 : between(random, 0, 4));
    for (Region& region : regions)
      region = {randomName(random), rgb(random()), randomName(random), chance(4), randomData(random)};
    field.regions = regions;
    map = addField(map, field).value();
    for (int coat = between(random, 0, 4); coat > 0; --coat)
      map = paintField(
          map, index, someCells(3),
          oneOf(std::array{field.least(), field.greatest(), between(random, field.least(), field.greatest())}));
  }

  map.markers = randomMarkers(random, map.grid.bounds());

  Palette palette = *map.palette;
  for (PaletteEntry& entry : palette) {
    if (chance(2))
      entry.data.properties.push_back({"cost", oneOf(std::array{"3", "0.1", "2.5e2", "0", "-2", "\"4\"", "1e9"})});
    if (chance(8)) std::tie(entry.material, entry.ownColour) = std::pair("lava", rgb(random()));
    if (chance(8)) entry.data.properties.push_back({"passable", chance(3) ? "true" : "false"});
  }
  map.palette = palette;
  for (const RuleDefinition& row : kRuleRows) {
    if (chance(2)) map.rules.*row.value = oneOf(std::array{0.0, 0.3, 2.0, 4.0, 300.0});
  }
  if (chance(2)) map.rules.water = between(random, 0, 3);
  if (chance(2)) map.scale = {within(random, 0, 10), randomName(random)};
  if (chance(2)) map.numbering = HexNumbering::kWargame;
  if (chance(2))
    map.aids = SavedViewsAndTracing{
        {{randomName(random), {{within(random, 0, 9), -1, 0}, within(random, 1, 9), -30, 50, chance(2)}}}};
  return withUids(map);
}

namespace {

bool isWithheld(const Map& map, Offset cell) { return map.fog.hides(cell) || map.grid.at(cell).absent != 0; }

Markers withOtherSecretPlaces(const Map& map, const UserData& rumour, Random& random) {
  Markers markers{{cellIn(random, map.grid.bounds()), "Lair", {}, {.secret = true}},
                  {cellIn(random, map.grid.bounds()), "Old lair", {{{"Secret", "true"}}}}};
  for (Marker marker : *map.markers) {
    if (isSecret(marker) || isWithheld(map, marker.cell)) continue;
    marker.data = rumour;
    marker.details.note = "It is a trap";
    markers.push_back(marker);
  }
  forEachIn(map.grid.bounds(), [&](Offset cell) {
    if (isWithheld(map, cell) && between(random, 0, 9) == 0) markers.push_back({cell, "In the fog"});
  });
  return markers;
}

}  // namespace

Map withOtherSecrets(Map map, Random& random) {
  const Map before = map;
  const auto withheld = [&](Offset cell) { return isWithheld(before, cell); };
  const auto seed = static_cast<std::uint32_t>(random());
  const UserData rumour{{{"rumour", std::to_string(seed)}}, {{"key", std::to_string(seed)}}};

  // An entry that no seen cell has, before all the others.
  Palette palette{{"the lich's floor", rgb(seed), {{{"cost", "9"}}}}};
  for (PaletteEntry entry : *before.palette) {
    std::erase_if(entry.data.properties,
                  [](const Property& own) { return own.key != "cost" && own.key != "passable"; });
    entry.data = {withOurs(rumour.properties, entry.data.properties), rumour.unknownKeys};
    palette.push_back(entry);
  }
  map.palette = palette;
  map.grid = changeCells(before.grid, CellSet(before.grid.bounds()), [&](Offset at, HexCell& cell) {
    ++cell.terrain;
    if (!withheld(at)) return;
    for (const CellLayer& layer : kLayers) {
      if (layer.name != "roads" && layer.name != "absent")
        layer.set(cell, layer.min + static_cast<int>(hashOf(at.col, at.row, seed) % (layer.max - layer.min + 1)));
    }
    cell.terrain = 0;
    // A road into a seen cell is that cell's too.
    for (int direction = 0; direction < kDirections; ++direction) {
      if (const auto next = before.grid.topology().next(at, direction); !next || withheld(*next))
        cell.roads |= edgeBit(direction);
    }
  });
  if (map.fog.any()) map.style.seed = seed;
  map.data = rumour;

  map.aids = SavedViewsAndTracing{{{"To the lair", {.yaw = 1.0 * (seed % 90)}}},
                                  TracedPicture{wholePath("/lair.png").generic_string()}};
  map.markers = withOtherSecretPlaces(before, rumour, random);

  Fields fields{{"plot", FieldKind::kNumber, FieldCells(map.grid.shape(), 5), {}, {}, true},
                {"buried", FieldKind::kNumber,
                 makeGrid<FieldCells>(map.grid.shape(), [&](Offset at) { return withheld(at) ? 9 : 0; })}};
  for (Field field : *before.fields) {
    if (field.secret) continue;
    Regions regions{{"Cult", rgb(seed), "", true}, {"Beyond the fog"}};
    for (const Region& region : *field.regions)
      regions.push_back({region.name, region.colour, "Its king is dead", region.secret, rumour});
    if (!field.numeric()) field.regions = regions;
    field.data = rumour;
    field.cells = changeCells(field.cells, CellSet(map.grid.bounds()), [&](Offset at, FieldValue& value) {
      if (!field.numeric() && value != 0) value += 2;
      // The hexes of one secret region go to another.
      if (!field.numeric() && value != 0 && regions[value - 1].secret) value = 1;
      if (withheld(at)) value = 2;
    });
    fields.push_back(field);
  }
  map.fields = fields;
  return withUids(map);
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

Map withHidden(Map map, const CellSet& cells, bool hidden) {
  map.fog = setHidden(map.fog, map.grid.shape(), cells, hidden);
  return map;
}

CellSet hiddenHexesOf(const Map& map) {
  return cellsWhere(map.grid.bounds(), [&](Offset at) { return map.fog.hides(at); });
}

Map mapFromFile(const Path& path) {
  const Result<LoadedMap> loaded = loadMap(basicFormats(), path);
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

std::string asOldFile(std::string file, int version) {
  constexpr std::string_view kUid = R"(, "uid": ")";
  for (std::size_t at = 0; (at = file.find(kUid, at)) != std::string::npos;)
    file.erase(at, file.find('"', at + kUid.size()) + 1 - at);
  constexpr std::string_view kVersion = R"("version": )";
  return file.replace(file.find(kVersion) + kVersion.size(), 1, std::to_string(version));
}

Options randomOptions(const OptionDeclarations& rows, Random& random) {
  Options options(rows);
  for (const Option& row : rows) {
    const int alternatives = row.kind() == OptionKind::kSwitch ? 2 : static_cast<int>(row.alternatives.size());
    if (row.kind() == OptionKind::kText) continue;
    if (row.kind() == OptionKind::kChoices) {
      options.toggle(row, between(random, 0, alternatives - 1));
    } else if (alternatives > 0) {
      options.set(row, between(random, 0, alternatives - 1));
    } else if (row.kind() == OptionKind::kWhole || row.kind() == OptionKind::kNumber) {
      options.set(row, std::array{row.range.min, row.range.max,
                                  within(random, row.range.min, row.range.max)}[between(random, 0, 2)]);
    }
  }
  return options;
}

}  // namespace hexmap::test
