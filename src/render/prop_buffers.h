#pragma once

#include "render/gl_object.h"
#include "scene/scene.h"

namespace hexmap {

/// Draws props with one call for each model, however many tiles they are in.
class PropBuffers {
 public:
  /// Draws the props of `tiles` with the program that is in use. `detailFor` is given each one's place, in radii, and
  /// says whether to draw it in detail, simply, or not at all.
  void draw(const Scene& scene, const PlacedTiles& tiles,
            const std::function<std::optional<bool>(glm::dvec3)>& detailFor, DrawCounts& counts);

 private:
  struct Instance {
    glm::vec3 fromEye;
    glm::vec4 form;
  };

  struct Batch {
    GlVertexArray array;
    GlBuffer model;
    GlBuffer instanceData;
    bool uploaded = false;
    std::vector<Instance> instances;
  };

  std::array<Batch, 2 * kModelNames.size()> batches_;
};

}  // namespace hexmap
