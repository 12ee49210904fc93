#pragma once

#include <map>
#include <string>

#include "render/mark_texture.h"
#include "render/program.h"
#include "render/shadow_map.h"
#include "render/target.h"
#include "render/tile_buffers.h"

namespace hexmap {

/// Of the current context, such as "llvmpipe (LLVM 15.0.6, 256 bits)".
std::string rendererName();

/// Suits the current context: software renderers get no multisampling.
Quality defaultQuality();

/// Draws scenes with the OpenGL context that is current for all its life.
class Renderer {
 public:
  Renderer();

  /// Copies meshes to OpenGL ahead of their first drawing.
  void upload(const TileMeshes& tiles);

  /// Draws into `target()`. Does nothing if that already shows the scene.
  void draw(const Scene& scene);

  [[nodiscard]] const Target& target() const { return target_; }
  /// Of the last picture, with its shadow map if that had to be drawn.
  [[nodiscard]] DrawCounts counts() const { return counts_; }

 private:
  void drawShadows(const Scene& scene);
  void drawGround(const Scene& scene);
  void drawSky(const View& view);
  void drawTile(const Program& program, const std::shared_ptr<const TileMesh>& tile, int first, int count);
  void setPlacement(const Program& program, const Scene& scene, const glm::dmat4& toClip) const;
  void setLighting(const Program& program, const Scene& scene) const;
  void setOverlays(const Program& program, const Scene& scene) const;
  const Program& useGroundProgram(const Scene& scene, bool coarse);

  Program shadowProgram_;
  Program skyProgram_;
  std::map<std::string, Program> groundPrograms_;  ///< By their #define lines: software renderers run every branch.
  GlVertexArray noVertices_;
  TileBuffers buffers_;
  MarkTexture marks_;
  ShadowMap shadowMap_;
  Target target_;

  std::optional<Scene> drawn_;
  SunView sunView_;
  TileMeshes casters_;
  Offset anchor_;  ///< A cell near the eye. Positions go to OpenGL relative to it.
  glm::dvec2 anchorOrigin_{};
  DrawCounts counts_;
};

}  // namespace hexmap
