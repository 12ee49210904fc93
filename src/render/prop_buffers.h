#pragma once

#include "render/gl_object.h"
#include "render/program.h"
#include "scene/scene.h"

namespace hexmap {

/// A prop that is to be drawn.
struct SeenProp {
  const Prop* prop;
  glm::vec3 fromEye;  ///< In radii.
  float growth;       ///< Less than 1 toward the horizon.
  float pixels;       ///< For a radius, there.
};

/// Draws props with one call for each part of each level of each model, however many tiles they are in.
class PropBuffers {
 public:
  /// Each gets the simplest level that strays by at most `tolerance` pixels, or by more if that is needed to keep to
  /// `budget` triangles. `use` must put a program with those features in use.
  void draw(const Map& map, std::span<const SeenProp> props, double tolerance, double budget,
            const std::function<const Program&(DrawFeature)>& use, DrawCounts& counts);

  /// The dark patches under those that are large enough on screen, with the program that is in use.
  void drawBlots(const Map& map, std::span<const SeenProp> props, DrawCounts& counts);

 private:
  struct Instance {
    glm::vec3 fromEye;
    glm::vec4 form;
    Tint tint;
  };

  struct Batch {
    std::vector<MeshBuffers> parts;
    GlBuffer instanceData;
    std::vector<Instance> instances;
  };

  void adopt(const Map& map);
  void bindTexture(const Finish& finish);
  static void drawPart(const ModelLevel& level, std::size_t index, Batch& batch, DrawCounts& counts);

  const Theme* theme_ = nullptr;
  LoadedTheme loaded_;                                     ///< Keeps it alive, so that no other gets its address.
  std::map<const Geometry*, std::vector<Batch>> batches_;  ///< One for each level.
  std::vector<std::vector<Batch>*> batchesOfModels_;
  std::vector<std::vector<std::pair<float, int>>> levelsOfModels_;  ///< The error and the triangles of each.
  std::map<const Texture*, GlTexture> textures_;
  Batch blots_;
};

}  // namespace hexmap
