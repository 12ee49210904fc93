#pragma once

#include "render/gl_object.h"
#include "render/program.h"
#include "scene/scene.h"

namespace hexmap {

/// A 3D model in view, such as a tree or a house, with its position and its size on screen.
struct VisibleProp {
  const Prop* prop;
  glm::vec3 fromEye;  ///< The model's position relative to the camera, in hex radii.
  float growth;       ///< A scale factor that shrinks distant models, so that they vanish gradually.
  float pixels;       ///< The length on screen, in pixels, of one hex radius at the model's position.
};

/// Draws props (3D models such as trees and houses) by instancing. It makes one draw call for each part of each model's
/// level of detail, however many map tiles the props are spread over.
class PropBuffers {
 public:
  /// Draws each 3D model at the simplest level of detail whose error on screen is at most `tolerance` pixels. The
  /// tolerance is raised if that is needed to stay within `budget` triangles. `use` must activate a shader program with
  /// the given features.
  void draw(const Map& map, std::span<const VisibleProp> props, double tolerance, double budget,
            const std::function<const ShaderProgram&(ShaderFeature)>& use, DrawCounts& counts);

  /// Draws a dark contact shadow under each 3D model that is large enough on screen, with the shader program that is in
  /// use.
  void drawBlots(const Map& map, std::span<const VisibleProp> props, DrawCounts& counts);

 private:
  struct PropInstance {
    glm::vec3 fromEye;
    glm::vec4 form;
    OverlayColour tint;
  };

  struct InstanceBatch {
    std::vector<MeshBuffers> parts;
    GlBuffer instanceData;
    std::vector<PropInstance> instances;
  };

  void adopt(const Map& map);
  void bindTexture(const ModelTextureSettings& surface);
  static void drawPart(const ModelDetailLevel& level, std::size_t index, InstanceBatch& batch, DrawCounts& counts);

  const Theme* theme_ = nullptr;
  LoadedTheme loaded_;  ///< Keeps the theme that `theme_` points to alive, so that no other theme can get its address.
  /// For each model geometry, one batch of instances for each of its levels of detail.
  std::map<const ModelGeometry*, std::vector<InstanceBatch>> batches_;
  std::vector<std::vector<InstanceBatch>*> batchesOfModels_;
  /// For each of the theme's models, the geometric error and the triangle count of each level of detail.
  std::vector<std::vector<std::pair<float, int>>> levelsOfModels_;
  std::map<const Texture*, GlTexture> textures_;
  InstanceBatch blots_;
};

}  // namespace hexmap
