#pragma once

#include <string>

#include "render/field_textures.h"
#include "render/mark_texture.h"
#include "render/prop_buffers.h"
#include "render/scene_programs.h"
#include "render/seen_props.h"
#include "render/sprite_texture.h"
#include "render/target.h"
#include "render/tile_buffers.h"

namespace hexmap {

/// Returns the graphics quality that suits the current OpenGL context. Software renderers get no multisampling.
RenderQuality defaultQuality();

/// Draws 3D scenes of a map with OpenGL. The same context must be current throughout a renderer's life, and several
/// renderers may share that context.
class Renderer {
 public:
  /// Uploads terrain tiles' meshes to OpenGL before they are first drawn.
  void upload(const LodTileMeshes& tiles);

  /// Uploads the textures of a scene's data layers, fog of war and highlighted cells before they are first drawn.
  void uploadOverlays(const Scene& scene);

  /// Draws the scene into the framebuffer `target()`, unless that already shows the same scene. Throws `RenderError` if
  /// the OpenGL driver cannot draw it.
  void draw(Scene scene);

  [[nodiscard]] const RenderTarget& target() const { return target_; }
  /// Returns the numbers of draw calls and triangles in the last rendered frame, including its shadow map if that had
  /// to be redrawn.
  [[nodiscard]] DrawCounts counts() const { return counts_; }

 private:
  void drawAnew(const Scene& scene, bool modelsMoved);
  void drawShadows(const Scene& scene, const ShadowMapView& sunView, bool modelsMoved);
  void drawSolids(const Scene& scene, const MeshTilesInScene& seen, std::span<const VisibleProp> props);
  void drawGround(const Scene& scene, const MeshTilesInScene& seen);
  void drawWater(const Scene& scene, const MeshTilesInScene& seen);
  void drawRoads(const Scene& scene, const MeshTilesInScene& seen);
  void drawBackdrop(const Scene& scene, const MeshTilesInScene& seen);
  void drawLens(const Scene& scene);
  /// Calls `draw` for each terrain tile for which `has` is true. The shader program for `pass` is compiled only if
  /// there is such a tile.
  void forEachWith(const MeshTilesInScene& tiles, RenderPass pass, const std::function<bool(const LodTileMesh&)>& has,
                   const std::function<void(const ShaderProgram&, const MeshTileInScene&)>& draw);
  void bindShades(const Scene& scene, const ShaderProgram& program, const MeshTileInScene& tile,
                  const RgbaImage& picture);
  void drawMesh(const ShaderProgram& program, const MeshTileInScene& tile, const Mesh& mesh, int first = 0,
                int end = INT_MAX);

  SceneShaderPrograms programs_;
  GlVertexArray noVertices_;
  LodTileGpuBuffers buffers_;
  PropBuffers props_;
  MarkerModelCache placed_;
  CellHighlightTexture marks_;
  FogTexture fog_;
  DataFieldTextures fields_;
  SpriteTexture underlay_;
  ShadowMap shadowMap_;
  RenderTarget target_;

  std::optional<RenderQuality> askedQuality_;
  RenderQuality
      allowedQuality_{};  ///< The graphics quality that was last asked for, reduced to what the driver allows.
  std::optional<Scene> drawn_;
  ShadowMapView sunView_;
  MeshTilesInScene casters_;
  DrawCounts counts_;
};

}  // namespace hexmap
