#pragma once

#include <map>
#include <optional>

#include "mesh/lod/tile.h"
#include "mesh/mesh.h"
#include "render/gl_object.h"

namespace hexmap {

/// The OpenGL copies of tiles' meshes. Each lives as long as its tile does, so whoever owns the tiles sets the budget.
class TileBuffers {
 public:
  /// Binds the vertex array of one of the tile's meshes, uploading the mesh the first time.
  void bind(const std::shared_ptr<const TileMesh>& tile, const Mesh& mesh);

  /// Binds one of the tile's pictures as a texture, uploading it the first time.
  void bind(const std::shared_ptr<const TileMesh>& tile, const Sprite& picture);

  /// Returns the mesh that closes the gaps around a tile, which is built on first use.
  const Mesh& seamOf(const std::shared_ptr<const TileMesh>& tile, const HexGrid& grid);

  void dropUnused();

 private:
  struct UploadedTile {
    std::optional<Mesh> seam;
    std::map<const Mesh*, MeshBuffers> meshes;
    std::map<const Sprite*, GlTexture> pictures;
  };

  std::map<std::weak_ptr<const TileMesh>, UploadedTile, std::owner_less<>> buffers_;
};

}  // namespace hexmap
