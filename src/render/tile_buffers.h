#pragma once

#include <map>
#include <optional>

#include "mesh/lod/tile.h"
#include "mesh/mesh.h"
#include "render/gl_object.h"

namespace hexmap {

/// The OpenGL copies of terrain tiles' meshes. Each copy lives as long as its tile does, so the tiles' owner controls
/// how much graphics memory is used.
class LodTileGpuBuffers {
 public:
  /// Binds the vertex array of one of a terrain tile's meshes, uploading the mesh the first time.
  void bind(const std::shared_ptr<const LodTileMesh>& tile, const Mesh& mesh);

  /// Binds one of a terrain tile's baked shading images as a texture, uploading it the first time.
  void bind(const std::shared_ptr<const LodTileMesh>& tile, const RgbaImage& picture);

  /// Returns the mesh that closes the gaps between a terrain tile and neighbours with another level of detail. It is
  /// built on first use.
  const Mesh& seamOf(const std::shared_ptr<const LodTileMesh>& tile, const HexGrid& grid);

  void dropUnused();

 private:
  struct UploadedTileMesh {
    std::optional<Mesh> seam;
    std::map<const Mesh*, MeshBuffers> meshes;
    std::map<const RgbaImage*, GlTexture> pictures;
  };

  std::map<std::weak_ptr<const LodTileMesh>, UploadedTileMesh, std::owner_less<>> buffers_;
};

}  // namespace hexmap
