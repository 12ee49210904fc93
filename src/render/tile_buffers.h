#pragma once

#include <map>

#include "mesh/lod/tile.h"
#include "mesh/mesh.h"
#include "render/gl_object.h"

namespace hexmap {

/// Puts a mesh's vertices and then its indices into `buffer`, and points the bound vertex array at them.
void uploadMesh(const Mesh& mesh, const GlBuffer& buffer);

/// Where an index is in such a buffer.
inline const void* indexOffset(const Mesh& mesh, int index) {
  return bufferOffset((mesh.vertices.size() * sizeof(Vertex)) + (index * sizeof(Index)));
}

/// The OpenGL copies of tiles' meshes. Each lives as long as its tile does, so whoever owns the tiles sets the budget.
class TileBuffers {
 public:
  /// Binds the vertex array of one of the tile's meshes, uploading the mesh the first time.
  void bind(const std::shared_ptr<const TileMesh>& tile, const Mesh& mesh);

  void dropUnused();

 private:
  struct Buffers {
    GlVertexArray array;
    GlBuffer data;
  };

  std::map<std::weak_ptr<const TileMesh>, std::map<const Mesh*, Buffers>, std::owner_less<>> buffers_;
};

}  // namespace hexmap
