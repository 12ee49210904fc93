#include <cstring>

#include "library/calls.h"
#include "mesh/parts.h"
#include "mesh/remeshing.h"

using namespace hexmap;

namespace {

constexpr int kLargestChunk = 256;

/// Owns the arrays that a `hexmap_mesh` points to.
struct MeshArrays {
  std::vector<glm::vec3> positions;
  std::vector<VertexColour> colours;
  std::vector<std::uint32_t> indices;

  /// Appends triangle indices, offset by the mesh's vertex count so far. Call this before adding their vertices.
  void addIndices(const auto& more) {
    const auto first = static_cast<std::uint32_t>(positions.size());
    indices.reserve(indices.size() + more.size());
    for (const std::uint32_t index : more) indices.push_back(first + index);
  }
  [[nodiscard]] hexmap_mesh view() const {
    return {reinterpret_cast<const float*>(positions.data()), reinterpret_cast<const std::uint8_t*>(colours.data()),
            indices.data(), positions.size(), indices.size()};
  }
};

struct ChunkMeshBuffers {
  std::array<MeshArrays, kPartNames.size()> meshes;
  std::vector<hexmap_prop> props;
};

hexmap_prop plainProp(const Map& map, glm::vec2 origin, const Prop& prop) {
  const glm::dvec3 place = placeOf(map, origin, prop);
  glm::mat4 matrix(formOf(prop, map.style.levelHeight()) * static_cast<float>(map.style.radius));
  matrix[3] = glm::vec4(place * map.style.radius, 1);
  hexmap_prop plain{.cell = plainCell(cellOf(map, origin, prop)),
                    .model = prop.model,
                    .tint = (1U * prop.tint.r << 16U) | (1U * prop.tint.g << 8U) | prop.tint.b};
  std::memcpy(plain.matrix, &matrix, sizeof(matrix));
  return plain;
}

}  // namespace

hexmap_status hexmap_take_changes(hexmap_map* map, int32_t side, const hexmap_rect** chunks, size_t* count) {
  return guarded({map, chunks, count}, [&] {
    demand(side >= 1 && side <= kLargestChunk, "the side must be from 1 to {}, not {}", kLargestChunk, side);
    CellSet blocks;
    const std::vector<CellRect> changed =
        map->meshed ? cellsToExportAgain(*map->meshed, map->map) : std::vector{map->map.grid.bounds()};
    for (const CellRect rect : changed) blocks |= CellSet(blocksOf(rect, side));
    std::vector<hexmap_rect> rects;
    forEachIn(blocks, [&](Offset block) {
      const CellRect cells = overlap(cellsOf(block, side), map->map.grid.bounds());
      rects.push_back({cells.begin.col, cells.begin.row, cells.width(), cells.height()});
    });
    map->changes = std::move(rects);
    *chunks = map->changes.data();
    *count = map->changes.size();
    map->meshed = map->map;
  });
}

hexmap_status hexmap_build(hexmap_map* map, const hexmap_rect* rect, hexmap_chunk* chunk) {
  return guarded({map, rect, chunk}, [&] {
    const Map& held = map->map;
    const CellRect cells = rectOnMap(held, *rect);
    demand(std::max(cells.width(), cells.height()) <= kLargestChunk, "a chunk has at most {0} x {0} cells",
           kLargestChunk);
    const glm::dvec3 scale = meshScale(held) * held.style.radius;
    const double base = baseLevel(held);
    ChunkMeshBuffers arrays;
    for (const CellRect piece : piecesOf(cells, kChunkSide)) {
      const ChunkExportMeshes built = buildParts(held, piece, allParts());
      for (const auto& [part, mesh] : built.meshes) {
        MeshArrays& into = arrays.meshes[static_cast<std::size_t>(part)];
        into.addIndices(mesh.indices);
        for (const Vertex& vertex : mesh.vertices) {
          into.positions.emplace_back(placed(mesh, vertex, base) * scale);
          into.colours.push_back(vertex.colour);
        }
      }
      for (const Prop& prop : built.props) arrays.props.push_back(plainProp(held, built.origin, prop));
    }
    for (const auto& [origin, prop] : placedModels(held, cells)) arrays.props.push_back(plainProp(held, origin, prop));
    const auto& [meshes, props] = answered(*map, std::move(arrays));
    *chunk = {meshes[0].view(), meshes[1].view(), meshes[2].view(), meshes[3].view(),
              meshes[4].view(), props.data(),     props.size()};
  });
}

hexmap_status hexmap_get_model(hexmap_map* map, int32_t model, hexmap_mesh* mesh, const char** name) {
  return guarded({map, mesh, name}, [&] {
    const std::vector<Model>& models = themeOf(map->map).models;
    demand(model >= 0 && model < std::ssize(models), "there is no model {}; the theme has {}", model, models.size());
    MeshArrays arrays;
    for (const ModelPart& part : models[model].geometry->levels.front().parts) {
      arrays.addIndices(part.indices);
      for (const ModelVertex& vertex : part.vertices) {
        arrays.positions.push_back(vertex.position);
        arrays.colours.push_back(vertexColour(vertex.colour.colour));
      }
    }
    *mesh = answered(*map, std::move(arrays)).view();
    *name = models[model].name.c_str();
  });
}
