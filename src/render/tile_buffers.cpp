#include "render/tile_buffers.h"

#include <cstddef>

#include "mesh/lod/seam.h"

namespace hexmap {

namespace {

void uploadMesh(const Mesh& mesh, const MeshBuffers& buffers) {
  buffers.fill(mesh);
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), bufferOffset(offsetof(Vertex, position)));
  glEnableVertexAttribArray(1);
  glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), bufferOffset(offsetof(Vertex, colour)));
}

}  // namespace

void LodTileGpuBuffers::bind(const std::shared_ptr<const LodTileMesh>& tile, const RgbaImage& picture) {
  const auto [entry, added] = buffers_[tile].pictures.try_emplace(&picture);
  glBindTexture(GL_TEXTURE_2D, entry->second.name());
  if (!added) return;
  bindWithFilter(entry->second, GL_LINEAR);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture.size.x, picture.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               picture.pixels.data());
}

void LodTileGpuBuffers::bind(const std::shared_ptr<const LodTileMesh>& tile, const Mesh& mesh) {
  const auto [entry, added] = buffers_[tile].meshes.try_emplace(&mesh);
  glBindVertexArray(entry->second.array.name());
  if (added) uploadMesh(mesh, entry->second);
}

const Mesh& LodTileGpuBuffers::seamOf(const std::shared_ptr<const LodTileMesh>& tile, const HexGrid& grid) {
  std::optional<Mesh>& seam = buffers_[tile].seam;
  if (!seam) seam = hexmap::seamOf(grid, *tile);
  return *seam;
}

void LodTileGpuBuffers::dropUnused() {
  std::erase_if(buffers_, [](const auto& entry) { return entry.first.expired(); });
}

}  // namespace hexmap
