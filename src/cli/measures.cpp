#include <cstdio>

#include <fmt/format.h>

#include "analysis/check.h"
#include "analysis/route.h"
#include "analysis/sight.h"
#include "cli/json_report.h"
#include "cli/reports.h"
#include "format/json_text.h"

namespace hexmap {
namespace {

/// Returns the coordinates of the given hexes in the map's own hex numbering scheme, separated by spaces.
std::string hexNumbersOf(const Map& map, const std::vector<Offset>& places) {
  std::vector<std::string> names(places.size());
  std::ranges::transform(places, names.begin(),
                         [&](Offset place) { return placeName(map, map.grid.shape().wrapped(place)); });
  return fmt::format("{}", fmt::join(names, " "));
}

Json cellsJson(const Map& map, const std::vector<Offset>& places) {
  JsonCellList cells;
  for (const Offset place : places) cells.add(map.grid.shape().wrapped(place));
  return cells.json();
}

void printCheckJson(const Map& map, const MapCheckReport& findings) {
  Json faults = Json::array();
  for (const MapFault& fault : findings.faults) {
    Json json{{"kind", kFaultKindNames[static_cast<std::size_t>(fault.kind)]}};
    if (fault.cell) json.update({{"col", fault.cell->col}, {"row", fault.cell->row}});
    json["message"] = fault.message;
    if (fault.marker) json["marker"] = (*map.markers)[*fault.marker].name;
    faults.push_back(std::move(json));
  }
  Json starts = Json::array();
  for (const StartTerritory& share : findings.shares) {
    const Marker& start = (*map.markers)[share.marker];
    Json sums = Json::object();
    for (std::size_t i = 0; i < share.sums.size(); ++i) sums[findings.numberFields[i]] = share.sums[i];
    starts.push_back({{"name", start.name},
                      {"player", verbatimJson(*playerOf(start))},
                      {"col", start.cell.col},
                      {"row", start.cell.row},
                      {"territory", share.cells},
                      {"fields", sums}});
  }
  printJsonReport({{"faultCount", findings.faultCount}, {"faults", std::move(faults)}, {"starts", std::move(starts)}});
}

void printCheckText(const Map& map, const MapCheckReport& findings) {
  for (const MapFault& fault : findings.faults) {
    fmt::print("{:<10} {}{}\n", fault.cell ? placeName(map, *fault.cell) : "", fault.message,
               fault.marker ? ": " + jsonString((*map.markers)[*fault.marker].name) : "");
  }
  if (const std::int64_t more = findings.faultCount - std::ssize(findings.faults); more > 0)
    fmt::print("and {} more\n", more);
  if (findings.faultCount == 0) fmt::print("Nothing is broken.\n");
  for (const StartTerritory& share : findings.shares) {
    const Marker& start = (*map.markers)[share.marker];
    fmt::print("start {} at {}: {} cells", jsonString(start.name), placeName(map, start.cell), share.cells);
    for (std::size_t i = 0; i < share.sums.size(); ++i)
      fmt::print(", {} {}", jsonString(findings.numberFields[i]), share.sums[i]);
    fmt::print("\n");
  }
  if (findings.shares.size() < 2) return;
  fmt::print("smallest over largest: territory {:.2f}", evenness(findings.shares, &StartTerritory::cells));
  for (std::size_t i = 0; i < findings.numberFields.size(); ++i)
    fmt::print(", {} {:.2f}", jsonString(findings.numberFields[i]),
               evenness(findings.shares, [i](const StartTerritory& share) { return share.sums[i]; }));
  fmt::print("\n");
}

}  // namespace

Result<> printMeasure(const Map& map, Offset from, Offset to, bool json) {
  const GridShape& shape = map.grid.shape();
  for (const Offset cell : {from, to}) {
    if (!shape.contains(cell))
      return failure("{},{} is off the map, which has {} x {} cells", cell.col, cell.row, shape.width, shape.height);
    if (map.grid.at(cell).absent != 0) return failure("{},{} is cut out of the map", cell.col, cell.row);
  }
  const int hexes = map.grid.topology().distanceBetween(from, to);
  const Route route = findRoute(map, {from, to});
  const std::vector<Offset> blockers = sightLine(map, from, to).blockers;
  // Numbers are printed with fewer significant digits than a double has, so that 0.1 + 0.2 prints as 0.3.
  constexpr int kDigits = 12;
  const Json cost = route.places.empty() ? Json() : roundedJson(route.cost, kDigits);
  if (json) {
    Json answer{{"distance", hexes},
                {"cost", cost},
                {"route", cellsJson(map, route.places)},
                {"visible", blockers.empty()},
                {"blockers", cellsJson(map, blockers)}};
    if (map.scale.hex > 0)
      answer.update({{"length", roundedJson(hexes * map.scale.hex, kDigits)}, {"unit", map.scale.unit}});
    printJsonReport(answer, JsonLineLayout::kOneLine);
    return {};
  }
  // The distance is escaped, since its unit's name is user-supplied text that must not send control characters to the
  // terminal.
  const std::string distance = jsonString(distanceText(map.scale, hexes));
  fmt::print("distance  {}\n", distance.substr(1, distance.size() - 2));
  fmt::print("cost      {}\n", route.places.empty() ? "there is no route" : jsonText(cost));
  if (!route.places.empty()) fmt::print("route     {}\n", hexNumbersOf(map, route.places));
  fmt::print("sight     {}\n", blockers.empty() ? "clear" : "blocked by " + hexNumbersOf(map, blockers));
  return {};
}

Result<> printCheck(const Map& map, bool json) {
  const MapCheckReport findings = checkMap(map);
  (json ? printCheckJson : printCheckText)(map, findings);
  std::fflush(stdout);
  return findings.faultCount == 0
             ? Result<>()
             : failure("{} {}", findings.faultCount, findings.faultCount == 1 ? "fault" : "faults");
}

}  // namespace hexmap
