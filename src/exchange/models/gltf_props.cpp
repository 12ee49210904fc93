#include "exchange/models/gltf_props.h"

#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>

#include "base/bytes.h"

namespace hexmap {
namespace {

constexpr std::size_t kPropsPerReport = 4096;

struct PropTransform {
  glm::vec3 translation;
  glm::vec4 rotation;
  glm::vec3 scale;
};

PropTransform poseOf(const Map& map, glm::vec2 origin, const Prop& prop) {
  const glm::mat3 form = formOf(prop, map.style.levelHeight()) / themeOf(map).models[prop.model].scale;
  const float halfTurn = std::atan2(-prop.axis.y, prop.axis.x) / 2;
  return {placeOf(map, origin, prop) * map.style.radius,
          {0, std::sin(halfTurn), 0, std::cos(halfTurn)},
          {glm::length(form[0]), form[1].y, glm::length(form[2])}};
}

}  // namespace

// Copies of a model with the same tint share a glTF mesh. Its meshes for different tints share their vertex data.
int GltfPropWriter::meshOf(ModelId id, Colour tint) {
  const auto [mesh, added] = meshes_.try_emplace({id, vertexColour(tint)});
  if (!added) return mesh->second;
  const Model& model = themeOf(map_).models[id];
  const std::vector<ModelPart>& parts = model.geometry->levels.front().parts;
  auto& own = ofModels_[id];
  for (const ModelPart& part : std::span(parts).subspan(own.size())) {
    const GltfPrimitive& primitive =
        geometries_.emplace_back(part, model.scale * static_cast<float>(map_.style.radius), engine_.atlas);
    own.emplace_back(resources_.addGeometry(primitive), primitive.summary());
  }
  std::vector<std::pair<Json, int>> primitives;
  for (const auto& [geometry, summary] : own)
    primitives.emplace_back(
        geometry, resources_.material(summary, "shade_" + formatColour(multiplied(summary.factor, tint)).substr(1),
                                      parts[primitives.size()].surface, tint));
  return mesh->second = resources_.addMesh(model.name, primitives);
}

std::vector<int> GltfPropWriter::addNodes(const PlacedProps& props, GltfArray& nodes, const Progress& progress) {
  if (engine_.instanced) return addInstances(props, nodes, progress);
  std::vector<int> added;
  // One JSON object is reused for the glTF nodes of up to a million props, since those nodes all have the same members.
  Json node;
  for (const auto& [origin, prop] : props) {
    if (added.size() % kPropsPerReport == 0) report(progress, added.size(), props.size());
    const auto [translation, rotation, scale] = poseOf(map_, origin, prop);
    const auto [col, row] = cellOf(map_, origin, prop);
    const std::string& model = themeOf(map_).models[prop.model].name;
    // A prop's node name includes its cell, because some game engines drop a glTF node's "extras".
    node["name"] = engine_.chosen() ? fmt::format("{}_{}_{}_{}", model, col, row, added.size())
                                    : fmt::format("{}_{}", model, added.size());
    node["mesh"] = meshOf(prop.model, prop.tint);
    node["translation"] = jsonOfFloats(translation);
    node["rotation"] = jsonOfFloats(rotation);
    node["scale"] = jsonOfFloats(scale);
    if (engine_.chosen()) {
      Json& cell = node["extras"]["cell"];
      cell[0] = col;
      cell[1] = row;
    }
    added.push_back(nodes.add(node));
  }
  return added;
}

std::vector<int> GltfPropWriter::addInstances(const PlacedProps& props, GltfArray& nodes, const Progress& progress) {
  // Props are instanced in square blocks with this many cells a side. That needs few draw calls on an ordinary map, and
  // still lets a game engine cull most of a large one.
  constexpr int kBlockSide = 128;
  /// The copies of one model in one block of cells, with the bytes of each instance attribute.
  struct ModelInstances {
    int mesh = 0;
    std::string translations;
    std::string rotations;
    std::string scales;
    std::string colours;
    std::vector<int> cells;  ///< The column and the row of the cell that each model instance stands on.
  };
  std::map<std::pair<Offset, ModelId>, ModelInstances> groups;
  for (std::size_t done = 0; const auto& [origin, prop] : props) {
    if (++done % kPropsPerReport == 0) report(progress, done, props.size());
    const Offset cell = cellOf(map_, origin, prop);
    ModelInstances& copies = groups[{{cell.col / kBlockSide, cell.row / kBlockSide}, prop.model}];
    copies.mesh = meshOf(prop.model, Prop().tint);
    copies.cells.insert(copies.cells.end(), {cell.col, cell.row});
    const PropTransform pose = poseOf(map_, origin, prop);
    appendBytes(copies.translations, pose.translation);
    appendBytes(copies.rotations, glm::i16vec4(glm::round(pose.rotation * 32767.0F)));
    appendBytes(copies.scales, pose.scale);
    appendBytes(copies.colours,
                glm::u8vec3(glm::round(
                    255.0F * glm::convertSRGBToLinear(glm::vec3(prop.tint.r, prop.tint.g, prop.tint.b) / 255.0F))));
  }
  std::vector<int> added;
  for (const auto& [key, copies] : groups) {
    const std::size_t count = copies.cells.size() / 2;
    Json node{{"name", fmt::format("{}_{}_{}", themeOf(map_).models[key.second].name, key.first.col, key.first.row)},
              {"mesh", copies.mesh}};
    node["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
        {"TRANSLATION", resources_.addValues(copies.translations, count, {GltfComponentCode::kFloat, 3})},
        {"ROTATION", resources_.addValues(copies.rotations, count, {GltfComponentCode::kShort, 4, true})},
        {"SCALE", resources_.addValues(copies.scales, count, {GltfComponentCode::kFloat, 3})},
        {"_COLOR_0", resources_.addValues(copies.colours, count, {GltfComponentCode::kUnsignedByte, 3, true})}};
    node["extras"]["cells"] = copies.cells;
    added.push_back(nodes.add(node));
  }
  return added;
}

}  // namespace hexmap
