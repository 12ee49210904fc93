#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mesh/parts.h"
#include "mesh/space.h"

// Checks on meshes that share no code with the meshers.

namespace hexmap::test {

struct Point {
  glm::dvec3 position;
  glm::dvec3 colour;  ///< 0 to 1.
};
using Triangle = std::array<Point, 3>;
using Triangles = std::vector<Triangle>;

/// In radii.
void addTriangles(const Map& map, const Mesh& mesh, std::size_t indexCount, Triangles& triangles);
Triangles trianglesOf(const Map& map, ExportMeshKind part);
Triangles trianglesOfObj(const std::string& text);

/// What keeps triangles from being one upward-facing sheet once equal positions are welded; empty if nothing does.
std::string sheetFaults(const Triangles& triangles);

/// The edges that only one triangle has.
std::vector<std::pair<glm::dvec3, glm::dvec3>> openEdges(const Triangles& triangles);

/// The first point on the front of any triangle, found by trying them all.
std::optional<Point> firstHit(const Triangles& triangles, const Ray& ray);

}  // namespace hexmap::test
