#include "exchange/models/gltf_blocks.h"

#include <iterator>

#include "mesh/space.h"

namespace hexmap {
namespace {

ShaderDataKind dataOf(Part part) {
  if (part == Part::kTerrain) return ShaderDataKind::kGround;
  return part == Part::kWater ? ShaderDataKind::kWater : ShaderDataKind::kPlan;
}

}  // namespace

glm::dvec3 quantumOf(const Map& map) {
  constexpr double kFine = 1.0 / 512;
  const double height = map.grid.extent().surface + 2 - std::floor(baseLevel(map));
  return {kFine, std::max(kFine, std::bit_ceil(static_cast<unsigned>(std::max(height, 1.0)) + 1) / 65536.0), kFine};
}

GltfBlock blockOf(const Map& map, CellRect cells, const Parts& parts, const EngineProfile& engine) {
  // A block's meshes reach at most this far beyond its first cell, in lattice units.
  constexpr double kMargin = 8;
  const double base = baseLevel(map);
  const glm::vec2 origin = meshOrigin(map.grid.layout(), cells);
  GltfBlock block{.corner = {origin.x - kMargin, std::floor(base), origin.y - kMargin}};
  const glm::dvec3 scale = meshScale(map) * map.style.radius;
  const glm::dvec3 quantum = quantumOf(map);

  // Quantised UVs must lie between 0 and 1, so they count from the last half of a texture span before the block.
  constexpr double kHalf = SurfaceBaker::kTextureSpan / 2;
  const glm::dvec2 textureOrigin =
      engine.quantised ? glm::floor(((glm::dvec2(origin) * planOf(meshScale(map))) - 3.0) / kHalf) * kHalf
                       : glm::dvec2(0);

  // For an engine, all meshes of one part and one kind of shader data are merged into one primitive.
  const auto add = [&](Part part, ShaderDataKind kind, const Mesh& mesh,
                       const std::function<VertexShaderData(const Vertex&)>& data) {
    auto found = std::ranges::find(block.primitives, std::pair(part, kind),
                                   [](const auto& each) { return std::pair(each.first, each.second.summary().data); });
    GltfPrimitive& primitive = engine.chosen() && found != block.primitives.end()
                                   ? found->second
                                   : block.primitives.emplace_back(part, GltfPrimitive(engine, kind)).second;
    const bool quantised = primitive.summary().quantised;
    primitive.add(
        mesh,
        [&](const Vertex& vertex) {
          const glm::dvec3 point = placed(mesh, vertex, base);
          return glm::vec3(quantised ? glm::floor(((point - block.corner) / quantum) + 0.5) : point * scale);
        },
        data);
  };

  for (const CellRect piece : piecesOf(cells, kChunkSide)) {
    ChunkParts built = buildParts(map, piece, parts);
    if (engine.litter && std::ranges::count(parts, Part::kProps) > 0)
      std::ranges::copy(exportedLitter(map, piece, true), std::back_inserter(built.props));
    for (const Prop& prop : built.props) block.props.emplace_back(built.origin, prop);
    if (!engine.chosen()) {
      for (const auto& [part, mesh] : built.meshes) add(part, ShaderDataKind::kNone, mesh, {});
      continue;
    }
    const SurfaceBaker surfaces(map, piece, built, textureOrigin);
    for (auto& [part, mesh] : built.meshes) {
      if (part == Part::kTerrain || part == Part::kSkirt) surfaces.addRock(mesh);
      // With a colour atlas, shading is left out, since each shade would need a block of its own in the atlas.
      if (!engine.atlas) surfaces.addShades(part, mesh);
      add(part, dataOf(part), mesh, std::bind_front(&SurfaceBaker::dataAt, &surfaces, dataOf(part), std::cref(mesh)));
    }
  }
  for (const auto& [from, prop] : engine.mergeProps ? std::exchange(block.props, {}) : PlacedProps()) {
    const Offset cell = cellOf(map, from, prop);
    for (const Mesh& mesh : bakeProps(map, from, {prop}))
      add(Part::kProps, ShaderDataKind::kCell, mesh,
          [&](const Vertex&) { return VertexShaderData{static_cast<float>(cell.col), static_cast<float>(cell.row)}; });
  }
  std::erase_if(block.primitives, [](const auto& each) { return each.second.summary().indices == 0; });
  return block;
}

}  // namespace hexmap
