#include "format/conflicts.h"

#include <fmt/format.h>

#include "base/numbers.h"
#include "format/json_reader.h"
#include "format/json_text.h"

namespace hexmap {
namespace {

constexpr std::string_view kConflictsProperty = "mergeConflicts";

/// Formats a set of cells as one JSON string of column,row pairs, such as "3,4 3,5".
std::string jsonOfCells(const CellSet& cells) {
  std::string text;
  forEachIn(cells, [&](Offset cell) { text += fmt::format("{}{},{}", text.empty() ? "" : " ", cell.col, cell.row); });
  return jsonString(text);
}

CellSet cellsInText(std::string_view text, const GridShape& shape) {
  const auto take = [&] {
    const int number = takeLeading<int>(text).value_or(-1);
    text.remove_prefix(text.empty() ? 0 : 1);
    return number;
  };
  CellSet cells;
  while (!text.empty()) {
    if (const Offset cell{take(), take()}; shape.contains(cell)) cells.insert(cell);
  }
  return cells;
}

std::string jsonList(const auto& items, const auto& jsonOfItem) {
  std::string json;
  for (const auto& item : items) json.append(json.empty() ? "" : ", ").append(jsonOfItem(item));
  return "[" + json + "]";
}

std::string jsonOfTheirs(const TheirConflictValue& theirs) {
  Properties members{{"path", jsonList(theirs.path, jsonString)}};
  if (!theirs.json.empty()) members.push_back({"value", jsonString(theirs.json)});
  if (!theirs.cells.empty()) members.push_back({"cells", jsonOfCells(theirs.cells)});
  return jsonObject(members);
}

std::string jsonOfConflict(const MergeConflict& conflict) {
  Properties members{{"text", jsonString(conflict.text)}, {"cells", jsonOfCells(conflict.cells)}};
  if (!conflict.theirs.empty()) members.push_back({"theirs", jsonList(conflict.theirs, jsonOfTheirs)});
  return jsonObject(members);
}

TheirConflictValue readTheirs(JsonReader& json, JsonValue object, const GridShape& shape) {
  TheirConflictValue theirs;
  json.forEachMember(object, "", [&](std::string_view key, JsonValue value) {
    if (key == "path")
      json.forEachElement(value, "", [&](JsonValue step) { theirs.path.push_back(json.text(step, "")); });
    if (key == "value") theirs.json = json.text(value, "");
    if (key == "cells") theirs.cells = cellsInText(json.text(value, ""), shape);
  });
  if (theirs.path.empty()) json.fail("there is no path");
  return theirs;
}

MergeConflict readConflict(JsonReader& json, JsonValue object, const GridShape& shape) {
  MergeConflict conflict;
  json.forEachMember(object, "", [&](std::string_view key, JsonValue value) {
    if (key == "text") conflict.text = json.text(value, "");
    if (key == "cells") conflict.cells = cellsInText(json.text(value, ""), shape);
    if (key == "theirs")
      json.forEachElement(value, "", [&](JsonValue each) { conflict.theirs.push_back(readTheirs(json, each, shape)); });
  });
  if (conflict.text.empty()) json.fail("there is no text");
  return conflict;
}

bool isConflictsProperty(const Property& property) { return property.key == kConflictsProperty; }

}  // namespace

Map withConflictsAsProperty(Map map) {
  if (map.conflicts->empty()) return map;
  UserData data = *map.data;
  // If the user has a property of their own named "mergeConflicts", it is kept under another name.
  if (const auto own = std::ranges::find_if(data.properties, isConflictsProperty); own != data.properties.end())
    own->key = freeKey(data.properties, own->key);
  data.properties.push_back({std::string(kConflictsProperty), jsonList(*map.conflicts, jsonOfConflict)});
  map.data = std::move(data);
  map.conflicts = {};
  return map;
}

Map withConflictsFromProperty(Map map) {
  const std::string* list = propertyJson(map.data->properties, kConflictsProperty);
  if (list == nullptr) return map;
  MergeConflicts conflicts;
  try {
    JsonReader json(jsonObject({{"", *list}}));
    json.forEachTopMember([&](std::string_view, JsonValue items) {
      json.forEachElement(items, "",
                          [&](JsonValue item) { conflicts.push_back(readConflict(json, item, map.grid.shape())); });
    });
  } catch (const JsonError&) {
    return map;
  }
  UserData data = *map.data;
  std::erase_if(data.properties, isConflictsProperty);
  map.data = std::move(data);
  map.conflicts = std::move(conflicts);
  return map;
}

}  // namespace hexmap
