// Compares what the 3D mesher, the chart and the print really put out. Nothing here reads the plan that they share.

#include <map>

#include <gmock/gmock.h>

#include "chart/land/ground.h"
#include "edit/outline_edit.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "mesh/landscape/scenery.h"
#include "support/exported.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

enum Feature : std::uint8_t { kRivers, kRoads, kBridges, kWalls, kFeatureCount };
constexpr std::array<std::string_view, kFeatureCount> kFeatureNames{"river", "road", "bridge", "wall"};

/// Triangles as seen from above, with x and y in radii on a map of regular hexes, and a height in z.
class FlatTriangles {
 public:
  using Corners = std::array<glm::dvec3, 3>;

  void add(const Corners& corners) {
    const glm::ivec2 least(glm::floor(glm::min(corners[0], glm::min(corners[1], corners[2])) - kReach));
    const glm::ivec2 most(glm::floor(glm::max(corners[0], glm::max(corners[1], corners[2])) + kReach));
    forEachIn({{least.x, least.y}, {most.x + 1, most.y + 1}},
              [&](Offset square) { nearby_[square].push_back(corners); });
    middles.emplace_back((corners[0] + corners[1] + corners[2]) / 3.0);
  }
  void addPoint(glm::dvec2 point) { add({glm::dvec3(point, 0), glm::dvec3(point, 0), glm::dvec3(point, 0)}); }

  /// Returns the height of a triangle that lies over `point`, if there is one.
  [[nodiscard]] std::optional<double> heightAt(glm::dvec2 point) const {
    for (const auto& [a, b, c] : around(point)) {
      const auto areaTo = [&](const glm::dvec3& p, const glm::dvec3& q) {
        return ((p.x - point.x) * (q.y - point.y)) - ((p.y - point.y) * (q.x - point.x));
      };
      const std::array parts{areaTo(b, c), areaTo(c, a), areaTo(a, b)};
      const double area = parts[0] + parts[1] + parts[2];
      if (std::abs(area) > 1e-9 && std::min({parts[0] / area, parts[1] / area, parts[2] / area}) > -1e-3)
        return ((parts[0] * a.z) + (parts[1] * b.z) + (parts[2] * c.z)) / area;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool within(double distance, glm::dvec2 point) const {
    const auto isNear = [&](const Corners& corners) {
      for (int k = 0; k < (corners[0] == corners[1] ? 1 : 3); ++k) {
        const double x = point.x - corners[k].x;
        const double y = point.y - corners[k].y;
        const double wayX = corners[(k + 1) % 3].x - corners[k].x;
        const double wayY = corners[(k + 1) % 3].y - corners[k].y;
        const double share = std::clamp(((x * wayX) + (y * wayY)) / ((wayX * wayX) + (wayY * wayY) + 1e-12), 0.0, 1.0);
        if (std::hypot(x - (share * wayX), y - (share * wayY)) <= distance) return true;
      }
      return false;
    };
    return heightAt(point) || std::ranges::any_of(around(point), isNear);
  }

  std::vector<glm::dvec3> middles;

 private:
  static constexpr double kReach = 0.7;

  [[nodiscard]] std::span<const Corners> around(glm::dvec2 point) const {
    const auto found = nearby_.find({static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))});
    return found == nearby_.end() ? std::span<const Corners>() : found->second;
  }

  std::map<Offset, std::vector<Corners>> nearby_;
};

using Features = std::array<FlatTriangles, kFeatureCount>;

struct MeshedLand {
  Features features;
  FlatTriangles ground;
  std::vector<glm::dvec2> gates;
};

MeshedLand meshed(const Map& map) {
  MeshedLand land;
  const auto add = [&](const Mesh& mesh, FlatTriangles& to, std::size_t firstIndex = 0) {
    Triangles triangles;
    addTriangles(map, mesh, mesh.indices.size(), triangles);
    const auto flat = [&](const Point& point) { return glm::dvec3(undisplaced(map, planOf(point.position)), 0); };
    for (const auto& [a, b, c] : std::span(triangles).subspan(firstIndex / 3)) to.add({flat(a), flat(b), flat(c)});
  };
  const Scenery scenery = buildScenery(map, map.grid.bounds());
  add(buildPart(map, map.grid.bounds(), ExportMeshKind::kTerrain).front(), land.ground);
  add(scenery.water, land.features[kRivers], scenery.lakeIndices);
  add(scenery.roads, land.features[kRoads]);
  for (const Mesh& mesh : scenery.masonry) add(mesh, land.features[kBridges]);
  const Material& material = TerrainMaterials(map).of({});
  for (const Prop& prop : scenery.props) {
    const auto isIn = [&](ThemeModelRole slot) { return std::ranges::count(material[slot], prop.model) > 0; };
    if (isIn(ThemeModelRole::kGate)) land.gates.push_back(undisplaced(map, planOf(placeOf(map, {}, prop))));
    if (std::ranges::any_of(
            std::array{ThemeModelRole::kWall, ThemeModelRole::kGate, ThemeModelRole::kTower, ThemeModelRole::kPost},
            isIn))
      add(bakeProps(map, {}, {prop}, 0).front(), land.features[kWalls]);
    if (isIn(ThemeModelRole::kBridge)) add(bakeProps(map, {}, {prop}, 0).front(), land.features[kBridges]);
  }
  return land;
}

/// Returns points along each line that the chart strokes, told apart by the colour of the stroke.
Features charted(const Map& map) {
  const ChartColours inks = inksOf(ChartStyle::kColour);
  const std::array colours{inks.river, inks.road, inks.deck, inks.paper};
  const PictureScaleAndOrigin frame = frameAt(map.grid.layout(), map.grid.bounds(), 100);
  Drawing drawing;
  addChartLand(drawing, {map, map.grid.bounds(), frame}, inks, ElevationBrightness(map), false);
  Features features;
  for (const auto& element : drawing) {
    const auto& figure = std::get<StyledPath>(element);
    const auto feature = std::ranges::find(colours, figure.line.colour) - colours.begin();
    if (feature == kFeatureCount || figure.fill.opacity != 0) continue;
    glm::dvec2 from{};
    glm::dvec2 control{};
    for (const auto& [step, pixel] : figure.path.steps) {
      const glm::dvec2 to = frame.placeOf(pixel);
      const int count = 1 + static_cast<int>(glm::distance(from, to) / 0.08);
      for (int i = 0; i <= count && step == VectorPath::PathCommand::kLine; ++i) {
        const double t = 1.0 * i / count;
        features[feature].addPoint(glm::mix(glm::mix(from, control, t), glm::mix(control, to, t), t));
      }
      control = to;
      if (step != VectorPath::PathCommand::kControl) from = to;
    }
  }
  return features;
}

/// The print's levels are so low that a height tells the features apart. These heights are millimetres over the base.
constexpr std::array<Interval, kFeatureCount> kPrintedHeights{{{-1.1, -0.8}, {-0.6, -0.3}, {0.4, 3}, {5, 9}}};
constexpr int kDeckLevel = 100;

struct PrintedLand {
  FlatTriangles surface;
  std::array<std::vector<glm::dvec2>, kFeatureCount> features;  ///< These points have the heights of the features.
};

bool hasHeightOf(std::size_t feature, double height) {
  return height > kPrintedHeights[feature].min && height < kPrintedHeights[feature].max;
}

PrintedLand printed(const Map& map) {
  const Layout layout = map.grid.layout();
  const CommandLineFlags flags{
      {"hex-mm", "50"}, {"level-mm", "0.02"}, {"base-mm", "3"}, {"lines", "false"}, {"props", "true"}};
  const glm::dvec2 corner = glm::dvec2(0, hexesAcross(map.grid.shape()).y * kCellWidth) - latticeUnit(layout);
  PrintedLand land;
  for (const Triangle& triangle : trianglesOfStl(exported(map, ".stl", flags))) {
    FlatTriangles::Corners corners{};
    for (int k = 0; k < 3; ++k)
      corners[k] = {(planOf(triangle[k].position) * (kCellWidth / 50)) + corner, triangle[k].position.y - 3};
    if (std::min({corners[0].z, corners[1].z, corners[2].z}) == -3) continue;
    land.surface.add(corners);
    // Near the edges of a hex, ramps pass through every height.
    const glm::dvec2 middle = land.surface.middles.back();
    const bool onTop = glm::distance(middle, cellCentre(layout, cellAt(layout, middle))) < 0.63;
    for (const Feature feature : {kRivers, kRoads, kBridges}) {
      if (onTop && std::ranges::all_of(corners, [&](glm::dvec3 each) { return hasHeightOf(feature, each.z); }))
        land.features[feature].push_back(middle);
    }
    if (hasHeightOf(kWalls, corners[0].z)) land.features[kWalls].emplace_back(corners[0]);
  }
  return land;
}

/// Lists the places where one painter has a feature and another has not.
class PainterComparison {
 public:
  PainterComparison(const Map& forMesh, const Map& forChart, const Map& forPrint)
      : map_(forMesh), mesh_(meshed(forMesh)), chart_(charted(forChart)), print_(printed(forPrint)) {
    for (const Feature feature : {kRivers, kRoads, kBridges, kWalls}) {
      for (const glm::dvec2 point : chart_[feature].middles) checkCharted(feature, point);
      // The chart has only the centre lines, so the other painters' points may lie up to half a width from those.
      const double halfWidth = std::array{0.33, 0.33, 0.55, 0.3}[feature];
      for (const glm::dvec2 point : mesh_.features[feature].middles)
        expect(chart_[feature].within(halfWidth + slack(), point), feature, point, "meshed but not charted");
      for (const glm::dvec2 point : print_.features[feature])
        expect(chart_[feature].within(halfWidth, point), feature, point, "printed but not charted");
    }
    for (const glm::dvec2 gate : mesh_.gates) {
      expect(!chart_[kWalls].within(0.1, gate), kWalls, gate, "charted across a gate");
      expect(print_.surface.heightAt(gate) < kPrintedHeights[kWalls].min, kWalls, gate, "printed across a gate");
    }
  }

  [[nodiscard]] std::size_t pointsOf(int feature) const { return chart_[feature].middles.size(); }

  std::vector<std::string> faults;

 private:
  /// Irregularity bends the mesh, and can be undone only roughly between the corners of tops.
  [[nodiscard]] double slack() const { return 0.04 + (0.15 * map_.style.irregularity); }

  void checkCharted(Feature feature, glm::dvec2 point) {
    // The mesh ends at the tops of the outermost cells, short of their edges.
    if (!mesh_.ground.heightAt(point)) return;
    const bool nearBridge = feature != kBridges && chart_[kBridges].within(0.5, point);
    const bool onPier = feature == kRoads && nearBridge && mesh_.features[kBridges].within(slack(), point);
    expect(onPier || mesh_.features[feature].within(slack() + (feature == kWalls ? 0.1 : 0), point), feature, point,
           "charted but not meshed");
    // A print has one height at a place, so a bridge or a road hides what lies under it, and a river fades into a lake.
    const double height = print_.surface.heightAt(point).value_or(0);
    const bool covered =
        nearBridge || (feature == kRivers && (chart_[kRoads].within(0.15, point) || isNearLake(point)));
    const bool ramp = feature == kBridges && chart_[kRoads].within(0.35, point) && height > kPrintedHeights[kRoads].min;
    expect(hasHeightOf(feature, height) || covered || ramp, feature, point,
           fmt::format("charted but printed at {:.2f}", height));
  }

  [[nodiscard]] bool isNearLake(glm::dvec2 point) const {
    bool found = false;
    forEachIn(map_.grid.bounds(), [&](Offset at) {
      found = found || (map_.grid.at(at).water > 0 && glm::distance(point, cellCentre(map_.grid.layout(), at)) < 1.15);
    });
    return found;
  }

  void expect(bool holds, Feature feature, glm::dvec2 point, std::string_view what) {
    const Offset at = cellAt(map_.grid.layout(), point);
    const glm::dvec2 local = point - cellCentre(map_.grid.layout(), at);
    if (!holds)
      faults.push_back(fmt::format("a {} is {} in cell {},{} at {:.2f} {:.2f}", kFeatureNames[feature], what, at.col,
                                   at.row, local.x, local.y));
  }

  const Map& map_;
  MeshedLand mesh_;
  Features chart_;
  PrintedLand print_;
};

/// Has slopes, cliffs, lakes and holes, and any mix of rivers, roads, decks and walls, whether that makes sense or not.
Map randomLand(Random& random) {
  const auto chance = [&](int oneIn) { return between(random, 1, oneIn) == 1; };
  Map map = blankMap({5, 4, kLayouts[between(random, 0, 3)]});
  map.style.irregularity = chance(3) ? 0.6 : 0;
  map.style.seed = random();
  GridBuilder cells(map.grid.shape());
  forEachIn(map.grid.bounds(), [&](Offset at) {
    HexCell& cell = cells.at(at);
    cell.setLevel(chance(3) ? between(random, 1, 2) : 0);
    cell.water = chance(10) ? 1 : 0;
    cell.river = chance(2) ? between(random, 1, 6) : 0;
    const auto anyEdge = [&] { return edgeBit(between(random, 0, 5)); };
    cell.roads = chance(2) ? anyEdge() : 0;
    if (cell.roads != 0) cell.roads |= anyEdge();
    cell.walls = chance(4) ? 1 : 0;
    if (chance(7)) setDeck(cell, kDeckLevel + between(random, 0, 2));
  });
  map.grid = joinRoads(std::move(cells).finish(), CellSet(map.grid.bounds()));
  if (chance(3)) map.grid = setAbsent(map.grid, CellSet(rectOf(cellIn(random, map.grid.bounds()))), true);
  return map;
}

TEST(Painters, AgreeOnEveryRiverRoadBridgeAndWall) {
  std::array<std::size_t, kFeatureCount> points{};
  forRandomCases(40, [&](Random& random) {
    const Map map = randomLand(random);
    const PainterComparison comparison(map, map, map);
    if (!comparison.faults.empty())
      throw std::logic_error(fmt::format("{} faults; {}", comparison.faults.size(), comparison.faults.front()));
    for (int feature = 0; feature < kFeatureCount; ++feature) points[feature] += comparison.pointsOf(feature);
  });
  EXPECT_THAT(points, testing::Each(testing::Gt(2000)));
}

TEST(Painters, AreCaughtIfAnyOfThemAddsOrLeavesOutAFeature) {
  const Map bare = blankMap({3, 3});
  const std::array<HexCell, kFeatureCount> cells{
      {{.river = 2}, {.roads = 0b001001}, {.bridge = kDeckLevel}, {.walls = 1}}};
  for (int feature = 0; feature < kFeatureCount; ++feature) {
    Map full = withCell(bare, {1, 1}, cells[feature]);
    full.grid = joinRoads(full.grid, CellSet(full.grid.bounds()));
    // Each bit gives the feature to one painter.
    for (int painters = 0; painters < 8; ++painters) {
      const auto mapOf = [&](int bit) -> const Map& { return (painters & bit) != 0 ? full : bare; };
      EXPECT_EQ(PainterComparison(mapOf(1), mapOf(2), mapOf(4)).faults.empty(), painters == 0 || painters == 7)
          << kFeatureNames[feature] << ' ' << painters;
    }
  }
}

}  // namespace
}  // namespace hexmap::test
