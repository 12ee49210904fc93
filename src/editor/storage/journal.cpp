#include "editor/storage/journal.h"

#include <cstring>
#include <set>

#include <zlib.h>

#include "base/bytes.h"
#include "format/hexmap_format.h"
#include "map/cell_set.h"
#include "map/game/stored_layers.h"
#include "map/grid_edit.h"
#include "map/map_change.h"
#include "map/validate.h"
#include "platform/files.h"

namespace hexmap {
namespace {

constexpr char kHeader = 'H';
constexpr char kChunks = 'C';
constexpr char kFieldChunks = 'F';
constexpr char kEnd = 'E';
constexpr std::size_t kFrameBytes = 13;
constexpr std::size_t kCells = std::tuple_size_v<ChunkCells>;

std::uint32_t checksumOf(std::string_view bytes) {
  return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

void writeBlock(char kind, std::string_view bytes, const ByteSink& sink) {
  std::string frame(1, kind);
  appendBytes(frame, std::uint64_t{bytes.size()});
  appendBytes(frame, checksumOf(bytes));
  sink(frame);
  sink(bytes);
}

void appendChunk(const Map& map, Offset place, std::string& bytes) {
  const Chunk& chunk = *map.grid.chunk(place);
  appendBytes(bytes, std::array{static_cast<std::uint16_t>(place.col), static_cast<std::uint16_t>(place.row)});
  bytes += static_cast<char>(kStoredLayers.size());
  for (const SavedCellLayer& layer : kStoredLayers) {
    std::array<char, kCells> values{};
    values.fill(static_cast<char>(-layer.min));
    if (layer.land == nullptr && map.fog.any())
      std::ranges::transform(map.fog.cells(map.grid.shape()).chunk(place)->cells, values.begin(),
                             [](FieldValue hidden) { return static_cast<char>(hidden); });
    if (layer.land != nullptr && layer.land->get(chunk.extent.layers()) != 0)
      std::ranges::transform(chunk.cells, values.begin(),
                             [&](const HexCell& cell) { return static_cast<char>(layer.land->get(cell) - layer.min); });
    const bool uniform = std::memcmp(values.data(), &values[1], kCells - 1) == 0;
    bytes += uniform ? '\0' : '\1';
    bytes.append(values.data(), uniform ? 1 : kCells);
  }
}

void appendFieldChunk(const Fields& fields, std::size_t index, Offset place, std::string& bytes) {
  const FieldCells::Cells& cells = fields[index].cells.chunk(place)->cells;
  const bool uniform = std::ranges::count(cells, cells[0]) == std::ssize(cells);
  appendBytes(bytes, std::array{static_cast<std::uint16_t>(place.col), static_cast<std::uint16_t>(place.row)});
  bytes += {static_cast<char>(index), uniform ? '\0' : '\1'};
  uniform ? appendBytes(bytes, cells[0]) : appendBytes(bytes, cells);
}

/// Returns `map` with the per-hex data of `before`, which is the baseline that a recovery journal entry records changes
/// against. If the two maps differ in size or layout, the baseline is blank.
Map withCellsOf(Map map, const std::optional<Map>& before) {
  const GridShape shape = map.grid.shape();
  const bool sameShape = before && before->grid.shape() == shape;
  map.grid = sameShape ? before->grid : HexGrid(shape);
  map.fog = sameShape ? before->fog : Fog();
  map.fields = withFieldCells(*map.fields, sameShape ? *before->fields : Fields(), shape);
  return map;
}

struct DamagedJournal : std::exception {};

std::string_view take(std::string_view& bytes, std::size_t count) {
  if (bytes.size() < count) throw DamagedJournal();
  const std::string_view taken = bytes.substr(0, count);
  bytes.remove_prefix(count);
  return taken;
}

template <class Number>
Number takeNumber(std::string_view& bytes) {
  Number number{};
  take(bytes, sizeof(Number)).copy(reinterpret_cast<char*>(&number), sizeof(Number));
  return number;
}

void readChunks(std::string_view bytes, Map& map) {
  std::map<Offset, std::pair<ChunkCells, FieldCells::Cells>> chunks;
  CellSet cells;
  while (!bytes.empty()) {
    const Offset place{takeNumber<std::uint16_t>(bytes), takeNumber<std::uint16_t>(bytes)};
    const std::size_t layers = takeNumber<std::uint8_t>(bytes);
    if (map.grid.chunkBounds(place).empty() || layers > kStoredLayers.size()) throw DamagedJournal();
    cells |= CellSet(map.grid.chunkBounds(place));
    auto& [land, fog] = chunks[place];
    for (const SavedCellLayer& layer : std::span(kStoredLayers).first(layers)) {
      const std::string_view values = take(bytes, takeNumber<std::uint8_t>(bytes) == 0 ? 1 : kCells);
      for (std::size_t i = 0; i < kCells; ++i) {
        const int value = std::min(layer.min + static_cast<std::uint8_t>(values[i & (values.size() - 1)]), layer.max);
        if (layer.land != nullptr) {
          layer.land->set(land[i], value);
        } else {
          fog[i] = static_cast<FieldValue>(value);
        }
      }
    }
  }
  map.grid = changeChunks<HexGrid>(map.grid, cells,
                                   [&](Offset place, const auto&, auto& chunk) { chunk = chunks.at(place).first; }, {});
  map.fog = Fog(
      changeChunks<FieldCells>(map.fog.cells(map.grid.shape()), cells,
                               [&](Offset place, const auto&, auto& chunk) { chunk = chunks.at(place).second; }, {}));
}

Fields withFieldChunks(Fields fields, std::string_view bytes) {
  std::map<std::size_t, std::vector<FieldCells::ChunkWithPosition>> chunks;
  while (!bytes.empty()) {
    const Offset place{takeNumber<std::uint16_t>(bytes), takeNumber<std::uint16_t>(bytes)};
    const std::size_t index = takeNumber<std::uint8_t>(bytes);
    if (index >= fields.size() || fields[index].cells.chunkBounds(place).empty()) throw DamagedJournal();
    auto chunk = std::make_shared<FieldCells::Chunk>();
    if (takeNumber<std::uint8_t>(bytes) == 0) {
      chunk->cells.fill(takeNumber<FieldValue>(bytes));
    } else {
      chunk->cells = takeNumber<FieldCells::Cells>(bytes);
    }
    chunks[index].push_back({place, fields[index].cells.sealed(place, std::move(chunk))});
  }
  for (auto& [index, placed] : chunks) fields[index].cells.swapChunks(placed);
  return fields;
}

/// Calls `visit(kind, bytes)` for each block in a recovery journal file whose type is in `kinds`. It stops at a
/// truncated or corrupt block.
void forEachBlock(const Path& path, std::string_view kinds, const std::function<void(char, std::string)>& visit,
                  const Progress& progress) {
  FileReader file(path);
  for (std::uint64_t done = 0; const std::optional<std::string> frame = file.read(done, kFrameBytes);) {
    std::string_view fields = std::string_view(*frame).substr(1);
    const auto length = takeNumber<std::uint64_t>(fields);
    done += kFrameBytes;
    if (length > file.size() - done) return;
    if (kinds.contains(frame->front())) {
      std::optional<std::string> bytes = file.read(done, length);
      if (!bytes || checksumOf(*bytes) != takeNumber<std::uint32_t>(fields)) return;
      visit(frame->front(), std::move(*bytes));
    }
    report(progress, done += length, file.size());
  }
}

}  // namespace

void writeJournalEntry(const std::optional<Map>& before, const Map& after, std::string_view note,
                       const ByteSink& sink) {
  constexpr std::size_t kBlockBytes = 1 << 20;
  const Map withOldCells = withCellsOf(after, before);

  std::string bytes;
  if (withOldCells != before) {
    writeHexmapWithoutCells(after, [&](std::string_view more) { bytes += more; });
    writeBlock(kHeader, std::exchange(bytes, {}), sink);
  }
  const auto flush = [&](char kind, std::size_t least) {
    if (bytes.size() < least) return;
    writeBlock(kind, bytes, sink);
    bytes.clear();
  };
  const std::vector<Offset> land = after.grid.unsharedChunks(withOldCells.grid);
  std::set<Offset> changed(land.begin(), land.end());
  for (const Offset place : unsharedChunks(after.fog, withOldCells.fog, after.grid.shape())) changed.insert(place);
  for (const Offset place : changed) {
    appendChunk(after, place, bytes);
    flush(kChunks, kBlockBytes);
  }
  flush(kChunks, 1);
  for (std::size_t i = 0; i < after.fields->size(); ++i) {
    for (const Offset place : (*after.fields)[i].cells.unsharedChunks((*withOldCells.fields)[i].cells)) {
      appendFieldChunk(*after.fields, i, place, bytes);
      flush(kFieldChunks, kBlockBytes);
    }
  }
  flush(kFieldChunks, 1);
  writeBlock(kEnd, note, sink);
}

Result<Map> readJournal(const Path& path, const Progress& progress) {
  std::optional<Map> whole;
  Map map;
  const auto apply = [&](char kind, std::string bytes) {
    if (kind == kChunks) {
      readChunks(bytes, map);
    } else if (kind == kFieldChunks) {
      map.fields = withFieldChunks(*map.fields, bytes);
    } else if (kind == kHeader) {
      Result<Map> header = readHexmap(std::move(bytes));
      if (!header) throw DamagedJournal();
      map = withCellsOf(std::move(*header), map);
    } else {
      whole = map;
    }
  };
  try {
    forEachBlock(path, std::string{kHeader, kChunks, kFieldChunks, kEnd}, apply, progress);
  } catch (const DamagedJournal&) {
    return failure("{}: this is not a recovery copy that this hexmap can read", path.string());
  }
  if (!whole) return failure("{}: the recovery copy was cut short before it held a whole map", path.string());
  if (const Result<> valid = validate(*whole); !valid) return failure("{}: {}", path.string(), valid.error());
  return *whole;
}

std::optional<std::string> readJournalNote(const Path& path) {
  std::optional<std::string> note;
  forEachBlock(path, std::string{kEnd}, [&](char, std::string bytes) { note = std::move(bytes); }, {});
  return note;
}

}  // namespace hexmap
