#include "team/take_theirs.h"

#include "base/find.h"
#include "base/numbers.h"
#include "edit/field_edit.h"
#include "format/member_reader.h"
#include "map/grid_edit.h"
#include "map/layers.h"
#include "map/validate.h"
#include "team/list_merge.h"

namespace hexmap {
namespace {

using ConflictPathSteps = std::span<const std::string>;

/// Applies the other side's value from a merge conflict to a map. Its functions return false if the value's target no
/// longer exists, and throw `JsonError` if the value is not valid there.
class ConflictValueApplier {
 public:
  ConflictValueApplier(const TheirConflictValue& theirs, const GridShape& shape) : theirs_(theirs), shape_(shape) {}

  bool setIn(Map& map) const {
    const ConflictPathSteps path = theirs_.path;
    if (path.size() == 2 && path[0] == "layers") return setLayer(map, path[1]);
    if (path.size() == 3 && path[0] == "fields" && path[2] == "cells") return setFieldHexes(map, {path[1]});
    return set(map, path, {});
  }

 private:
  bool setLayer(Map& map, std::string_view name) const {
    const CellLayer* layer = findIn(kLayers, name, &CellLayer::name);
    const PaletteEntry* terrain = findIn(*map.palette, Uid{theirs_.json}, &PaletteEntry::uid);
    std::optional<int> value = parseNumber<int>(theirs_.json);
    if (name == "terrain")
      value = terrain != nullptr ? std::optional<int>(terrain - map.palette->data()) : std::nullopt;
    if (layer == nullptr || !value || *value < layer->min || *value > layer->max) return false;
    map.grid = changeCells(map.grid, theirs_.cells, [&](Offset, HexCell& cell) { layer->set(cell, *value); });
    if (name == "absent") map.grid = joinRoads(map.grid, cellsOnMap(shape_, grown(theirs_.cells.bounds(), 1)));
    return true;
  }

  bool setFieldHexes(Map& map, const Uid& uid) const {
    const Field* field = findIn(*map.fields, uid, &Field::uid);
    if (field == nullptr) return false;
    const int invalid = field->least() - 1;
    int value = field->numeric() ? parseNumber<int>(theirs_.json).value_or(invalid) : invalid;
    if (const Region* region = findIn(*field->regions, Uid{theirs_.json}, &Region::uid))
      value = static_cast<int>(region - field->regions->data()) + 1;
    if (theirs_.json.empty()) value = 0;
    if (value < field->least() || value > field->greatest()) return false;
    map = paintField(map, static_cast<int>(field - map.fields->data()), theirs_.cells, value);
    return true;
  }

  template <class Value>
  bool set(Value& value, ConflictPathSteps path, const StructMemberInfo& row) const {
    if constexpr (kIsA<Value, Shared>) {
      auto inner = *value;
      const bool done = set(inner, path, row);
      if (done) value = std::move(inner);
      return done;
    } else if constexpr (ItemList<Value>) {
      auto items = asVector(value);
      if (path.empty() || !setItem(items, path, row)) return false;
      value = std::move(items);
      return true;
    } else if constexpr (PerHexData<Value> || std::same_as<Value, MergeConflicts> || std::same_as<Value, LoadedTheme> ||
                         std::same_as<Value, UserData>) {
      return false;
    } else {
      if constexpr (HasMemberDescriptions<Value>) {
        if (!path.empty()) return setMember(value, path);
      }
      if constexpr (std::same_as<Value, Offset>) {
        if (!theirs_.cells.empty()) value = firstOf(theirs_.cells);
        return !theirs_.cells.empty();
      } else {
        if (path.empty()) value = parsed<Value>(row, shape_);
        return path.empty();
      }
    }
  }

  template <class Record>
  bool setMember(Record& record, ConflictPathSteps path) const {
    bool done = false;
    forEachMember<Record>([&]<class Value>(const Member<Record, Value>& row) {
      if (done) return;
      if constexpr (std::same_as<WithoutSharedWrapper<Value>, UserData>) {
        if (path.size() != 2 || (path[0] != row.key && path[0] != "keys")) return;
        UserData data = unshared(record.*row.pointer);
        setProperty(path[0] == row.key ? data.properties : data.unknownKeys, path[1]);
        record.*row.pointer = std::move(data);
        done = true;
      } else if (pathStepOf(row).empty() || pathStepOf(row) == path.front()) {
        done = set(record.*row.pointer, pathStepOf(row).empty() ? path : path.subspan(1), row);
      }
    });
    return done;
  }

  void setProperty(Properties& properties, const std::string& key) const {
    if (theirs_.json.empty()) {
      std::erase_if(properties, [&](const Property& each) { return each.key == key; });
      return;
    }
    Property* own = findIn(properties, key, &Property::key);
    (own != nullptr ? *own : properties.emplace_back(key)).json = jsonFromTyped(theirs_.json);
  }

  template <class Item>
  bool setItem(std::vector<Item>& items, ConflictPathSteps path, const StructMemberInfo& row) const {
    const auto found = std::ranges::find(items, Uid{path.front()}, &Item::uid);
    if (path.size() == 1 && theirs_.json.empty()) {
      if (found != items.end() && !IndexedByHexes<std::vector<Item>>) items.erase(found);
      return true;
    }
    if (path.size() > 1 && found == items.end()) return false;
    const Item before = found != items.end() ? *found : Item();
    Item& item = found != items.end() ? *found : items.emplace_back();
    if (path.size() > 1 && !set(item, path.subspan(1), row)) return false;
    if (path.size() == 1) {
      // A restored marker's position comes from the merge conflict's `cells` and not from its JSON, because only
      // `cells` is updated when the map is resized.
      item = parsed<Item>(row, {kMaxMapSide, kMaxMapSide});
      if constexpr (requires { Offset(item.cell); }) {
        if (!set(item.cell, {}, row)) return false;
      }
    }
    if constexpr (requires { isSecret(item); }) {
      if (isSecret(before) && !isSecret(item)) setSecret(item, true);
    }
    if constexpr (std::same_as<Item, Field>) item.shown = item.shown && before.shown;
    return true;
  }

  template <class Value>
  [[nodiscard]] Value parsed(const StructMemberInfo& row, const GridShape& shape) const {
    Value value{};
    JsonReader json(jsonObject({{"", theirs_.json}}));
    json.forEachTopMember(
        [&](std::string_view, JsonValue each) { StructJsonReader(json, kNewestFormat, shape).read(each, row, value); });
    return value;
  }

  const TheirConflictValue& theirs_;
  GridShape shape_;
};

}  // namespace

Map keepOurs(Map map, int conflict) {
  MergeConflicts left = *map.conflicts;
  left.erase(left.begin() + conflict);
  map.conflicts = std::move(left);
  return map;
}

Result<Map> takeTheirs(Map map, int conflict) try {
  const std::vector<TheirConflictValue> values = (*map.conflicts)[conflict].theirs;
  if (values.empty()) return failure("Their version of this is not stored in the map");
  for (const TheirConflictValue& theirs : values) {
    if (!ConflictValueApplier(theirs, map.grid.shape()).setIn(map))
      return failure("What this conflict is about is no longer in the map");
  }
  if (const Result<> valid = validate(map); !valid) return failure("Their version does not fit: {}", valid.error());
  return keepOurs(std::move(map), conflict);
} catch (const JsonError& error) {
  return failure("Their version cannot be read: {}", error.what());
}

}  // namespace hexmap
