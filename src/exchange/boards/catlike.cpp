#include "exchange/boards/catlike.h"

#include <cmath>
#include <cstring>

#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr int kNewestVersion = 5;
constexpr std::size_t kUnitBytes = 12;

/// The meaning of each byte of a cell, in a save of Catlike Coding's Hex Map tutorial.
enum CatlikeCellByte : std::uint8_t {
  kTerrain,
  kElevation,
  kWater,
  kUrban,
  kFarm,
  kPlant,
  kSpecial,
  kWalled,
  kRiverIn,
  kRiverOut,
  kRoads,
  kExplored
};

template <class T>
T valueAt(std::string_view bytes, std::size_t offset) {
  T value{};
  std::memcpy(&value, &bytes[offset], sizeof(T));
  return value;
}

/// The version and size of a save of Catlike Coding's Hex Map tutorial, and where its cells and units lie.
struct CatlikeFileSections {
  int version = 0;
  GridShape shape{20, 15};
  std::size_t cellBytes = 0;
  std::string_view cells;
  std::string_view units;
  std::size_t unitCount = 0;
  bool explored = false;  ///< Whether any cell in the save is explored. If none is, the map gets no fog of war.

  /// Flips a cell's row number between the map's order and that of the Catlike Coding save, whose row 0 is the south
  /// edge.
  [[nodiscard]] Offset flipped(Offset cell) const { return {cell.col, shape.height - 1 - cell.row}; }
};

Result<CatlikeFileSections> findSections(std::string_view bytes) {
  constexpr std::string_view kModified = "the project that wrote it has probably changed the layout";
  CatlikeFileSections file{bytes.size() < 4 ? -1 : valueAt<std::int32_t>(bytes, 0)};
  if (file.version < 0 || file.version > 99)
    return failure("this is not a Hex Map tutorial save; many other programs also name their files .map");
  if (file.version > kNewestVersion)
    return failure("its header says version {}, and the tutorial has 0 to {}; {}", file.version, kNewestVersion,
                   kModified);
  const std::size_t header = 4 + (file.version >= 1 ? 8 : 0) + (file.version >= 5 ? 1 : 0);
  if (bytes.size() < header) return failure("the file ends inside its header; it may have been cut short");
  if (file.version >= 1) file.shape = {valueAt<std::int32_t>(bytes, 4), valueAt<std::int32_t>(bytes, 8)};
  if (const Result<> size = checkMapSize(file.shape.width, file.shape.height); !size)
    return std::unexpected(size.error());
  file.shape.layout.stagger = file.shape.height % 2 == 0 ? Stagger::kEven : Stagger::kOdd;
  file.shape.wrap = file.version >= 5 && bytes[12] != 0;
  file.cellBytes = file.version >= 3 ? 12 : 11;

  const std::size_t cellsEnd = header + (file.cellBytes * file.shape.bounds().area());
  const std::size_t unitsStart = cellsEnd + (file.version >= 2 ? 4 : 0);
  if (bytes.size() < unitsStart) {
    return failure(
        "version {} with {} x {} cells takes at least {} bytes, and the file has {}; it was cut short, or {}",
        file.version, file.shape.width, file.shape.height, unitsStart, bytes.size(), kModified);
  }
  file.cells = bytes.substr(header, cellsEnd - header);
  for (std::size_t at = kExplored; file.version >= 3 && at < file.cells.size(); at += file.cellBytes)
    file.explored = file.explored || file.cells[at] != 0;
  file.units = bytes.substr(unitsStart);
  file.unitCount = file.version >= 2 ? valueAt<std::uint32_t>(bytes, cellsEnd) : 0;
  const bool wholeUnits =
      file.unitCount == 0 ? file.units.empty()
                          : file.units.size() / kUnitBytes >= file.unitCount && file.units.size() % file.unitCount == 0;
  if (!wholeUnits)
    return failure("{} bytes follow the cells, which does not fit its count of {} units; it was cut short, or {}",
                   file.units.size(), file.unitCount, kModified);
  return file;
}

std::optional<HexCell> readCell(const CatlikeFileSections& file, std::string_view record, ImportReport& report) {
  const auto field = [&](CatlikeCellByte which) -> int { return static_cast<std::uint8_t>(record[which]); };
  if (field(kWalled) > 1 || field(kRoads) > 63 || std::max(field(kRiverIn), field(kRiverOut)) >= 128 + kDirections)
    return std::nullopt;
  const auto density = [&](CatlikeCellByte which) {
    return report.clamp(field(which), 0, 3, "densities and features above 3, set to 3");
  };
  HexCell cell;
  cell.terrain = static_cast<std::uint8_t>(field(kTerrain));
  cell.setLevel(report.clamp(field(kElevation) - (file.version >= 4 ? 127 : 0), kMinElevation, kMaxElevation,
                             "elevations above 127, set to 127"));
  cell.water = static_cast<std::uint8_t>(
      report.clamp(std::max(0, field(kWater) - cell.level()), 0, 255, "depths above 255, set to 255"));
  cell.buildings = density(kUrban) & 3;
  cell.farms = density(kFarm) & 3;
  cell.plants = density(kPlant) & 3;
  cell.landmark = density(kSpecial) & 3;
  cell.walls = field(kWalled) & 1;
  cell.river = std::max(0, field(kRiverOut) - 127) & 7;
  cell.roads = static_cast<std::uint8_t>(field(kRoads));
  return cell;
}

/// Reports rivers that flow into a hex without flowing out of its neighbour. A Catlike Coding save stores a river in
/// both hexes, but hexmap stores only the outflow.
void checkInflows(const CatlikeFileSections& file, const HexGrid& grid, ImportReport& report) {
  std::size_t offset = kRiverIn;
  forEachIn(grid.bounds(), [&](Offset stored) {
    const int direction = static_cast<std::uint8_t>(file.cells[std::exchange(offset, offset + file.cellBytes)]) - 128;
    if (direction < 0) return;
    const std::optional<Offset> source = grid.topology().next(file.flipped(stored), direction);
    if (source && !flowsToward(grid.at(*source), opposite(direction)))
      report.note("river inflows that come from no river, dropped");
  });
}

Markers readUnits(const CatlikeFileSections& file, ImportReport& report) {
  Markers markers;
  const bool standard = file.units.size() == file.unitCount * kUnitBytes;
  for (std::size_t i = 0; i < file.unitCount && standard && markers.size() < kMaxMarkers; ++i) {
    const std::int64_t row = valueAt<std::int32_t>(file.units, (i * kUnitBytes) + 4);
    const std::int64_t col = valueAt<std::int32_t>(file.units, i * kUnitBytes) + (row / 2);
    const auto heading = valueAt<float>(file.units, (i * kUnitBytes) + 8);
    if (col < 0 || row < 0 || col >= file.shape.width || row >= file.shape.height) continue;
    markers.push_back({file.flipped({static_cast<int>(col), static_cast<int>(row)}),
                       fmt::format("Unit {}", i + 1),
                       {{{"heading", fmt::format("{}", std::isfinite(heading) ? heading : 0)}}}});
  }
  report.note(
      standard ? "units off the map or past the limit on markers, dropped" : "units in a changed layout, dropped",
      static_cast<std::int64_t>(file.unitCount - markers.size()));
  return markers;
}

}  // namespace

Result<LoadedMap> readCatlike(std::string_view bytes, const Progress& progress) {
  const Result<CatlikeFileSections> file = findSections(bytes);
  if (!file) return std::unexpected(file.error());
  Palette palette{{"sand", rgb(0xfadb9b)},
                  {"grass", rgb(0x788029)},
                  {"mud", rgb(0xae9f7f)},
                  {"stone", rgb(0x976b3c)},
                  {"snow", rgb(0xe5e1d9)}};
  const std::size_t known = palette.size();
  ImportReport report;
  GridBuilder cells(file->shape);
  ChunkTreeBuilder<FieldCells> unexplored(file->shape);
  for (int index = 0; index < file->shape.bounds().area(); ++index) {
    const std::optional<HexCell> cell =
        readCell(*file, file->cells.substr(index * file->cellBytes, file->cellBytes), report);
    if (!cell)
      return failure(
          "cell {} has values that the tutorial never writes; the project that wrote it has probably changed the "
          "layout",
          index);
    if (cell->terrain >= known) report.note("hexes of a terrain that the tutorial lacks, given a stand-in colour");
    while (cell->terrain >= palette.size())
      palette.push_back({fmt::format("terrain {}", palette.size()),
                         rgb((static_cast<std::uint32_t>(palette.size()) * 0x3b6d95U) | 0x404040U)});
    const Offset at = file->flipped({index % file->shape.width, index / file->shape.width});
    cells.at(at) = *cell;
    if (file->explored && file->cells[(index * file->cellBytes) + kExplored] == 0) unexplored.at(at) = 1;
    if (index % 65'536 == 0) hexmap::report(progress, index, file->shape.bounds().area());
  }
  const HexGrid grid = std::move(cells).finish();
  checkInflows(*file, grid, report);
  const GeometryStyle style{.radius = 10, .elevationStep = 3, .solidFactor = 0.8, .irregularity = 1};
  Map map{joinRoads(grid, CellSet(grid.bounds())), palette, style, readUnits(*file, report)};
  map.fog = Fog(std::move(unexplored).finish());
  return LoadedMap{map, report.lines()};
}

FileFormat catlikeFormat() {
  const auto read = [](const ImportRequest& file, const Progress& progress) {
    return readCatlike(file.bytes, progress);
  };
  return {.id = "catlike", .name = "Hex Map tutorial save", .extension = ".map", .read = read};
}

}  // namespace hexmap
