#include <fmt/format.h>

#include "base/find.h"
#include "base/text.h"
#include "format/aids_format.h"
#include "format/cell_rows.h"
#include "format/game_reader.h"
#include "format/hexmap_format.h"
#include "format/json_reader.h"
#include "format/json_text.h"
#include "format/look_format.h"
#include "format/object_reader.h"
#include "map/grid_edit.h"
#include "map/layers.h"
#include "map/version.h"

namespace hexmap {
namespace {

/// Comes first, so that a newer file is reported as such and not by the first thing in it that is unknown.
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
      if (version < 1) json.failValue(value, "\"version\"", "1 or 2");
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

Offset readOrigin(JsonReader& json, JsonValue array, const std::string& what) {
  std::vector<int> numbers;
  json.forEachElement(array, what, [&](JsonValue value) {
    if (numbers.size() == 2) json.fail(what + " must be [col, row]");
    numbers.push_back(static_cast<int>(json.integer(value, what, -Style::kFurthestOrigin, Style::kFurthestOrigin)));
  });
  if (numbers.size() < 2) json.fail(what + " must be [col, row]");
  return {numbers[0], numbers[1]};
}

Style readStyle(JsonReader& json, JsonValue object, int version) {
  Style style;
  std::optional<JsonValue> step;
  std::optional<double> stepHeight;
  json.forEachMember(object, "\"style\"", [&](std::string_view key, JsonValue value) {
    const std::string what = "style " + jsonString(key);
    if (key == "radius") {
      style.radius = json.number(value, what, Style::kRadius);
    } else if (key == "elevationStep") {
      step = value;
      if (double height = 0; value.get(height) == simdjson::SUCCESS) stepHeight = height;
    } else if (key == "solidFactor") {
      style.solidFactor = json.number(value, what, Style::kSolidFactor);
    } else if (key == "terracesPerSlope") {
      style.terracesPerSlope = static_cast<int>(json.integer(value, what, 0, Style::kMaxTerraces));
    } else if (key == "irregularity") {
      style.irregularity = json.number(value, what, {0, 1});
    } else if (key == "seed") {
      style.seed = static_cast<std::uint32_t>(json.integer(value, what, 0, UINT32_MAX));
    } else if (key == "origin") {
      if (version == 1) json.fail(what + R"( needs "version": 2)");
      style.origin = readOrigin(json, value, what);
    } else {
      json.fail(fmt::format("unknown style key {}; the keys are {}", jsonString(key), fmt::join(kStyleKeys, ", ")));
    }
  });
  // The slack lets the limits pass as a person would write them, whichever way their product rounds.
  constexpr double kSlack = 1 + 1e-9;
  const Interval steps{Style::kLevelHeight.min * style.radius, Style::kLevelHeight.max * style.radius};
  style.elevationStep = stepHeight.value_or(style.radius / 2);
  if (step && (!stepHeight || *stepHeight * kSlack < steps.min || *stepHeight > steps.max * kSlack)) {
    json.failValue(*step, "style \"elevationStep\"",
                   fmt::format("a number from {:g} to {:g} (0.02 to 2 times the radius)", steps.min, steps.max));
  }
  return style;
}

PaletteEntry readEntry(JsonReader& json, JsonValue object, const std::string& what, int version) {
  std::optional<std::string> name;
  std::optional<Colour> colour;
  std::optional<Colour> ownColour;
  std::string material;
  UserData data;
  json.forEachMember(object, what, [&](std::string_view key, JsonValue value) {
    if (key == "name") {
      name = json.text(value, what + ": \"name\"");
    } else if (key == "color") {
      colour = readColour(json, value, what);
    } else if (key == "material" && version > 1) {
      material = json.text(value, what + ": \"material\"");
    } else if (key == "ownColor" && version > 1) {
      ownColour = readColour(json, value, what);
    } else {
      readUserData(json, key, value, data);
    }
  });
  if (!name || !colour) json.fail(fmt::format("{} has no \"{}\"", what, name ? "color" : "name"));
  return {std::move(*name), *colour, std::move(data), std::move(material), ownColour};
}

/// Everything but the cells and the markers, which depend on it.
Map readHeader(JsonReader& json, int version) {
  Map map;
  Layout layout;
  bool wrap = false;
  std::optional<std::int64_t> width;
  std::optional<std::int64_t> height;
  UserData data;
  json.forEachTopMember([&](std::string_view key, JsonValue value) {
    if (key == "width" || key == "height") {
      std::optional<std::int64_t>& side = key == "width" ? width : height;
      side = JsonReader::wholeNumber(value);
      if (!side) json.failValue(value, jsonString(key), fmt::format("a whole number from 1 to {}", kMaxMapSide));
      if (const Result<> size = checkMapSize(width.value_or(1), height.value_or(1)); width && height && !size)
        json.fail(size.error());
    } else if (key == "orientation") {
      layout.orientation = readChoice(json, value, key, Orientation::kPointy, Orientation::kFlat);
    } else if (key == "stagger") {
      layout.stagger = readChoice(json, value, key, Stagger::kOdd, Stagger::kEven);
    } else if (key == "style") {
      map.style = readStyle(json, value, version);
    } else if (key == "palette") {
      map.palette =
          readList(json, value, key, "palette entry", kMaxPaletteSize,
                   [&](JsonValue entry, const std::string& what) { return readEntry(json, entry, what, version); });
    } else if (key == "wrap" && version > 1) {
      wrap = json.flag(value, "\"wrap\"");
    } else if (key != "format" && key != "version" && key != "layers" && key != "markers" &&
               (version == 1 || (!readGameMember(json, key, value, map) && !readAidsMember(json, key, value, map) &&
                                 !readLookMember(json, key, value, map.look)))) {
      readUserData(json, key, value, data);
    }
  });
  if (!width || !height) throw JsonError(fmt::format("\"{}\" is missing", width ? "height" : "width"));
  if (map.palette->empty()) throw JsonError("\"palette\" is missing or empty; a map needs at least one colour");
  const GridShape shape{static_cast<int>(*width), static_cast<int>(*height), layout, wrap};
  if (const Result<> joins = checkShape(shape); !joins) throw JsonError(joins.error());
  map.grid = HexGrid(shape);
  map.data = std::move(data);
  return map;
}

void readLayers(JsonReader& json, JsonValue object, int version, Map& map, const Progress& progress) {
  GridBuilder cells(map.grid.shape());

  json.forEachMember(object, "\"layers\"", [&](std::string_view name, JsonValue rows) {
    const auto* found = findIn(kStoredLayers, name, &StoredLayer::name);
    if (found == nullptr) {
      std::vector<std::string_view> names(kStoredLayers.size());
      std::ranges::transform(kStoredLayers, names.begin(), &StoredLayer::name);
      json.fail(fmt::format("unknown layer {}; the layers are {}", jsonString(name), fmt::join(names, ", ")));
    }
    RowValues values{"layer " + jsonString(name), found->min, found->max};
    if (version == 1 && found - kStoredLayers.data() >= std::ssize(kFirstLayers))
      json.fail(values.what + R"( needs "version": 2)");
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

}  // namespace

Result<Map> readHexmap(std::string text, const Progress& progress) try {
  // No string in JSON can hold the end of a line.
  if (const std::size_t mark = text.find("<<<<<<< ");
      mark == 0 || (mark != std::string::npos && text[mark - 1] == '\n'))
    return failure(
        "line {}: the file has git's conflict marks in it. Set up `hexmap merge` as git's merge driver, as the manual "
        "says under Teams, and merge again with `git checkout --merge FILE`",
        1 + std::ranges::count(std::string_view(text).substr(0, mark), '\n'));
  JsonReader json(std::move(text));
  const int version = readVersion(json);
  Map map = readHeader(json, version);
  json.forEachTopMember([&](std::string_view key, JsonValue value) {
    if (key == "layers") {
      readLayers(json, value, version, map, progress);
    } else if (key == "fields" && version > 1) {
      map.fields = readFieldCells(json, value, *map.fields, map.grid.shape(), progress);
    } else if (key == "markers") {
      map.markers = readList(json, value, key, "marker", kMaxMarkers, [&](JsonValue marker, const std::string& what) {
        return readMarker(json, marker, what, map.grid.shape(), version);
      });
    }
  });
  return map;
} catch (const JsonError& error) {
  return std::unexpected(error.what());
}

}  // namespace hexmap
