#pragma once

#include <map>
#include <optional>
#include <span>

#include "art/gltf_accessor.h"

namespace hexmap {

// This file works out where the vertices of a glTF file are while no animation plays. Its functions throw `GltfError`.

/// Returns the matrix from a node's space to its parent's space.
glm::dmat4 localPoseOf(const tinygltf::Node& node);

/// The joint matrices of a file's skins. Each skin is worked out once.
class GltfSkins {
 public:
  /// `file` must outlive this object.
  explicit GltfSkins(const tinygltf::Model& file);

  /// Returns, for each joint of a skin, the matrix that takes the joint's vertices into the scene's space.
  const std::vector<glm::dmat4>& jointsOf(int skin);

 private:
  glm::dmat4 scenePoseOf(int node);

  const tinygltf::Model& file_;
  std::vector<int> parents_;  ///< Each node's parent, or -1 for a root.
  std::map<int, glm::dmat4> poses_;
  std::map<int, std::vector<glm::dmat4>> joints_;
};

/// The transform, the joints and the morph weights with which one glTF node shows a mesh.
struct MeshPose {
  glm::dmat4 node{1};                    ///< The matrix from the node's space to the scene's.
  std::span<const glm::dmat4> joints;    ///< The joint matrices. A mesh without a skin has none.
  std::span<const double> shapeWeights;  ///< The weights of the morph targets, which Blender calls shape keys.
};

struct PosedVertex {
  glm::dvec3 position;
  std::optional<glm::dvec3> normal;
  bool mirrored = false;  ///< The pose mirrors the vertex, so its triangles are turned inside out.
};

/// The vertices of a primitive in the scene's space, with its morph targets and its skin applied.
class PosedVertices {
 public:
  /// `primitive` must have positions.
  PosedVertices(const tinygltf::Model& file, const tinygltf::Primitive& primitive, const MeshPose& pose);

  [[nodiscard]] PosedVertex at(std::size_t index) const;

 private:
  /// The base values and the morph targets of one attribute, with their weights. The attribute is their weighted sum.
  using WeightedAccessors = std::vector<std::pair<GltfAccessor, double>>;

  [[nodiscard]] glm::dmat4 matrixAt(std::size_t index) const;

  MeshPose pose_;
  WeightedAccessors positions_;
  WeightedAccessors normals_;
  std::vector<std::pair<GltfAccessor, GltfAccessor>> jointsAndWeights_;
};

}  // namespace hexmap
