#pragma once

#include "render/gl_object.h"
#include "render/program.h"
#include "scene/scene.h"

namespace hexmap {

/// A prop that is in view, with its position and its size on screen.
struct VisibleProp {
  const Prop* prop;
  glm::vec3 fromEye;  ///< The prop's position relative to the eye, in radii.
  float growth;       ///< A scale factor, which shrinks the prop toward the horizon.
  float pixels;       ///< The pixels on screen that one radius takes at the prop's position.
};

/// Draws props by instancing, with one call for each part of each model's level of detail, however many tiles the props
/// are in.
class PropBuffers {
 public:
  /// Draws each prop at the simplest level of detail whose error is at most `tolerance` pixels, or more if that is
  /// needed to stay within `budget` triangles. `use` must activate a shader program with the given features.
  void draw(const Map& map, std::span<const VisibleProp> props, double tolerance, double budget,
            const std::function<const ShaderProgram&(DrawFeature)>& use, DrawCounts& counts);

  /// Draws a dark contact shadow under each prop that is large enough on screen, with the shader program that is in
  /// use.
  void drawBlots(const Map& map, std::span<const VisibleProp> props, DrawCounts& counts);

 private:
  struct PropInstance {
    glm::vec3 fromEye;
    glm::vec4 form;
    Tint tint;
  };

  struct InstanceBatch {
    std::vector<MeshBuffers> parts;
    GlBuffer instanceData;
    std::vector<PropInstance> instances;
  };

  void adopt(const Map& map);
  void bindTexture(const SurfaceSettings& surface);
  static void drawPart(const ModelDetailLevel& level, std::size_t index, InstanceBatch& batch, DrawCounts& counts);

  const Theme* theme_ = nullptr;
  LoadedTheme loaded_;  ///< Keeps the theme alive, so that no other theme can get its address.
  /// Each geometry has a batch for each of its levels of detail.
  std::map<const ModelGeometry*, std::vector<InstanceBatch>> batches_;
  std::vector<std::vector<InstanceBatch>*> batchesOfModels_;
  /// For each model, the error and the triangle count of each level of detail.
  std::vector<std::vector<std::pair<float, int>>> levelsOfModels_;
  std::map<const Texture*, GlTexture> textures_;
  InstanceBatch blots_;
};

}  // namespace hexmap
