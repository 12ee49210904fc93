#include "generate/draft.h"

#include <tuple>

#include "edit/apply_theme.h"
#include "edit/theme_terrains.h"
#include "map/grid_edit.h"

namespace hexmap {
namespace {

/// Returns the terrain palette for a generated world in the default theme. Other themes define their own terrains.
Palette worldPalette() {
  return {{"grassland", rgb(0x8dbb58)},  {"savanna", rgb(0xbdc268)},  {"woodland", rgb(0x6aa550)},
          {"rainforest", rgb(0x529a4a)}, {"taiga", rgb(0x5a8f66)},    {"tundra", rgb(0xa5ab86)},
          {"desert", rgb(0xe2c384)},     {"beach", rgb(0xecdca6)},    {"hills", rgb(0x9ba968)},
          {"rock", rgb(0x98938e)},       {"snow", rgb(0xf2f4f7)},     {"shallows", rgb(0xb4cfa6)},
          {"sea bed", rgb(0x6f9a9a)},    {"farmland", rgb(0xa3bd5c)}, {"town", rgb(0xb3a58a)},
          {"marsh", rgb(0x66895c)},      {"ice", rgb(0xc4e3ee)},      {"canyon", rgb(0xc58f5e)}};
}

Map blankWorld(const WorldRecipe& recipe) {
  Map map = blankMap(recipe.shape, recipe.outline);
  map.style.irregularity = 0.6;
  map.palette = worldPalette();
  return withTerrainsOfTheme(withTheme(map, recipe.theme, recipe.loaded.theme));
}

/// Returns the bounding rectangle of the selected cells plus a margin, or the whole map if none are selected. It starts
/// at an even row and column, so that its hexes are staggered as the map's are.
CellRect windowAround(const GridShape& shape, const CellSet& selection) {
  if (selection.empty()) return shape.bounds();
  CellRect window = overlap(grown(selection.bounds(), 2), shape.bounds());
  window.begin = {window.begin.col / 2 * 2, window.begin.row / 2 * 2};
  if (shape.wrap && (window.begin.col == 0 || window.end.col == shape.width))
    std::tie(window.begin.col, window.end.col) = std::pair(0, shape.width);
  return window;
}

GeneratorCellGrid boardIn(const HexGrid& grid, CellRect window, SymmetryKind symmetry, const CellSet& selection) {
  const GridShape& shape = grid.shape();
  const Topology topology = grid.topology();
  return {{window.width(), window.height(), shape.layout, shape.wrap && window.width() == shape.width},
          symmetry,
          [&](Offset cell) {
            const Offset at{cell.col + window.begin.col, cell.row + window.begin.row};
            return topology.exists(at) && (selection.empty() || selection.contains(at));
          }};
}

float featureSizeOf(const GeneratorCellGrid& board) {
  return std::clamp(0.42F * std::sqrt(static_cast<float>(board.openCount())), 6.0F, 400.0F);
}

}  // namespace

WorldDraft::WorldDraft(const WorldRecipe& asked)
    : recipe(asked),
      fresh(true),
      map(blankWorld(asked)),
      window(asked.shape.bounds()),
      board(boardIn(map.grid, window, asked.symmetry, {})),
      cells(board.size()),
      featureSize(featureSizeOf(board)) {
  for (int index = 0; index < board.size() && board.openCount() < board.size(); ++index)
    cells[index].absent = !board.open(index);
}

WorldDraft::WorldDraft(Map existing, const WorldRecipe& asked, const CellSet& selection)
    : recipe(asked),
      fresh(false),
      map(std::move(existing)),
      window(windowAround(map.grid.shape(), selection)),
      board(boardIn(map.grid, window, SymmetryKind::kNone, selection)),
      cells(board.size()),
      seaLevel(kMaxElevation),
      featureSize(featureSizeOf(board)) {
  recipe.symmetry = SymmetryKind::kNone;
  for (int index = 0; index < board.size(); ++index) {
    cells[index] = map.grid.at(onMap(index));
    if (cells[index].absent == 0) seaLevel = std::min(seaLevel, surfaceLevel(cells[index]));
  }
  // The generator's settings give the latitudes of the whole map's north and south edges. Those of the rectangle that
  // is being generated are interpolated between them.
  const auto latitudeAt = [&](double row) {
    return glm::mix(asked.northLatitude, asked.southLatitude, row / map.grid.shape().height);
  };
  recipe.northLatitude = latitudeAt(window.begin.row);
  recipe.southLatitude = latitudeAt(window.end.row);
}

double WorldDraft::dryCount() const {
  const int step = (board.size() / 65'536) | 1;
  int count = 0;
  for (int index = 0; index < board.size(); index += step) count += board.open(index) && dry(index) ? step : 0;
  return count;
}

std::uint8_t WorldDraft::terrain(std::string_view word) { return terrainInTheme(map.palette, themeOf(map), word); }

std::vector<std::string_view> WorldDraft::kinds() const {
  std::vector<std::string_view> names;
  for (const PaletteEntry& entry : *map.palette) names.emplace_back(nameOf(meaningOf(themeOf(map), entry).likelyKind));
  return names;
}

void WorldDraft::addMarkers(const Markers& markers) {
  Markers all = map.markers->toVector();
  all.insert(all.end(), markers.begin(), markers.end());
  if (all.size() > kMaxMarkers) {
    shortfalls.push_back(
        fmt::format("{} places are left out, since a map can have {}", all.size() - kMaxMarkers, kMaxMarkers));
    all.resize(kMaxMarkers);
  }
  map.markers = std::move(all);
}

void WorldDraft::addField(const Field& field) {
  if (const Result<Map> longer = hexmap::addField(map, field)) {
    Field added = longer->fields->back();
    added.cells = field.cells;
    map = replaceField(*longer, static_cast<int>(map.fields->size()), added);
  } else {
    shortfalls.push_back(fmt::format("The {} field is left out: {}", field.name, longer.error()));
  }
}

void WorldDraft::mirror() {
  if (board.order() == 1) return;
  board.forEachOpen([&](Offset, int index) {
    if (const auto [source, transform] = board.sourceOf(index); source != index)
      cells[index] = turnedCell(cells[source], transform);
  });
}

void WorldDraft::commit() {
  map.grid = changeCells(map.grid, CellSet(window), [&](Offset at, HexCell& cell) { cell = cells[indexOf(at)]; });
}

}  // namespace hexmap
