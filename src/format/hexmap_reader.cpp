#include <fmt/format.h>

#include "base/text.h"
#include "format/hexmap_format.h"
#include "format/json_reader.h"
#include "format/json_text.h"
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
  const std::string text = lowerCase(json.text(value, jsonString(key)));
  if (text != nameOf(first) && text != nameOf(second)) {
    json.failValue(value, jsonString(key), fmt::format(R"("{}" or "{}")", nameOf(first), nameOf(second)));
  }
  return text == nameOf(first) ? first : second;
}

/// Takes a key that we do not use. Those in `reserved` are not the user's either.
void readUserData(JsonReader& json, std::string_view key, JsonValue value, std::span<const std::string_view> reserved,
                  UserData& data) {
  if (std::ranges::count(reserved, key) > 0) {
    json.fail(fmt::format(
        "version 2 reserves the key {}, which this hexmap does not read; update hexmap, or move it into \"properties\"",
        jsonString(key)));
  }
  if (key != "properties") {
    data.unknownKeys.push_back({std::string(key), json.copy(value)});
    return;
  }
  json.forEachMember(value, "\"properties\"", [&](std::string_view name, JsonValue member) {
    data.properties.push_back({std::string(name), json.copy(member)});
  });
}

std::span<const std::string_view> reservedIn(int version, std::span<const std::string_view> newKeys) {
  return newKeys.first(version == 1 ? 0 : newKeys.size());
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
  UserData data;
  json.forEachMember(object, what, [&](std::string_view key, JsonValue value) {
    if (key == "name") {
      name = json.text(value, what + ": \"name\"");
    } else if (key == "color") {
      colour = parseColour(json.text(value, what + ": \"color\""));
      if (!colour) json.failValue(value, what + ": \"color\"", "\"#rrggbb\"");
    } else {
      readUserData(json, key, value, reservedIn(version, kNewPaletteKeys), data);
    }
  });
  if (!name || !colour) json.fail(fmt::format("{} has no \"{}\"", what, name ? "color" : "name"));
  return {std::move(*name), *colour, std::move(data)};
}

Marker readMarker(JsonReader& json, JsonValue object, const std::string& what, const GridShape& shape, int version) {
  std::optional<int> col;
  std::optional<int> row;
  std::optional<std::string> name;
  UserData data;
  json.forEachMember(object, what, [&](std::string_view key, JsonValue value) {
    if (key == "col") {
      col = static_cast<int>(json.integer(value, what + " is off the map: \"col\"", 0, shape.width - 1));
    } else if (key == "row") {
      row = static_cast<int>(json.integer(value, what + " is off the map: \"row\"", 0, shape.height - 1));
    } else if (key == "name") {
      name = json.text(value, what + ": \"name\"");
    } else {
      readUserData(json, key, value, reservedIn(version, kNewMarkerKeys), data);
    }
  });
  if (!col || !row || !name) json.fail(what + R"( needs "col", "row" and "name")");
  return {{*col, *row}, std::move(*name), std::move(data)};
}

template <class Read>
auto readList(JsonReader& json, JsonValue array, std::string_view key, std::string_view item, int limit,
              const Read& read) {
  std::vector<decltype(read(array, std::string()))> list;
  std::int64_t count = 0;
  json.forEachElement(array, jsonString(key), [&](JsonValue value) {
    if (count++ < limit) list.push_back(read(value, fmt::format("{} {}", item, list.size())));
  });
  if (count > limit) json.fail(fmt::format("\"{}\" has {} entries, and the limit is {}", key, count, limit));
  return list;
}

/// Everything but the layers and the markers, which depend on it.
Map readHeader(JsonReader& json, int version) {
  Map map;
  Layout layout;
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
    } else if (key != "format" && key != "version" && key != "layers" && key != "markers") {
      readUserData(json, key, value, reservedIn(version, kNewMapKeys), data);
    }
  });
  if (!width || !height) throw JsonError(fmt::format("\"{}\" is missing", width ? "height" : "width"));
  if (map.palette->empty()) throw JsonError("\"palette\" is missing or empty; a map needs at least one colour");
  map.grid = HexGrid({static_cast<int>(*width), static_cast<int>(*height), layout});
  map.data = std::move(data);
  return map;
}

void readLayer(JsonReader& json, JsonValue rows, Layer layer, const GridShape& shape, GridBuilder& cells,
               const Progress& progress) {
  const std::string what = fmt::format("layer \"{}\"", layer.name);
  Offset at;
  json.forEachElement(rows, what, [&](JsonValue row) {
    if (at.row == shape.height) json.failValue(row, what, fmt::format("{} rows long", shape.height), "longer");
    at.col = 0;
    HexCell* cell = nullptr;
    json.forEachElement(row, fmt::format("{}, row {}", what, at.row), [&](JsonValue value) {
      const std::optional<std::int64_t> number = JsonReader::wholeNumber(value);
      if (!number || *number < layer.min || *number > layer.max) {
        json.failValue(value, fmt::format("{}, row {}, column {}", what, at.row, at.col),
                       fmt::format("{} from {} to {}", layer.name == "terrain" ? "a palette index" : "a whole number",
                                   layer.min, layer.max));
      }
      if (at.col == shape.width)
        json.failValue(value, fmt::format("{}, row {}", what, at.row), fmt::format("{} values long", shape.width),
                       "longer");
      cell = at.col % kChunkSide == 0 ? &cells.at(at) : cell + 1;
      layer.set(*cell, static_cast<int>(*number));
      ++at.col;
    });
    if (at.col < shape.width)
      json.failValue(row, fmt::format("{}, row {}", what, at.row), fmt::format("{} values long", shape.width),
                     std::to_string(at.col));
    report(progress, ++at.row, shape.height);
  });
  if (at.row < shape.height) json.fail(fmt::format("{} has {} rows, but the map has {}", what, at.row, shape.height));
}

HexGrid readLayers(JsonReader& json, JsonValue object, const Map& map, const Progress& progress) {
  GridBuilder cells(map.grid.shape());

  const Progress byPlace = [&](double) { report(progress, json.shareRead(), 1); };
  json.forEachMember(object, "\"layers\"", [&](std::string_view name, JsonValue rows) {
    const auto* found = std::ranges::find(kLayers, name, &Layer::name);
    if (found == kLayers.end()) {
      std::vector<std::string_view> names(kLayers.size());
      std::ranges::transform(kLayers, names.begin(), &Layer::name);
      json.fail(fmt::format("unknown layer {}; the layers are {}", jsonString(name), fmt::join(names, ", ")));
    }
    Layer layer = *found;
    if (name == "terrain") layer.max = static_cast<int>(map.palette->size()) - 1;

    readLayer(json, rows, layer, map.grid.shape(), cells, byPlace);
  });
  const HexGrid grid = std::move(cells).finish();
  return joinRoads(grid, CellSet(grid.bounds()));
}

}  // namespace

Result<Map> readHexmap(std::string text, const Progress& progress) try {
  JsonReader json(std::move(text));
  const int version = readVersion(json);
  Map map = readHeader(json, version);
  json.forEachTopMember([&](std::string_view key, JsonValue value) {
    if (key == "layers") {
      map.grid = readLayers(json, value, map, progress);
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
