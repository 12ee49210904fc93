#include <fmt/format.h>

#include "base/find.h"
#include "base/text.h"
#include "format/cell_rows.h"
#include "format/conflicts.h"
#include "format/hexmap_format.h"
#include "format/member_reader.h"
#include "map/grid_edit.h"
#include "map/members/uids.h"

namespace hexmap {
namespace {

/// Reads the file's format version. This is done first, so that a file that is too new is reported as such, and not by
/// its first unknown key.
int readVersion(JsonReader& json) {
  bool hasFormat = false;
  std::optional<std::int64_t> version;
  json.forEachTopMember([&](std::string_view key, JsonValue value) {
    if (key == "format") {
      hasFormat = true;
      if (json.text(value, "\"format\"") != "hexmap") json.failValue(value, "\"format\"", "\"hexmap\"");
    } else if (key == "version") {
      version = JsonReader::wholeNumber(value);
      if (version > kNewestFormat) {
        json.fail(fmt::format("this is version {} of the format, and this hexmap reads up to version {}; update hexmap",
                              version.value_or(0), kNewestFormat));
      }
      if (version < 1) json.failValue(value, "\"version\"", fmt::format("from 1 to {}", kNewestFormat));
    }
  });
  if (!hasFormat) throw JsonError(R"(this is not a map: it lacks "format": "hexmap")");
  if (!version) throw JsonError("\"version\" is missing");
  return static_cast<int>(*version);
}

template <class Enum>
Enum readChoice(JsonReader& json, JsonValue value, std::string_view key, Enum first, Enum second) {
  return json.choice(value, jsonString(key), std::array{nameOf(first), nameOf(second)}) == 0 ? first : second;
}

/// Flags the fog's placeholder terrain in a players' map older than file version 3, which identified it only by its
/// name and colour.
Palette withFogMarked(Palette palette) {
  for (PaletteEntry& entry : palette)
    entry.standsForFog = entry.name == fogEntry().name && entry.ownColour.value_or(entry.colour) == kFogColour;
  return palette;
}

bool isHeaderKey(std::string_view key, int version) {
  constexpr std::array<std::string_view, 6> kKeys{"format", "version", "width", "height", "orientation", "stagger"};
  return std::ranges::count(kKeys, key) > 0 || (key == "wrap" && version > 1);
}

GridShape readShape(JsonReader& json, int version) {
  GridShape shape;
  std::optional<std::int64_t> width;
  std::optional<std::int64_t> height;
  json.forEachTopMember([&](std::string_view key, JsonValue value) {
    if (key == "width" || key == "height") {
      std::optional<std::int64_t>& side = key == "width" ? width : height;
      side = JsonReader::wholeNumber(value);
      if (!side) json.failValue(value, jsonString(key), fmt::format("a whole number from 1 to {}", kMaxMapSide));
      if (const Result<> size = checkMapSize(width.value_or(1), height.value_or(1)); width && height && !size)
        json.fail(size.error());
    } else if (key == "orientation") {
      shape.layout.orientation = readChoice(json, value, key, Orientation::kPointy, Orientation::kFlat);
    } else if (key == "stagger") {
      shape.layout.stagger = readChoice(json, value, key, Stagger::kOdd, Stagger::kEven);
    } else if (key == "wrap" && version > 1) {
      shape.wrap = json.flag(value, "\"wrap\"");
    }
  });
  if (!width || !height) throw JsonError(fmt::format("\"{}\" is missing", width ? "height" : "width"));
  shape.width = static_cast<int>(*width);
  shape.height = static_cast<int>(*height);
  if (const Result<> joins = checkShape(shape); !joins) throw JsonError(joins.error());
  return shape;
}

void readLayers(JsonReader& json, JsonValue object, int version, Map& map, const Progress& progress) {
  GridBuilder cells(map.grid.shape());

  json.forEachMember(object, "\"layers\"", [&](std::string_view name, JsonValue rows) {
    const auto* found = findIn(kStoredLayers, name, &SavedCellLayer::name);
    if (found == nullptr) {
      std::vector<std::string_view> names(kStoredLayers.size());
      std::ranges::transform(kStoredLayers, names.begin(), &SavedCellLayer::name);
      json.fail(fmt::format("unknown layer {}; the layers are {}", jsonString(name), fmt::join(names, ", ")));
    }
    LayerValueLimits values{"layer " + jsonString(name), found->min, found->max};
    if (version == 1 && found - kStoredLayers.data() >= std::ssize(kFirstLayers))
      json.fail(fmt::format(R"({} needs "version": {})", values.what, kNewestFormat));
    if (name == "terrain") values = {values.what, 0, static_cast<int>(map.palette->size()) - 1, "a palette index"};
    if (found->land == nullptr) {
      map.fog = Fog(readFieldRows(json, rows, map.grid.shape(), values, progress));
      return;
    }
    const auto take = [&](int row, std::span<const int> numbers) {
      HexCell* cell = nullptr;
      for (int col = 0; col < std::ssize(numbers); ++col) {
        cell = col % kChunkSide == 0 ? &cells.at({col, row}) : cell + 1;
        if (numbers[col] != 0) found->land->set(*cell, numbers[col]);
      }
    };
    readRows(json, rows, map.grid.shape(), values, take, progress);
  });
  const HexGrid grid = std::move(cells).finish();
  map.grid = joinRoads(grid, CellSet(grid.bounds()));
}

Fields withCellsRead(JsonReader& json, JsonValue array, Fields fields, const Progress& progress) {
  auto field = fields.begin();
  json.forEachElement(array, "\"fields\"", [&](JsonValue object) {
    const LayerValueLimits values{"field " + jsonString(field->name), field->least(), field->greatest(),
                                  field->numeric() ? "a whole number" : "the number of a region"};
    json.forEachMember(object, "a field", [&](std::string_view key, JsonValue rows) {
      if (key == "cells") field->cells = readFieldRows(json, rows, field->cells.shape(), values, progress);
    });
    ++field;
  });
  return fields;
}

/// Warns about each unknown top-level JSON key that is named like a layer or a style key, because it is probably
/// misplaced.
std::vector<std::string> warningsOfMisplacedKeys(const Properties& keys, int version) {
  const auto layers = std::span(kStoredLayers).first(version == 1 ? kFirstLayers.size() : kStoredLayers.size());
  std::vector<std::string_view> styleKeys;
  addKeysOf<GeometryStyle>(styleKeys);
  std::vector<std::string_view> mapKeys{"orientation", "stagger", "wrap"};
  addKeysOf<Map>(mapKeys);
  std::vector<std::string> warnings;
  for (const Property& own : keys) {
    const std::string key = lowerCase(own.key);
    std::string advice;
    if (std::ranges::count(layers, key, &SavedCellLayer::name) > 0) advice = "a layer belongs inside \"layers\"";
    if (std::ranges::count(styleKeys, key, lowerCase) > 0) advice = "a style key belongs inside \"style\"";
    if (std::ranges::count(mapKeys, key) > 0) advice = fmt::format("ours is \"{}\", in lower case", key);
    if (!advice.empty())
      warnings.push_back(fmt::format("{} at the top is kept as a key of your own, and has no effect: {}",
                                     jsonString(own.key), advice));
  }
  return warnings;
}

}  // namespace

Result<HexmapFile> readHexmapFile(std::string text, const Progress& progress) try {
  // Git's conflict marks are safe to search for at the start of a line, because a JSON string cannot contain a line
  // break.
  if (const std::size_t mark = text.find("<<<<<<< ");
      mark == 0 || (mark != std::string::npos && text[mark - 1] == '\n'))
    return failure(
        "line {}: the file has git's conflict marks in it. Set up `hexmap merge` as git's merge driver, as the manual "
        "says under Teams, and merge again with `git checkout --merge FILE`",
        1 + std::ranges::count(std::string_view(text).substr(0, mark), '\n'));
  JsonReader json(std::move(text));
  const int version = readVersion(json);
  Map map{HexGrid(readShape(json, version))};
  StructJsonReader reader(json, version, map.grid.shape());
  UserData data;
  json.forEachTopMember([&](std::string_view key, JsonValue value) {
    if (!isHeaderKey(key, version) && !reader.readMember(key, value, map)) reader.readUserData(key, value, data);
  });
  if (map.palette->empty()) throw JsonError("\"palette\" is missing or empty; a map needs at least one colour");
  if (version < 3) map.palette = withFogMarked(*map.palette);
  reader.moveReservedKeys<Map>(data, "");
  map.data = std::move(data);

  // Per-hex values are read last, because the palette and the lists of regions decide which values are valid.
  json.forEachTopMember([&](std::string_view key, JsonValue value) {
    if (key == "layers") readLayers(json, value, version, map, progress);
    if (key == "fields" && version > 1) map.fields = withCellsRead(json, value, *map.fields, progress);
  });

  std::vector<std::string> warnings = warningsOfMisplacedKeys(map.data->unknownKeys, version);
  if (!reader.movedKeys().empty()) {
    warnings.push_back(
        fmt::format("version {} of the file format has its own use for some of your keys, so these have moved into "
                    "\"properties\": {}",
                    kNewestFormat, fmt::join(reader.movedKeys(), ", ")));
  }
  return HexmapFile{withUids(withConflictsFromProperty(std::move(map))), std::move(warnings)};
} catch (const JsonError& error) {
  return std::unexpected(error.what());
}

Result<Map> readHexmap(std::string text, const Progress& progress) {
  Result<HexmapFile> file = readHexmapFile(std::move(text), progress);
  return file ? Result<Map>(std::move(file->map)) : std::unexpected(file.error());
}

bool readDetail(const Property& property, MarkerDetails& details) try {
  if (!isReservedKey<MarkerDetails>(property.key)) return false;
  JsonReader json(jsonObject({property}));
  MarkerDetails changed = details;
  json.forEachTopMember([&](std::string_view key, JsonValue value) {
    StructJsonReader(json, kNewestFormat, {}).readMember(key, value, changed);
  });
  details = std::move(changed);
  return true;
} catch (const JsonError&) {
  return false;
}

}  // namespace hexmap
