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

/// Returns the quality that suits the current OpenGL context. Software renderers get no multisampling.
Quality defaultQuality();

/// Draws scenes with OpenGL. The same context must be current for all its life, and several renderers may share that
/// context.
class Renderer {
 public:
  /// Uploads the tiles' meshes to OpenGL before they are first drawn.
  void upload(const TileMeshes& tiles);

  /// Uploads the textures of a scene's fields, fog and marks before they are first drawn.
  void uploadOverlays(const Scene& scene);

  /// Draws into `target()`. Does nothing if that already shows the scene.
  /// Throws `RenderError` if the driver cannot draw it.
  void draw(Scene scene);

  [[nodiscard]] const RenderTarget& target() const { return target_; }
  /// Returns what was drawn for the last picture, including its shadow map if that had to be redrawn.
  [[nodiscard]] DrawCounts counts() const { return counts_; }

 private:
  void drawAnew(const Scene& scene, bool modelsMoved);
  void drawShadows(const Scene& scene, const ShadowMapView& sunView, bool modelsMoved);
  void drawSolids(const Scene& scene, const PlacedTiles& seen, std::span<const VisibleProp> props);
  void drawGround(const Scene& scene, const PlacedTiles& seen);
  void drawWater(const Scene& scene, const PlacedTiles& seen);
  void drawRoads(const Scene& scene, const PlacedTiles& seen);
  void drawBackdrop(const Scene& scene, const PlacedTiles& seen);
  void drawLens(const Scene& scene);
  /// Calls `draw` for each tile that passes `has`. The pass's shader program is compiled only if some tile does.
  void forEachWith(const PlacedTiles& tiles, RenderPass pass, const std::function<bool(const TileMesh&)>& has,
                   const std::function<void(const ShaderProgram&, const PlacedTile&)>& draw);
  void bindShades(const Scene& scene, const ShaderProgram& program, const PlacedTile& tile, const Sprite& picture);
  void drawMesh(const ShaderProgram& program, const PlacedTile& tile, const Mesh& mesh, int first = 0,
                int end = INT_MAX);

  ScenePrograms programs_;
  GlVertexArray noVertices_;
  TileBuffers buffers_;
  PropBuffers props_;
  PlacedModels placed_;
  MarkTexture marks_;
  FogTexture fog_;
  FieldTextures fields_;
  SpriteTexture underlay_;
  ShadowMap shadowMap_;
  RenderTarget target_;

  std::optional<Quality> askedQuality_;
  Quality allowedQuality_{};  ///< The quality that was last asked for, reduced to what the driver allows.
  std::optional<Scene> drawn_;
  ShadowMapView sunView_;
  PlacedTiles casters_;
  DrawCounts counts_;
};

}  // namespace hexmap
