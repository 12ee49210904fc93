#include "edit/field_edit.h"

#include <set>
#include <tuple>

#include "map/grid_edit.h"

namespace hexmap {
namespace {

std::string numbered(std::string_view name, int number) {
  const std::string ending = number == 1 ? "" : fmt::format(" {}", number);
  return std::string(headOf(name, kLongestFieldName - ending.size())) + ending;
}

Result<> checkRegionCount(std::size_t count) {
  return count <= kMaxRegions ? Result<>() : failure("A field holds at most {} regions", kMaxRegions);
}

}  // namespace

std::string freeFieldName(const Fields& fields, std::size_t index, const std::string& wanted) {
  for (int number = 1;; ++number) {
    if (std::string name = numbered(wanted.empty() ? "field" : wanted, number);
        fieldNameRefusal(fields, index, name).empty())
      return name;
  }
}

Result<Map> addField(Map map, Field field) {
  Fields fields = *map.fields;
  if (std::ssize(fields) == kMaxFields) return failure("A map holds at most {} fields", kMaxFields);
  field.name = freeFieldName(fields, fields.size(), field.name);
  field.cells = FieldCells(map.grid.shape());
  fields.push_back(std::move(field));
  map.fields = std::move(fields);
  return map;
}

Map replaceField(Map map, int index, Field field) {
  Fields fields = *map.fields;
  fields[index] = std::move(field);
  map.fields = std::move(fields);
  return map;
}

Map deleteField(Map map, int index) {
  Fields fields = *map.fields;
  fields.erase(fields.begin() + index);
  map.fields = std::move(fields);
  return map;
}

Map paintField(Map map, int index, const CellSet& cells, int value, const Progress& progress) {
  Field field = (*map.fields)[index];
  field.cells = changeCells(
      field.cells, cells, [value](Offset, FieldValue& cell) { cell = static_cast<FieldValue>(value); }, progress);
  return replaceField(std::move(map), index, std::move(field));
}

Result<Map> addRegion(Map map, int field) {
  Field changed = (*map.fields)[field];
  Regions regions = *changed.regions;
  if (const Result<> room = checkRegionCount(regions.size() + 1); !room) return std::unexpected(room.error());
  int colour = 0;
  std::size_t number = regions.size() + 1;
  std::set<std::string> colours;
  std::set<std::string> names;
  for (const Region& region : regions) {
    colours.insert(formatColour(region.colour));
    names.insert(region.name);
  }
  while (colours.contains(formatColour(distinctColour(colour)))) ++colour;
  while (names.contains(fmt::format("Region {}", number))) ++number;
  regions.push_back({fmt::format("Region {}", number), distinctColour(colour)});
  changed.regions = std::move(regions);
  return replaceField(std::move(map), field, std::move(changed));
}

Map replaceRegion(Map map, int field, int index, Region region) {
  Field changed = (*map.fields)[field];
  Regions regions = *changed.regions;
  region.uid = regions[index].uid;
  regions[index] = std::move(region);
  changed.regions = std::move(regions);
  return replaceField(std::move(map), field, std::move(changed));
}

Map deleteRegion(Map map, int field, int index, const Progress& progress) {
  Field changed = (*map.fields)[field];
  Regions regions = *changed.regions;
  regions.erase(regions.begin() + index);
  changed.regions = std::move(regions);
  const auto renumber = [gone = index + 1](Offset, FieldValue& value) {
    if (value >= gone) value = static_cast<FieldValue>(value == gone ? 0 : value - 1);
  };
  changed.cells = changeCells(changed.cells, paintedChunks(changed.cells), renumber, progress);
  return replaceField(std::move(map), field, std::move(changed));
}

Result<std::optional<PastedFieldMapping>> mergeField(Map& map, const Field& other, const CellSet& cells) {
  std::vector<bool> used(other.regions->size() + 1);
  bool painted = false;
  forEachIn(other.cells.extent().blank() ? CellSet() : cells, [&](Offset cell) {
    painted = painted || other.cells.at(cell) != 0;
    if (!other.numeric()) used[other.cells.at(cell)] = true;
  });

  // A pasted data layer (field) goes into the map's field of the same name. If that differs in kind or secrecy, "name
  // 2", "name 3" and so on are tried, so that a second paste finds the field that the first one added.
  PastedFieldMapping merge;
  for (int number = 1;; ++number) {
    const auto found = std::ranges::find(*map.fields, numbered(other.name, number), &Field::name);
    merge.index = static_cast<int>(found - map.fields->begin());
    if (found == map.fields->end() ||
        (found->kind == other.kind && isWithheld(*found) == isWithheld(other) && isSecret(*found) == isSecret(other)))
      break;
  }
  if (merge.index == std::ssize(*map.fields)) {
    if (!painted) return std::nullopt;
    Field blank = other;
    blank.regions = {};
    blank.uid = {};
    const Result<Map> added = addField(map, blank);
    if (!added) return std::unexpected(added.error());
    map = *added;
  }
  if (other.numeric()) return merge;

  Field field = (*map.fields)[merge.index];
  Regions regions = *field.regions;
  const auto keyOf = [](const Region& region) {
    return std::tuple(region.name, formatColour(region.colour), isSecret(region));
  };
  std::map<decltype(keyOf({})), std::size_t> numbers;
  for (std::size_t i = 0; i < regions.size(); ++i) numbers.emplace(keyOf(regions[i]), i + 1);
  merge.regions.resize(used.size());
  for (std::size_t number = 1; number < used.size(); ++number) {
    if (!used[number]) continue;
    const Region& region = (*other.regions)[number - 1];
    // A pasted region is first compared with the target's region at the same index, so that two regions that differ
    // only in their notes or properties are not merged.
    const bool inPlace = number <= regions.size() && keyOf(regions[number - 1]) == keyOf(region);
    const std::size_t place = inPlace ? number : numbers.try_emplace(keyOf(region), regions.size() + 1).first->second;
    if (place > regions.size()) regions.emplace_back(region).uid = {};
    merge.regions[number] = static_cast<FieldValue>(place);
  }
  if (const Result<> room = checkRegionCount(regions.size()); !room) return std::unexpected(room.error());
  if (regions.size() > field.regions->size()) field.regions = std::move(regions);
  map = replaceField(map, merge.index, std::move(field));
  return merge;
}

}  // namespace hexmap
