#include "scene/picking.h"

#include <cmath>
#include <limits>
#include <tuple>

#include "mesh/ground/skirt.h"
#include "mesh/ground/triangulator.h"
#include "mesh/landscape/scenery.h"

namespace hexmap {
namespace {

/// This tolerance lets a ray that runs exactly along a triangle's edge, or ends exactly on the ground, count as a hit.
constexpr double kSlack = 1e-7;
constexpr double kMiss = std::numeric_limits<double>::infinity();

/// Returns the distance at which a ray hits the front of a triangle, by Cramer's rule.
double meetTriangle(const Ray& ray, glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
  const glm::dvec3 ab = b - a;
  const glm::dvec3 ac = c - a;
  const glm::dvec3 normal = glm::cross(ab, ac);
  const double facing = -glm::dot(ray.direction, normal);
  if (facing <= 0) return kMiss;
  const glm::dvec3 toOrigin = ray.origin - a;
  const glm::dvec3 sweep = glm::cross(toOrigin, ray.direction);
  const double u = glm::dot(ac, sweep);
  const double v = -glm::dot(ab, sweep);
  if (std::min({u, v, facing - u - v}) < -kSlack * facing) return kMiss;
  return glm::dot(toOrigin, normal) / facing;
}

/// Finds where a ray hits the map. It recursively halves a segment of the ray until the segment passes above the cells
/// under it, or is short enough to test against their triangles.
class RayPicker {
 public:
  RayPicker(const Map& map, const Ray& ray, bool bare)
      : map_(map), theme_(themeOf(map)), ray_(ray), bare_(bare), scale_(meshScale(map)), base_(baseLevel(map)) {}

  double search(double from, double to) {
    constexpr double kShort = 2.0;
    const glm::dvec3 a = ray_.at(from);
    const glm::dvec3 b = ray_.at(to);
    const double length = glm::distance(planOf(a), planOf(b));
    // A cell's ground mesh reaches past its hexagon by at most half of the slope between two hexes' flat tops, plus the
    // random displacement of its vertices.
    const double margin = 0.55 + (GroundDisplacementNoise::kFurthest * map_.style.irregularity);
    const glm::dvec2 low = glm::min(planOf(a), planOf(b)) - margin;
    const glm::dvec2 high = glm::max(planOf(a), planOf(b)) + margin;
    const CellRect cells = overlap(cellsUnder(map_.grid.layout(), low, high), map_.grid.bounds());
    if (cells.empty()) return kMiss;
    const CellSummary near = map_.grid.extentIn(grown(cells, 1));
    if (near.levels.empty()) return kMiss;
    const double ceiling = ((near.surface + (GroundDisplacementNoise::kLift * map_.style.irregularity)) * scale_.y) +
                           propHeightAmong(map_, near);
    if (std::min(a.y, b.y) > ceiling + kSlack) return kMiss;
    if (length <= kShort) return testTriangles(cells, from, to);
    const double middle = (from + to) / 2;
    const double first = search(from, middle);
    return first != kMiss ? first : search(middle, to);
  }

 private:
  double testTriangles(CellRect cells, double from, double to) {
    triangulate(map_, cells, mesh_);
    if (bare_) return testMesh(mesh_, from, to);
    addSkirt(map_, cells, mesh_);
    Scenery scenery = buildScenery(map_, cells);
    std::erase_if(scenery.props, [&](const Prop& prop) {
      // A scattered model, such as a tree, is skipped if the picking ray misses its bounding sphere.
      const ModelGeometry& geometry = *theme_.models[prop.model].geometry;
      const glm::mat3 form = formOf(prop, scale_.y);
      const glm::dvec3 toProp = (placed(mesh_, {prop.position}, base_) * scale_) +
                                glm::dvec3(form * ((geometry.min + geometry.max) / 2.0F)) - ray_.origin;
      return glm::length(glm::cross(toProp, ray_.direction)) > glm::length(form * (geometry.max - geometry.min)) / 2;
    });
    double nearest = std::min(testMesh(mesh_, from, to), testMesh(scenery.water, from, to));
    constexpr int kMostTriangles = 3000;
    for (const std::vector<Mesh>& meshes :
         {bakeProps(map_, mesh_.origin, scenery.props, kMostTriangles), std::move(scenery.masonry)}) {
      for (const Mesh& mesh : meshes) nearest = std::min(nearest, testMesh(mesh, from, to));
    }
    return nearest;
  }

  [[nodiscard]] double testMesh(const Mesh& mesh, double from, double to) const {
    // The ray is scaled into the mesh's coordinates, instead of the mesh into the world's. Hit distances along the ray
    // stay the same.
    const Ray stretched{ray_.origin / scale_, ray_.direction / scale_};
    // A triangle cannot be hit if it lies wholly on one side of the vertical plane through the ray.
    const glm::vec2 across(-stretched.direction.z, stretched.direction.x);
    const glm::vec2 start(planOf(stretched.origin + (stretched.direction * from)) - glm::dvec2(mesh.origin));
    const float slack = 1e-3F * glm::length(across);
    const auto sideOf = [&](std::size_t i) {
      const glm::vec3 point = mesh.vertices[mesh.indices[i]].position;
      const float aside = ((point.x - start.x) * across.x) + ((point.z - start.y) * across.y);
      return static_cast<int>(aside > slack) - static_cast<int>(aside < -slack);
    };
    const auto corner = [&](std::size_t i) { return placed(mesh, mesh.vertices[mesh.indices[i]], base_); };
    double nearest = kMiss;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      if (std::abs(sideOf(i) + sideOf(i + 1) + sideOf(i + 2)) == 3) continue;
      const double distance = meetTriangle(stretched, corner(i), corner(i + 1), corner(i + 2));
      if (distance >= from - kSlack && distance <= to + kSlack) nearest = std::min(nearest, distance);
    }
    return nearest;
  }

  const Map& map_;
  const Theme& theme_;
  Ray ray_;
  bool bare_;
  glm::dvec3 scale_;
  double base_;
  Mesh mesh_;
};

/// Returns the distance at which a ray hits the map, ignoring the repeats to the east and west of a map that wraps
/// around.
double meetLap(const Map& map, const Ray& ray, bool bare) {
  const Box box = boundsOf(map, map.grid.bounds());
  double from = 0;
  double to = kMiss;
  for (int axis = 0; axis < 3; ++axis) {
    if (ray.direction[axis] == 0) continue;
    const double a = (box.min[axis] - ray.origin[axis]) / ray.direction[axis];
    const double b = (box.max[axis] - ray.origin[axis]) / ray.direction[axis];
    from = std::max(from, std::min(a, b));
    to = std::min(to, std::max(a, b));
  }
  return from <= to ? RayPicker(map, ray, bare).search(from, to) : kMiss;
}

double meetMap(const Map& map, const Ray& ray, bool bare) {
  double distance = kMiss;
  for (const int lap : lapsOf(map.grid.shape()))
    distance = std::min(
        distance, meetLap(map, {ray.origin - glm::dvec3(lap * lapWidth(map.grid.shape()), 0, 0), ray.direction}, bare));
  return distance;
}

}  // namespace

std::optional<double> groundHeightAt(const Map& map, glm::dvec2 place) {
  const double top = ceilingOf(map, map.grid.extent()) + 1;
  const double distance = meetMap(map, {{place.x, top, place.y}, {0, -1, 0}}, true);
  return distance == kMiss ? std::nullopt : std::optional(top - distance);
}

std::optional<MapRayHit> pick(const Map& map, const Ray& ray) {
  const GridShape& shape = map.grid.shape();
  const double distance = meetMap(map, ray, false);
  if (distance == kMiss) return std::nullopt;

  const glm::dvec3 point = ray.at(distance);
  Offset place = cellUnder(map, planOf(point));
  if (!map.grid.topology().find(place)) {
    // The ray hit a treetop or a roof that overhangs the map's edge, so the nearest existing cell is picked.
    double nearest = HUGE_VAL;
    forEachIn(grown(rectOf(place), 2), [&](Offset near) {
      const double apart = glm::distance(cellCentre(shape.layout, near), planOf(point));
      if (apart < nearest && map.grid.topology().find(near)) std::tie(nearest, place) = std::pair(apart, near);
    });
  }
  return MapRayHit{shape.nearestTo(place), point, shape.lapOf(place)};
}

}  // namespace hexmap
