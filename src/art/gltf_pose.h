#pragma once

#include <map>
#include <optional>
#include <span>

#include "art/gltf_accessor.h"

namespace hexmap {

// Where the vertices of a glTF file are while no animation plays. All of this throws `GltfError`.

/// From a node's space to that of its parent.
glm::dmat4 localPoseOf(const tinygltf::Node& node);

/// The joint matrices of a file's skins. Each skin is worked out once.
class GltfSkins {
 public:
  /// `file` must outlive it.
  explicit GltfSkins(const tinygltf::Model& file);

  /// For each joint, the matrix that takes the vertices that are bound to it into the scene.
  const std::vector<glm::dmat4>& jointsOf(int skin);

 private:
  glm::dmat4 scenePoseOf(int node);

  const tinygltf::Model& file_;
  std::vector<int> parents_;  ///< -1 for a root.
  std::map<int, glm::dmat4> poses_;
  std::map<int, std::vector<glm::dmat4>> joints_;
};

/// How one node shows a mesh.
struct MeshPose {
  glm::dmat4 node{1};                    ///< From the node's space to the scene's.
  std::span<const glm::dmat4> joints;    ///< Empty without a skin.
  std::span<const double> shapeWeights;  ///< Of its morph targets, which Blender calls shape keys.
};

struct PosedVertex {
  glm::dvec3 position;
  std::optional<glm::dvec3> normal;
  bool mirrored = false;  ///< Its triangles are turned inside out.
};

/// The vertices of a primitive in the scene's space, with its morph targets and its skin applied.
class PosedVertices {
 public:
  /// `primitive` must have positions.
  PosedVertices(const tinygltf::Model& file, const tinygltf::Primitive& primitive, const MeshPose& pose);

  [[nodiscard]] PosedVertex at(std::size_t index) const;

 private:
  /// An attribute is the sum of these, each times its weight.
  using Terms = std::vector<std::pair<GltfAccessor, double>>;

  [[nodiscard]] glm::dmat4 matrixAt(std::size_t index) const;

  MeshPose pose_;
  Terms positions_;
  Terms normals_;
  std::vector<std::pair<GltfAccessor, GltfAccessor>> jointsAndWeights_;
};

}  // namespace hexmap
