#include "exchange/models/gltf_blocks.h"

#include <iterator>

#include "mesh/space.h"

namespace hexmap {
namespace {

ShaderDataKind dataOf(ExportMeshKind part) {
  if (part == ExportMeshKind::kTerrain) return ShaderDataKind::kGround;
  return part == ExportMeshKind::kWater ? ShaderDataKind::kWater : ShaderDataKind::kPlan;
}

}  // namespace

glm::dvec3 quantumOf(const Map& map) {
  constexpr double kFine = 1.0 / 512;
  const double height = map.grid.extent().surface + 2 - std::floor(baseLevel(map));
  return {kFine, std::max(kFine, std::bit_ceil(static_cast<unsigned>(std::max(height, 1.0)) + 1) / 65536.0), kFine};
}

GltfBlockOfCells blockOf(const Map& map, CellRect cells, const ExportMeshKinds& parts, const EngineProfile& engine) {
  // The meshes of a block of cells reach at most this far west or north of its first cell, in the mesher's lattice
  // units.
  constexpr double kMargin = 8;
  const double base = baseLevel(map);
  const glm::vec2 origin = meshOrigin(map.grid.layout(), cells);
  GltfBlockOfCells block{.corner = {origin.x - kMargin, std::floor(base), origin.y - kMargin}};
  const glm::dvec3 scale = meshScale(map) * map.style.radius;
  const glm::dvec3 quantum = quantumOf(map);

  // Quantised UVs must lie between 0 and 1, so their origin moves to just before this block of cells, in steps of half
  // the distance that one UV unit spans.
  constexpr double kHalf = SurfaceBaker::kTextureSpan / 2;
  const glm::dvec2 textureOrigin =
      engine.quantised ? glm::floor(((glm::dvec2(origin) * planOf(meshScale(map))) - 3.0) / kHalf) * kHalf
                       : glm::dvec2(0);

  // In an export for a particular game engine, meshes of the same part (such as water) with the same kind of shader
  // data are merged into one glTF primitive.
  const auto add = [&](ExportMeshKind part, ShaderDataKind kind, const Mesh& mesh,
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
    ChunkExportMeshes built = buildParts(map, piece, parts);
    if (engine.litter && std::ranges::count(parts, ExportMeshKind::kProps) > 0)
      std::ranges::copy(exportedLitter(map, piece, true), std::back_inserter(built.props));
    for (const Prop& prop : built.props) block.props.emplace_back(built.origin, prop);
    if (!engine.chosen()) {
      for (const auto& [part, mesh] : built.meshes) add(part, ShaderDataKind::kNone, mesh, {});
      continue;
    }
    const SurfaceBaker surfaces(map, piece, built, textureOrigin);
    for (auto& [part, mesh] : built.meshes) {
      if (part == ExportMeshKind::kTerrain || part == ExportMeshKind::kSkirt) surfaces.addRock(mesh);
      // Shading is not baked into the vertex colours if a colour atlas is used, since every resulting colour would need
      // its own space in the atlas.
      if (!engine.atlas) surfaces.addShades(part, mesh);
      add(part, dataOf(part), mesh, std::bind_front(&SurfaceBaker::dataAt, &surfaces, dataOf(part), std::cref(mesh)));
    }
  }
  for (const auto& [from, prop] : engine.mergeProps ? std::exchange(block.props, {}) : PlacedProps()) {
    const Offset cell = cellOf(map, from, prop);
    for (const Mesh& mesh : bakeProps(map, from, {prop}))
      add(ExportMeshKind::kProps, ShaderDataKind::kCell, mesh,
          [&](const Vertex&) { return VertexShaderData{static_cast<float>(cell.col), static_cast<float>(cell.row)}; });
  }
  std::erase_if(block.primitives, [](const auto& each) { return each.second.summary().indices == 0; });
  return block;
}

}  // namespace hexmap
