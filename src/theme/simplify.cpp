#include "theme/simplify.h"

#include <cmath>

#include <meshoptimizer.h>

namespace hexmap {
namespace {

constexpr int kFewestTriangles = 12;
/// A level of detail with fewer triangles than this is drawn so small that vertex colours can replace its textures. UV
/// seams then no longer restrict mesh simplification.
constexpr int kUntexturedBelow = 600;

struct SimplifiedMeshIndices {
  std::vector<std::uint32_t> indices;
  float error = 0;
};

/// Simplifies a mesh by collapsing edges. Where that stalls, as among many small pieces, it merges nearby vertices
/// instead.
SimplifiedMeshIndices reduced(const ModelPart& part, std::span<const std::uint32_t> indices, double share) {
  const auto wanted =
      3 * std::max<std::size_t>(2, static_cast<std::size_t>(static_cast<double>(indices.size()) * share / 3));
  if (wanted >= indices.size()) return {{indices.begin(), indices.end()}};
  const float* positions = &part.vertices.front().position.x;
  const std::size_t count = part.vertices.size();
  SimplifiedMeshIndices careful{std::vector<std::uint32_t>(indices.size())};
  SimplifiedMeshIndices sloppy = careful;
  careful.indices.resize(meshopt_simplify(careful.indices.data(), indices.data(), indices.size(), positions, count,
                                          sizeof(ModelVertex), wanted, 1, 0, &careful.error));
  const bool stalled = careful.indices.empty() || careful.indices.size() > wanted * 3 / 2;
  if (stalled)
    sloppy.indices.resize(meshopt_simplifySloppy(sloppy.indices.data(), indices.data(), indices.size(), positions,
                                                 count, sizeof(ModelVertex), wanted, 1, &sloppy.error));
  SimplifiedMeshIndices& best = stalled && !sloppy.indices.empty() ? sloppy : careful;
  best.error *= meshopt_simplifyScale(positions, count, sizeof(ModelVertex));
  return std::move(best);
}

/// Returns the mesh `part` simplified to the fraction `share` of its triangles, and raises `error` to the geometric
/// error that this causes.
ModelPart simplified(const ModelPart& part, double share, bool untextured, float& error) {
  std::vector<std::uint32_t> indices = part.indices;
  if (untextured)
    meshopt_generateShadowIndexBuffer(indices.data(), part.indices.data(), indices.size(), part.vertices.data(),
                                      part.vertices.size(), sizeof(glm::vec3), sizeof(ModelVertex));
  // For each vertex that represents a position, `twins` lists all the vertices at that position.
  std::vector<std::vector<std::uint32_t>> twins(part.vertices.size());
  for (std::size_t i = 0; i < indices.size(); ++i) twins[indices[i]].push_back(part.indices[i]);

  const SimplifiedMeshIndices reduction = reduced(part, indices, share);
  error = std::max(error, reduction.error);
  std::vector<ModelVertex> corners;
  for (std::size_t i = 0; i < reduction.indices.size(); ++i) {
    const auto point = [&](std::size_t k) { return part.vertices[reduction.indices[(i / 3 * 3) + k]].position; };
    const glm::vec3 facing = glm::cross(point(1) - point(0), point(2) - point(0));
    // Several vertices can share a position, as where a roof meets a wall. The one whose normal is nearest to the
    // simplified triangle's has the right colour.
    const auto likeness = [&](std::uint32_t twin) { return glm::dot(glm::vec3(part.vertices[twin].normal), facing); };
    ModelVertex& corner = corners.emplace_back(
        part.vertices[untextured ? std::ranges::max(twins[reduction.indices[i]], {}, likeness) : reduction.indices[i]]);
    if (untextured) corner = {corner.position, {colourAt(part.surface, corner), corner.colour.opacity}, corner.normal};
  }
  return weldedPart(untextured ? ModelTextureSettings{.twoSided = part.surface.twoSided} : part.surface, corners);
}

/// Returns a four-sided pyramid of a model's size and mean colour, as its coarsest level of detail. Mesh simplification
/// cannot reach so few triangles and still leave a shape.
ModelDetailLevel pyramidFor(const ModelDetailLevel& level) {
  glm::vec3 least(HUGE_VALF);
  glm::vec3 most(-HUGE_VALF);
  glm::dvec4 sum(0, 0, 0, 1e-30);
  for (const ModelPart& part : level.parts) {
    for (std::size_t i = 0; i < part.indices.size(); ++i) {
      const auto point = [&](std::size_t k) {
        return glm::dvec3(part.vertices[part.indices[(i / 3 * 3) + k]].position);
      };
      const ModelVertex& corner = part.vertices[part.indices[i]];
      const glm::dvec3 area = glm::cross(point(1) - point(0), point(2) - point(0));
      const Colour colour = colourAt(part.surface, corner);
      sum += glm::dvec4(colour.r, colour.g, colour.b, 1) * (glm::length(area) + area.y);
      least = glm::min(least, corner.position);
      most = glm::max(most, corner.position);
    }
  }
  const glm::u8vec3 mean(glm::dvec3(sum) / sum.w);
  const float ground = std::clamp(0.0F, least.y, most.y);
  const std::array<glm::vec3, 4> base{
      {{least.x, ground, least.z}, {least.x, ground, most.z}, {most.x, ground, most.z}, {most.x, ground, least.z}}};
  const glm::vec3 tip((least.x + most.x) / 2, most.y, (least.z + most.z) / 2);
  std::vector<ModelVertex> corners;
  for (std::size_t side = 0; side < base.size(); ++side) {
    for (const glm::vec3 point : {base[side], base[(side + 1) % base.size()], tip})
      corners.push_back({point,
                         {{mean.r, mean.g, mean.b}, 255},
                         packedNormal(glm::vec3(point.x - tip.x, (most.x - least.x) / 2, point.z - tip.z))});
  }
  return {{weldedPart({}, corners)}, 0.3F * glm::distance(least, most)};
}

}  // namespace

std::vector<ModelDetailLevel> withSimplerLevels(ModelDetailLevel finest) {
  constexpr double kShare = 0.4;
  std::vector<ModelDetailLevel> levels{std::move(finest)};
  while (levels.back().triangles() > kFewestTriangles) {
    const ModelDetailLevel& last = levels.back();
    ModelDetailLevel next;
    for (const ModelPart& part : last.parts) {
      const bool untextured = last.triangles() * kShare < kUntexturedBelow && part.surface.cutoff == 0;
      if (ModelPart simpler = simplified(part, kShare, untextured, next.error); !simpler.indices.empty())
        next.parts.push_back(std::move(simpler));
    }
    if (next.parts.empty() || next.triangles() > last.triangles() * 0.8) break;
    next.error += last.error / 2;
    next.error = std::max(next.error, last.error);
    levels.push_back(std::move(next));
  }
  if (levels.back().triangles() > 4) {
    levels.push_back(pyramidFor(levels.front()));
    levels.back().error = std::max(levels.back().error, levels[levels.size() - 2].error);
  }
  return levels;
}

}  // namespace hexmap
