#include <cstdio>

#include <fmt/format.h>

#include "analysis/check.h"
#include "analysis/route.h"
#include "analysis/sight.h"
#include "cli/reports.h"
#include "format/json_text.h"

namespace hexmap {
namespace {

/// "[[col,row],...]", or in the map's numbering with spaces between.
std::string listOf(const Map& map, const std::vector<Offset>& places, bool json) {
  std::vector<std::string> names;
  for (const Offset place : places) {
    const Offset cell = map.grid.shape().wrapped(place);
    names.push_back(json ? fmt::format("[{},{}]", cell.col, cell.row) : placeName(map, cell));
  }
  return json ? fmt::format("[{}]", fmt::join(names, ",")) : fmt::format("{}", fmt::join(names, " "));
}

void printCheckJson(const Map& map, const MapCheckReport& findings) {
  std::vector<std::string> faults;
  faults.reserve(findings.faults.size());
  for (const MapFault& fault : findings.faults) {
    faults.push_back(fmt::format(
        "\n    {{\"kind\": \"{}\", {}\"message\": {}{}}}", kFaultKindNames[static_cast<std::size_t>(fault.kind)],
        fault.cell ? fmt::format(R"("col": {}, "row": {}, )", fault.cell->col, fault.cell->row) : "",
        jsonString(fault.message),
        fault.marker ? R"(, "marker": )" + jsonString((*map.markers)[*fault.marker].name) : ""));
  }
  std::vector<std::string> starts;
  for (const StartTerritory& share : findings.shares) {
    const Marker& start = (*map.markers)[share.marker];
    Properties sums;
    for (const std::string& name : findings.numberFields)
      sums.push_back({name, std::to_string(share.sums[sums.size()])});
    starts.push_back(fmt::format(
        "\n    {{\"name\": {}, \"player\": {}, \"col\": {}, \"row\": {}, \"territory\": {}, \"fields\": {}}}",
        jsonString(start.name), *playerOf(start), start.cell.col, start.cell.row, share.cells, jsonObject(sums)));
  }
  fmt::print("{{\n  \"faultCount\": {},\n  \"faults\": [{}],\n  \"starts\": [{}]\n}}\n", findings.faultCount,
             fmt::join(faults, ","), fmt::join(starts, ","));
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
  // Fewer digits than a double has, so that 0.1 + 0.2 reads as 0.3.
  const std::string cost = fmt::format("{:.12g}", route.cost);
  if (json) {
    fmt::print("{{\"distance\": {}, \"cost\": {}, \"route\": {}, \"visible\": {}, \"blockers\": {}{}}}\n", hexes,
               route.places.empty() ? "null" : cost, listOf(map, route.places, true), blockers.empty(),
               listOf(map, blockers, true),
               map.scale.hex > 0 ? fmt::format(R"(, "length": {:.12g}, "unit": {})", hexes * map.scale.hex,
                                               jsonString(map.scale.unit))
                                 : "");
    return {};
  }
  // A unit is the user's text, and must not pass control characters to the terminal.
  const std::string distance = jsonString(distanceText(map.scale, hexes));
  fmt::print("distance  {}\n", distance.substr(1, distance.size() - 2));
  fmt::print("cost      {}\n", route.places.empty() ? "there is no route" : cost);
  if (!route.places.empty()) fmt::print("route     {}\n", listOf(map, route.places, false));
  fmt::print("sight     {}\n", blockers.empty() ? "clear" : "blocked by " + listOf(map, blockers, false));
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
