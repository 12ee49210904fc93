#pragma once

#include <map>
#include <optional>
#include <span>

#include "art/gltf_accessor.h"

namespace hexmap {

// This file works out where the vertices of a glTF file are while no animation plays. Its functions throw `GltfError`.

/// Returns the matrix from a glTF node's local space to its parent's space.
glm::dmat4 localPoseOf(const tinygltf::Node& node);

/// Computes and caches the joint matrices of each skin in a glTF file.
class GltfSkins {
 public:
  /// `file` must outlive this object.
  explicit GltfSkins(const tinygltf::Model& file);

  /// Returns the skinning matrix of each joint of a glTF skin, which transforms bound vertices into scene space.
  const std::vector<glm::dmat4>& jointsOf(int skin);

 private:
  glm::dmat4 scenePoseOf(int node);

  const tinygltf::Model& file_;
  std::vector<int> parents_;  ///< The index of each glTF node's parent, or -1 for a root.
  std::map<int, glm::dmat4> poses_;
  std::map<int, std::vector<glm::dmat4>> joints_;
};

/// The transform, the joints and the morph weights with which one glTF node shows a mesh.
struct MeshPose {
  glm::dmat4 node{1};                    ///< The matrix from the glTF node's local space to scene space.
  std::span<const glm::dmat4> joints;    ///< The skinning matrices. A mesh without a skin has none.
  std::span<const double> shapeWeights;  ///< The weights of the morph targets, which Blender calls shape keys.
};

struct PosedVertex {
  glm::dvec3 position;
  std::optional<glm::dvec3> normal;
  bool mirrored = false;  ///< The vertex's transform is a reflection, which reverses its triangles' winding.
};

/// The vertices of a glTF primitive in scene space, with its morph targets and its skin applied.
class PosedVertices {
 public:
  /// The glTF `primitive` must have a POSITION attribute.
  PosedVertices(const tinygltf::Model& file, const tinygltf::Primitive& primitive, const MeshPose& pose);

  [[nodiscard]] PosedVertex at(std::size_t index) const;

 private:
  /// The base values and the morph targets of one glTF vertex attribute, with their weights. The attribute is their
  /// weighted sum.
  using WeightedAccessors = std::vector<std::pair<GltfAccessor, double>>;

  [[nodiscard]] glm::dmat4 matrixAt(std::size_t index) const;

  MeshPose pose_;
  WeightedAccessors positions_;
  WeightedAccessors normals_;
  std::vector<std::pair<GltfAccessor, GltfAccessor>> jointsAndWeights_;
};

}  // namespace hexmap
