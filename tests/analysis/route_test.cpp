#include "analysis/route.h"

#include <set>

#include <gmock/gmock.h>

#include "analysis/check.h"
#include "base/hash.h"
#include "edit/field_edit.h"
#include "map/builtin.h"
#include "map/cell_set.h"
#include "map/grid_edit.h"
#include "support/maps.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

// The rules, written out again as plainly as they can be.

std::optional<Offset> cellBeyond(const Map& map, Offset from, int direction) {
  const GridShape& shape = map.grid.shape();
  Offset next = neighbour(shape.layout, from, direction);
  if (shape.wrap) next.col = (next.col + shape.width) % shape.width;
  return shape.contains(next) && map.grid.at(next).absent == 0 ? std::optional(next) : std::nullopt;
}

std::optional<double> plainStep(const Map& map, Offset from, int direction) {
  const std::optional<Offset> next = cellBeyond(map, from, direction);
  if (!next) return std::nullopt;
  const HexCell& a = map.grid.at(from);
  const HexCell& b = map.grid.at(*next);
  double cost = 1;
  for (const Property& property : (*map.palette)[b.terrain].data.properties) {
    if (property.key == "passable" && property.json == "false") return std::nullopt;
    const double number = std::strtod(property.json.c_str() + (property.json.starts_with('"') ? 1 : 0), nullptr);
    if (property.key == "cost" && number > 0) cost = number;
  }
  const auto surface = [](const HexCell& cell) {
    return cell.elevation + (cell.bridge > 0 ? cell.bridge : cell.water);
  };
  const int rise = surface(b) - surface(a);
  const bool wet = b.water > 0 && b.bridge == 0;
  if (b.structure > 0 || (wet && !map.rules.water) || std::abs(rise) > map.rules.maxStep) return std::nullopt;
  if (hasEdge(a.roads, direction)) return map.rules.road;
  if (a.walls != b.walls) return std::nullopt;
  return cost + (map.rules.climb * std::max(0, rise)) + (map.rules.plants * b.plants) + (wet ? *map.rules.water : 0);
}

std::map<Offset, double> plainDijkstra(const Map& map, Offset from) {
  std::map<Offset, double> costs;
  std::set<std::pair<double, Offset>> open{{0, from}};
  while (!open.empty()) {
    const auto [cost, cell] = open.extract(open.begin()).value();
    if (!costs.emplace(cell, cost).second) continue;
    for (int direction = 0; direction < kDirections; ++direction) {
      if (const auto step = plainStep(map, cell, direction))
        open.emplace(cost + *step, *cellBeyond(map, cell, direction));
    }
  }
  return costs;
}

/// With few enough obstacles that most cells are joined.
Map walkableGame(Random& random) {
  Map map = randomGame(random, 26);
  const int openness = between(random, 0, 2);
  map.grid = changeCells(map.grid, CellSet(map.grid.bounds()), [&](Offset at, HexCell& cell) {
    if (openness > 0) cell.setLevel(cell.level() % 2);
    if (openness > 0 && hashOf(at.col, at.row, 1) % 4 > 0) cell.water = cell.walls = 0;
  });
  return map;
}

bool near(double a, double b) { return std::abs(a - b) <= 1e-9 * std::max(a, 1.0); }

TEST(Routes, EqualAPlainDijkstras) {
  int found = 0;
  int acrossSeams = 0;
  forRandomCases(150, [&](Random& random) {
    const Map map = walkableGame(random);
    const Offset from = existingCell(random, map);
    const std::map<Offset, double> costs = plainDijkstra(map, from);
    for (int i = 0; i < 12; ++i) {
      const Offset to = existingCell(random, map);
      const Route route = findRoute(map, {.from = from, .to = to, .mostFromOneEnd = i % 2 == 0 ? 0 : INT_MAX});
      CLAIM(route.places.empty() != costs.contains(to));
      if (route.places.empty()) continue;
      CLAIM(near(route.cost, costs.at(to)));
      CLAIM(route.places.front() == from && map.grid.shape().wrapped(route.places.back()) == to);
      double sum = 0;
      for (std::size_t step = 1; step < route.places.size(); ++step) {
        const int direction = map.grid.topology().directionTo(route.places[step - 1], route.places[step]);
        CLAIM(direction < kDirections);
        sum += plainStep(map, map.grid.shape().wrapped(route.places[step - 1]), direction).value();
      }
      CLAIM(near(sum, route.cost));
      found += route.places.size() > 3 ? 1 : 0;
      acrossSeams += route.places.back() != to ? 1 : 0;
    }
  });
  EXPECT_GT(found, 300);
  EXPECT_GT(acrossSeams, 20);
}

TEST(Routes, ARangeHoldsJustTheCellsWithinItsBudget) {
  forRandomCases(60, [](Random& random) {
    const Map map = walkableGame(random);
    const Offset from = existingCell(random, map);
    const int budget = between(random, 0, 12);
    CellSet expected;
    for (const auto& [cell, cost] : plainDijkstra(map, from)) {
      if (cost <= budget + 1e-11) expected.insert(cell);
    }
    CLAIM(rangeFrom(map, from, budget) == expected);
  });
}

TEST(Routes, OnLevelGroundOneKeepsToTheStraightLine) {
  const Map map = blankMap({60, 60});
  const glm::dvec2 way = glm::normalize(cellCentre({}, {55, 33}) - cellCentre({}, {2, 3}));
  for (const int mostFromOneEnd : {INT_MAX, 0}) {
    for (const Offset cell :
         findRoute(map, {.from = {2, 3}, .to = {55, 33}, .mostFromOneEnd = mostFromOneEnd}).places) {
      const glm::dvec2 gone = cellCentre({}, cell) - cellCentre({}, {2, 3});
      EXPECT_LE(std::abs((gone.x * way.y) - (gone.y * way.x)), mostFromOneEnd == 0 ? 2 : 1);
    }
  }
  EXPECT_TRUE(findRoute(map, {.from = {0, 0}, .to = {59, 59}, .mostCells = 20}).givenUp);
}

TEST(Check, ATerritoryIsWhatAStartReachesMoreCheaplyThanAnyOther) {
  forRandomCases(80, [](Random& random) {
    const Map map = addField(walkableGame(random), {.name = "ore", .kind = FieldKind::kNumber}).value();
    const MapCheckReport findings =
        checkMap(paintField(map, static_cast<int>(map.fields->size()) - 1, CellSet(map.grid.bounds()), -7));
    std::vector<std::map<Offset, double>> costs;
    costs.reserve(findings.shares.size());
    for (const StartTerritory& share : findings.shares)
      costs.push_back(plainDijkstra(map, (*map.markers)[share.marker].cell));
    for (std::size_t i = 0; i < costs.size(); ++i) {
      const auto own = std::ranges::count_if(costs[i], [&](const auto& reached) {
        return std::ranges::none_of(costs, [&](const auto& other) {
          return &other != &costs[i] && other.contains(reached.first) &&
                 other.at(reached.first) <= reached.second * (1 + 1e-11);
        });
      });
      CLAIM(findings.shares[i].cells == own);
      CLAIM(findings.shares[i].sums.back() == -7 * own);
    }
  });
}

TEST(Check, NamesEachFaultOnceWithItsCell) {
  Map map = blankMap({9, 3});
  for (int row = 0; row < 3; ++row) map = withCell(map, {6, row}, {.elevation = 4});
  map = withCell(withCell(map, {5, 0}, {.river = 2}), {5, 2}, {.roads = 2});
  map = withCell(withCell(map, {2, 2}, {.elevation = -1, .water = 1}), {0, 0}, {.absent = 1});
  map.grid = joinRoads(map.grid, CellSet(map.grid.bounds()));
  const UserData start{{{"player", "1"}}};
  map.markers = Markers{
      {{8, 1}, "Far", start}, {{0, 1}, "A", start}, {{3, 1}, "B", start}, {{2, 2}, "Wet", start}, {{0, 0}, "Lost"}};

  std::vector<std::pair<Offset, std::string>> found;
  for (const MapFault& fault : checkMap(map).faults) found.emplace_back(fault.cell.value(), fault.message);
  using testing::HasSubstr;
  using testing::Pair;
  EXPECT_THAT(found, testing::UnorderedElementsAre(
                         Pair(Offset{5, 0}, HasSubstr("uphill")), Pair(Offset{5, 2}, HasSubstr("cliff")),
                         Pair(Offset{8, 1}, HasSubstr("cannot reach")), Pair(Offset{2, 2}, HasSubstr("nobody")),
                         Pair(Offset{0, 0}, HasSubstr("cut out"))));
}

}  // namespace
}  // namespace hexmap::test
