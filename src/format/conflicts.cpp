#include "format/conflicts.h"

#include <iterator>

#include <fmt/format.h>
#include <simdjson.h>

#include "base/numbers.h"
#include "format/json_text.h"

namespace hexmap {

Map withConflicts(Map map, std::span<const Remark> conflicts) {
  constexpr std::size_t kMostConflicts = 1000;
  constexpr std::size_t kMostCells = 1000;
  std::vector<std::string> items;
  for (const Remark& conflict : conflicts.first(std::min(conflicts.size(), kMostConflicts))) {
    std::vector<std::string> cells;
    forEachIn(conflict.cells, [&](Offset cell) {
      if (cells.size() < kMostCells) cells.push_back(fmt::format("{},{}", cell.col, cell.row));
    });
    items.push_back(fmt::format(R"({{"text":{},"cells":"{}"}})", jsonString(conflict.text), fmt::join(cells, " ")));
  }
  UserData data = *map.data;
  std::erase_if(data.properties, [](const Property& property) { return property.key == kConflictsProperty; });
  if (!items.empty())
    data.properties.push_back({std::string(kConflictsProperty), fmt::format("[{}]", fmt::join(items, ","))});
  map.data = std::move(data);
  return map;
}

std::vector<Remark> conflictsIn(const Map& map) {
  const std::string* json = propertyJson(map.data->properties, kConflictsProperty);
  simdjson::dom::parser parser;
  simdjson::dom::array items;
  std::vector<Remark> conflicts;
  if (json == nullptr || parser.parse(*json).get(items) != simdjson::SUCCESS) return conflicts;
  for (const simdjson::dom::element item : items) {
    std::string_view text;
    std::string_view cells;
    if (item["text"].get(text) != simdjson::SUCCESS || item["cells"].get(cells) != simdjson::SUCCESS) continue;
    Remark& conflict = conflicts.emplace_back(std::string(text));
    const auto take = [&] {
      const int number = takeLeading<int>(cells).value_or(-1);
      cells.remove_prefix(cells.empty() ? 0 : 1);
      return number;
    };
    while (!cells.empty()) {
      if (const Offset cell{take(), take()}; map.grid.contains(cell)) conflict.cells.insert(cell);
    }
  }
  return conflicts;
}

Map withNewConflicts(const Map& map, std::vector<Remark> conflicts) {
  if (conflicts.empty()) return map;
  std::ranges::move(conflictsIn(map), std::back_inserter(conflicts));
  return withConflicts(map, conflicts);
}

Map withConflictsMoved(const Map& map, CellRect frame) {
  if (frame.begin == Offset{}) return map;
  std::vector<Remark> conflicts = conflictsIn(map);
  if (conflicts.empty()) return map;
  for (Remark& conflict : conflicts) {
    CellSet moved;
    forEachIn(conflict.cells, [&](Offset at) {
      if (frame.contains(at)) moved.insert({at.col - frame.begin.col, at.row - frame.begin.row});
    });
    conflict.cells = std::move(moved);
  }
  return withConflicts(map, conflicts);
}

}  // namespace hexmap
