#include "format/game_reader.h"

#include <ranges>

#include <fmt/format.h>

#include "base/find.h"
#include "format/cell_rows.h"
#include "format/json_text.h"
#include "format/object_reader.h"
#include "map/version.h"

namespace hexmap {
namespace {

/// `true`, a style's name, or an object with both "style" and "size" optional.
std::optional<Lettering> readLettering(JsonReader& json, JsonValue object, const std::string& what) {
  const auto styleOf = [&](JsonValue value, const std::string& name) {
    return static_cast<LetterStyle>(json.choice(value, name, kLetterStyleNames));
  };
  if (object.raw_json_token().starts_with('"')) return Lettering{styleOf(object, what)};
  if (!object.raw_json_token().starts_with('{'))
    return json.flag(object, what) ? std::optional(Lettering()) : std::nullopt;
  Lettering lettering;
  json.forEachMember(object, what, [&](std::string_view key, JsonValue value) {
    if (key == "style") {
      lettering.style = styleOf(value, what + ": \"style\"");
    } else if (key == "size") {
      lettering.size = static_cast<int>(json.integer(value, what + ": \"size\"", 1, Lettering::kLargest));
    } else {
      json.fail(fmt::format("{} has the unknown key {}; its keys are style and size", what, jsonString(key)));
    }
  });
  return lettering;
}

bool readDetail(JsonReader& json, std::string_view key, JsonValue value, const std::string& what,
                MarkerDetails& details) {
  const auto named = [&] { return fmt::format("{}: \"{}\"", what, key); };
  if (key == "icon") {
    details.icon = json.text(value, named());
  } else if (key == "color") {
    details.colour = readColour(json, value, what);
  } else if (key == "note") {
    details.note = json.text(value, named());
  } else if (key == "secret") {
    details.secret = valueMeansSecret(json.copy(value));
  } else if (key == "lettering") {
    details.lettering = readLettering(json, value, named());
  } else if (key == "model") {
    details.model = json.text(value, named());
  } else if (key == "turn") {
    details.turn = json.number(value, named(), MarkerDetails::kTurns);
  } else if (key == "scale") {
    details.scale = json.number(value, named(), MarkerDetails::kScales);
  } else {
    return false;
  }
  return true;
}

/// Other keys are kept as the user's. "Cells" or "Regions" would be too, and would then have no effect, in silence.
void readOwnKey(JsonReader& json, std::string_view key, JsonValue value, const std::string& what, UserData& data) {
  for (const std::string_view ours : {"cells", "regions"}) {
    if (lowerCase(key) == ours)
      json.fail(fmt::format("{} has the key {}; ours is \"{}\", in lower case", what, jsonString(key), ours));
  }
  readUserData(json, key, value, data);
}

Region readRegion(JsonReader& json, JsonValue object, const std::string& what, int index) {
  Region region{.colour = distinctColour(index)};
  bool named = false;
  json.forEachMember(object, what, [&](std::string_view key, JsonValue value) {
    if (key == "name") {
      region.name = json.text(value, what + ": \"name\"");
      named = true;
    } else if (key == "color") {
      region.colour = readColour(json, value, what);
    } else if (key == "note") {
      region.note = json.text(value, what + ": \"note\"");
    } else if (key == "secret") {
      region.secret = valueMeansSecret(json.copy(value));
    } else if (key == "cells" || key == "regions") {
      readUserData(json, key, value, region.data);
    } else {
      readOwnKey(json, key, value, what, region.data);
    }
  });
  if (!named) json.fail(what + " has no \"name\"");
  return region;
}

Field readField(JsonReader& json, JsonValue object, const std::string& what) {
  Field field;
  UserData data;
  bool hasKind = false;
  json.forEachMember(object, what, [&](std::string_view key, JsonValue value) {
    const std::string named = fmt::format("{}: {}", what, jsonString(key));
    if (key == "name") {
      field.name = json.text(value, named);
    } else if (key == "kind") {
      field.kind = static_cast<FieldKind>(json.choice(value, named, kFieldKindNames));
      hasKind = true;
    } else if (key == "regions") {
      int count = 0;
      field.regions = readList(
          json, value, key, what + ", region", kMaxRegions,
          [&](JsonValue region, const std::string& which) { return readRegion(json, region, which, count++); });
    } else if (key == "color") {
      field.colour = readColour(json, value, what);
    } else if (key == "secret") {
      field.secret = valueMeansSecret(json.copy(value));
    } else if (key == "shown") {
      field.shown = json.flag(value, named);
    } else if (key != "cells") {
      readOwnKey(json, key, value, what, data);
    }
  });
  if (!hasKind) json.fail(what + R"( has no "kind", which is "regions" or "number")");
  if (field.numeric() && !field.regions->empty())
    json.fail(what + R"( is of the kind "number", and so can have no "regions")");
  field.data = std::move(data);
  return field;
}

Fields readFields(JsonReader& json, JsonValue array) {
  Fields earlier;
  return readList(json, array, "fields", "field", kMaxFields, [&](JsonValue object, const std::string& what) {
    const Field field = readField(json, object, what);
    if (const std::string_view why = fieldNameRefusal(earlier, earlier.size(), field.name); !why.empty())
      json.fail(fmt::format("{} cannot be named {}: {}", what, jsonString(headOf(field.name, kLongestFieldName)), why));
    return earlier.emplace_back(field);
  });
}

Rules readRules(JsonReader& json, JsonValue object) {
  Rules rules;
  json.forEachMember(object, "\"rules\"", [&](std::string_view key, JsonValue value) {
    const std::string what = "rule " + jsonString(key);
    if (const auto* row = findIn(kRuleRows, key, &RuleRow::key); row != nullptr) {
      rules.*row->value = json.number(value, what, Rules::kRange);
    } else if (key != "water") {
      json.fail(fmt::format("unknown {}; the rules are {}, water", what,
                            fmt::join(kRuleRows | std::views::transform(&RuleRow::key), ", ")));
    } else if (value.raw_json_token().starts_with('n')) {
      json.copy(value);
    } else {
      rules.water = json.number(value, what, Rules::kRange);
    }
  });
  return rules;
}

MapScale readScale(JsonReader& json, JsonValue object) {
  MapScale scale;
  json.forEachMember(object, "\"scale\"", [&](std::string_view key, JsonValue value) {
    if (key == "hex") {
      scale.hex = json.number(value, R"(scale "hex")", MapScale::kRange);
    } else if (key == "unit") {
      scale.unit = json.text(value, R"(scale "unit")");
      if (scale.unit.size() > MapScale::kLongestUnit)
        json.fail(fmt::format(R"(scale "unit" has at most {} bytes)", MapScale::kLongestUnit));
    } else {
      json.fail(fmt::format("unknown scale key {}; the keys are hex and unit", jsonString(key)));
    }
  });
  return scale;
}

FieldCells readCells(JsonReader& json, JsonValue rows, const Field& field, const GridShape& shape,
                     const Progress& progress) {
  const RowValues values{"field " + jsonString(field.name), field.least(), field.greatest(),
                         field.numeric() ? "a whole number" : "the number of a region"};
  return readFieldRows(json, rows, shape, values, progress);
}

}  // namespace

Marker readMarker(JsonReader& json, JsonValue object, const std::string& what, const GridShape& shape, int version) {
  std::optional<int> col;
  std::optional<int> row;
  std::optional<std::string> name;
  UserData data;
  MarkerDetails details;
  json.forEachMember(object, what, [&](std::string_view key, JsonValue value) {
    if (key == "col") {
      col = static_cast<int>(json.integer(value, what + " is off the map: \"col\"", 0, shape.width - 1));
    } else if (key == "row") {
      row = static_cast<int>(json.integer(value, what + " is off the map: \"row\"", 0, shape.height - 1));
    } else if (key == "name") {
      name = json.text(value, what + ": \"name\"");
    } else if (version == 1 || !readDetail(json, key, value, what, details)) {
      readUserData(json, key, value, data);
    }
  });
  if (!col || !row || !name) json.fail(what + R"( needs "col", "row" and "name")");
  return {{*col, *row}, std::move(*name), std::move(data), std::move(details)};
}

bool readGameMember(JsonReader& json, std::string_view key, JsonValue value, Map& map) {
  if (key == "fields") {
    map.fields = readFields(json, value);
  } else if (key == "rules") {
    map.rules = readRules(json, value);
  } else if (key == "scale") {
    map.scale = readScale(json, value);
  } else if (key == "numbering") {
    map.numbering = static_cast<Numbering>(json.choice(value, "\"numbering\"", kNumberingNames));
  } else {
    return false;
  }
  return true;
}

Fields readFieldCells(JsonReader& json, JsonValue array, Fields fields, const GridShape& shape,
                      const Progress& progress) {
  auto field = fields.begin();
  json.forEachElement(array, "\"fields\"", [&](JsonValue object) {
    field->cells = FieldCells(shape);
    json.forEachMember(object, "a field", [&](std::string_view key, JsonValue rows) {
      if (key == "cells") field->cells = readCells(json, rows, *field, shape, progress);
    });
    ++field;
  });
  return fields;
}

}  // namespace hexmap
