#include "support/sheet.h"

#include <cmath>
#include <map>
#include <set>
#include <sstream>

namespace hexmap::test {
namespace {

using Position = std::array<double, 3>;

Position keyOf(const Point& point) { return {point.position.x, point.position.y, point.position.z}; }

std::map<std::pair<Position, Position>, int> directedEdges(const Triangles& triangles) {
  std::map<std::pair<Position, Position>, int> edges;
  for (const Triangle& triangle : triangles) {
    for (int i = 0; i < 3; ++i) ++edges[{keyOf(triangle[i]), keyOf(triangle[(i + 1) % 3])}];
  }
  return edges;
}

glm::dvec3 normalOf(const Triangle& t) {
  return glm::cross(t[1].position - t[0].position, t[2].position - t[0].position);
}

}  // namespace

void addTriangles(const Map& map, const Mesh& mesh, std::size_t indexCount, Triangles& triangles) {
  const double base = baseLevel(map);
  for (std::size_t i = 0; i < indexCount; ++i) {
    if (i % 3 == 0) triangles.emplace_back();
    const Vertex& vertex = mesh.vertices.at(mesh.indices[i]);
    const Colour colour = colourOf(vertex.colour);
    triangles.back()[i % 3] = {placed(mesh, vertex, base) * meshScale(map),
                               glm::dvec3(colour.r, colour.g, colour.b) / 255.0};
  }
}

Triangles trianglesOf(const Map& map, ExportMeshKind part) {
  Triangles triangles;

  forEachIn(blocksOf(map.grid.bounds(), kChunkSide), [&](Offset chunk) {
    for (const Mesh& mesh : buildPart(map, map.grid.chunkBounds(chunk), part))
      addTriangles(map, mesh, mesh.indices.size(), triangles);
  });
  return triangles;
}

Triangles trianglesOfObj(const std::string& text) {
  std::vector<Point> points;
  Triangles triangles;
  std::istringstream words(text);
  for (std::string kind, rest; words >> kind; std::getline(words, rest)) {
    if (Point p{};
        kind == "v" && words >> p.position.x >> p.position.y >> p.position.z >> p.colour.r >> p.colour.g >> p.colour.b)
      points.push_back(p);
    if (int a = 0, b = 0, c = 0; kind == "f" && words >> a >> b >> c)
      triangles.push_back({points.at(a - 1), points.at(b - 1), points.at(c - 1)});
  }
  return triangles;
}

std::vector<std::pair<glm::dvec3, glm::dvec3>> openEdges(const Triangles& triangles) {
  std::vector<std::pair<glm::dvec3, glm::dvec3>> open;
  const auto edges = directedEdges(triangles);
  for (const auto& [edge, count] : edges) {
    const auto& [a, b] = edge;
    if (!edges.contains({b, a})) open.emplace_back(glm::dvec3(a[0], a[1], a[2]), glm::dvec3(b[0], b[1], b[2]));
  }
  return open;
}

std::string sheetFaults(const Triangles& triangles) {
  const auto edges = directedEdges(triangles);
  std::set<Position> vertices;
  std::set<Position> rim;
  std::int64_t open = 0;
  std::int64_t overlapping = 0;
  for (const auto& [edge, count] : edges) {
    vertices.insert(edge.first);
    overlapping += count - 1;
    if (edges.contains({edge.second, edge.first})) continue;
    ++open;
    rim.insert(edge.first);
  }
  std::string faults;
  const auto note = [&](std::int64_t count, const char* what) {
    faults += count != 0 ? fmt::format("{} {}; ", count, what) : "";
  };
  note(std::ranges::count_if(triangles, [](const Triangle& triangle) { return normalOf(triangle).y <= 0; }),
       "folded or degenerate triangles");
  note(overlapping, "overlapping edges");
  note(open - std::ssize(rim), "branches in the rim");
  // A disc has Euler characteristic 1.
  note(std::ssize(vertices) - ((std::ssize(edges) + open) / 2) + std::ssize(triangles) - 1, "cracks or loose pieces");
  return faults;
}

std::optional<Point> firstHit(const Triangles& triangles, const Ray& ray) {
  std::optional<Point> hit;
  double nearest = HUGE_VAL;
  for (const Triangle& t : triangles) {
    const glm::dvec3 normal = normalOf(t);
    const double distance = glm::dot(t[0].position - ray.origin, normal) / glm::dot(ray.direction, normal);
    if (glm::dot(ray.direction, normal) >= 0 || distance < 0 || distance >= nearest) continue;
    const glm::dvec3 point = ray.at(distance);
    glm::dvec3 weights;
    for (int i = 0; i < 3; ++i) {
      weights[i] = glm::dot(glm::cross(t[(i + 1) % 3].position - point, t[(i + 2) % 3].position - point), normal) /
                   glm::dot(normal, normal);
    }
    if (std::min({weights.x, weights.y, weights.z}) < -1e-7) continue;
    nearest = distance;
    hit = {point, (t[0].colour * weights.x) + (t[1].colour * weights.y) + (t[2].colour * weights.z)};
  }
  return hit;
}

}  // namespace hexmap::test
