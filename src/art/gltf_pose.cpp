#include "art/gltf_pose.h"

#include <ranges>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace hexmap {

glm::dmat4 localPoseOf(const tinygltf::Node& node) {
  if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
  glm::dmat4 pose(1);
  if (node.translation.size() == 3) pose = glm::translate(pose, glm::make_vec3(node.translation.data()));
  if (const std::vector<double>& q = node.rotation; q.size() == 4)
    pose *= glm::mat4_cast(glm::normalize(glm::dquat(q[3], q[0], q[1], q[2])));
  return node.scale.size() == 3 ? glm::scale(pose, glm::make_vec3(node.scale.data())) : pose;
}

GltfSkins::GltfSkins(const tinygltf::Model& file) : file_(file), parents_(file.nodes.size(), -1) {
  for (int parent = 0; parent < std::ssize(file.nodes); ++parent) {
    for (const int child : file.nodes[parent].children) {
      if (child >= 0 && child < std::ssize(parents_)) parents_[child] = parent;
    }
  }
}

glm::dmat4 GltfSkins::scenePoseOf(int node) {
  std::vector<int> unknown{node};
  for (int above = itemOf(parents_, node, "node"); above >= 0 && !poses_.contains(above); above = parents_[above]) {
    if (unknown.size() > parents_.size()) throw GltfError(fmt::format("node {} is its own ancestor", above));
    unknown.push_back(above);
  }
  for (const int each : unknown | std::views::reverse)
    poses_[each] = (parents_[each] < 0 ? glm::dmat4(1) : poses_.at(parents_[each])) * localPoseOf(file_.nodes[each]);
  return poses_.at(node);
}

const std::vector<glm::dmat4>& GltfSkins::jointsOf(int skin) {
  if (const auto known = joints_.find(skin); known != joints_.end()) return known->second;
  const tinygltf::Skin& rig = itemOf(file_.skins, skin, "skin");
  std::vector<glm::dmat4> joints(rig.joints.size());
  std::ranges::transform(rig.joints, joints.begin(), [&](int node) { return scenePoseOf(node); });
  if (rig.inverseBindMatrices >= 0) {
    const GltfAccessor binds(file_, rig.inverseBindMatrices, GltfAccessor::ElementType::kMatrices);
    if (binds.size() < joints.size()) throw GltfError(fmt::format("skin {} has fewer matrices than joints", skin));
    for (std::size_t i = 0; i < joints.size(); ++i)
      joints[i] *= glm::dmat4(binds.at(i, 0), binds.at(i, 1), binds.at(i, 2), binds.at(i, 3));
  }
  return joints_[skin] = std::move(joints);
}

PosedVertices::PosedVertices(const tinygltf::Model& file, const tinygltf::Primitive& primitive, const MeshPose& pose)
    : pose_(pose) {
  // Posing a glTF mesh applies every morph target and joint set to every vertex, so these limits bound the loading
  // time.
  constexpr std::size_t kMostShapes = 256;
  constexpr int kMostJointSets = 8;
  const std::map<std::string, int>& attributes = primitive.attributes;
  const auto termsOf = [&](const std::string& name) {
    WeightedAccessors terms;
    if (!attributes.contains(name)) return terms;
    terms.emplace_back(GltfAccessor(file, attributes.at(name)), 1);
    for (std::size_t i = 0; i < std::min(primitive.targets.size(), pose.shapeWeights.size()); ++i) {
      if (pose.shapeWeights[i] == 0 || !primitive.targets[i].contains(name)) continue;
      if (terms.size() > kMostShapes) throw GltfError(fmt::format("a mesh blends over {} shapes", kMostShapes));
      terms.emplace_back(GltfAccessor(file, primitive.targets[i].at(name)), pose.shapeWeights[i]);
    }
    return terms;
  };
  positions_ = termsOf("POSITION");
  normals_ = termsOf("NORMAL");
  for (int set = 0; set < kMostJointSets && !pose.joints.empty(); ++set) {
    const auto joints = attributes.find(fmt::format("JOINTS_{}", set));
    const auto weights = attributes.find(fmt::format("WEIGHTS_{}", set));
    if (joints != attributes.end() && weights != attributes.end())
      jointsAndWeights_.emplace_back(GltfAccessor(file, joints->second), GltfAccessor(file, weights->second));
  }
}

// In glTF, a skinned vertex is transformed only by its joints, and ignores the transform of its mesh's node.
glm::dmat4 PosedVertices::matrixAt(std::size_t index) const {
  glm::dmat4 sum(0);
  double total = 0;
  for (const auto& [jointList, weightList] : jointsAndWeights_) {
    const glm::dvec4 joints = jointList.at(index);
    const glm::dvec4 weights = weightList.at(index);
    for (int i = 0; i < 4; ++i) {
      if (weights[i] <= 0 || joints[i] < 0 || joints[i] >= static_cast<double>(pose_.joints.size())) continue;
      sum += pose_.joints[static_cast<std::size_t>(joints[i])] * weights[i];
      total += weights[i];
    }
  }
  return total > 0 ? sum / total : pose_.node;
}

PosedVertex PosedVertices::at(std::size_t index) const {
  const auto sumOf = [index](const WeightedAccessors& terms) {
    glm::dvec3 sum(0);
    for (const auto& [values, weight] : terms) sum += glm::dvec3(values.at(index)) * weight;
    return sum;
  };
  const glm::dmat4 matrix = matrixAt(index);
  const glm::dmat3 linear(matrix);
  PosedVertex vertex{matrix * glm::dvec4(sumOf(positions_), 1), std::nullopt, glm::determinant(linear) < 0};
  if (!normals_.empty()) vertex.normal = glm::normalize(glm::transpose(glm::inverse(linear)) * sumOf(normals_));
  return vertex;
}

}  // namespace hexmap
