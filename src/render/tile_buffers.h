#pragma once

#include <map>

#include "mesh/scene.h"
#include "render/gl_object.h"

namespace hexmap {

/// The OpenGL copies of tile meshes. Each lives as long as its mesh does, so whoever owns the meshes sets the budget.
class TileBuffers {
 public:
  /// Binds the mesh's vertex array, uploading the mesh the first time.
  void bind(const std::shared_ptr<const TileMesh>& tile);

  void dropUnused();

 private:
  struct Buffers {
    GlVertexArray array;
    GlBuffer data;
  };

  std::map<std::weak_ptr<const TileMesh>, Buffers, std::owner_less<>> buffers_;
};

/// Draws part of the bound mesh's indices.
void drawIndices(const Mesh& mesh, int first, int count);

}  // namespace hexmap
