#include "exchange/models/gltf_props.h"

#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>

#include "base/bytes.h"
#include "format/json_text.h"

namespace hexmap {
namespace {

constexpr std::size_t kPropsPerReport = 4096;

struct Pose {
  glm::vec3 translation;
  glm::vec4 rotation;
  glm::vec3 scale;
};

Pose poseOf(const Map& map, glm::vec2 origin, const Prop& prop) {
  const glm::mat3 form = formOf(prop, map.style.levelHeight()) / themeOf(map).models[prop.model].scale;
  const float halfTurn = std::atan2(-prop.axis.y, prop.axis.x) / 2;
  return {placeOf(map, origin, prop) * map.style.radius,
          {0, std::sin(halfTurn), 0, std::cos(halfTurn)},
          {glm::length(form[0]), form[1].y, glm::length(form[2])}};
}

}  // namespace

// Copies of one tint share a mesh, and all copies the geometry.
int GltfProps::meshOf(ModelId id, Colour tint) {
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
  std::vector<std::pair<std::string, int>> primitives;
  for (const auto& [geometry, summary] : own)
    primitives.emplace_back(
        geometry, resources_.material(summary, "shade_" + formatColour(multiplied(summary.factor, tint)).substr(1),
                                      parts[primitives.size()].finish, tint));
  return mesh->second = resources_.addMesh(model.name, primitives);
}

std::vector<int> GltfProps::addNodes(const PlacedProps& props, JsonList& nodes, const Progress& progress) {
  if (engine_.instanced) return addInstances(props, nodes, progress);
  std::vector<int> added;
  for (const auto& [origin, prop] : props) {
    if (added.size() % kPropsPerReport == 0) report(progress, added.size(), props.size());
    const auto [translation, rotation, scale] = poseOf(map_, origin, prop);
    const auto [col, row] = cellOf(map_, origin, prop);
    const std::string& model = themeOf(map_).models[prop.model].name;
    // Some engines keep only the name.
    const std::string name = engine_.chosen() ? fmt::format("{}_{}_{}_{}", model, col, row, added.size())
                                              : fmt::format("{}_{}", model, added.size());
    added.push_back(nodes.add(R"({{"name":{},"mesh":{},"translation":{},"rotation":[0,{},0,{}],"scale":{}{}}})",
                              jsonString(name), meshOf(prop.model, prop.tint), vectorJson(translation), rotation.y,
                              rotation.w, vectorJson(scale),
                              engine_.chosen() ? fmt::format(R"(,"extras":{{"cell":[{},{}]}})", col, row) : ""));
  }
  return added;
}

std::vector<int> GltfProps::addInstances(const PlacedProps& props, JsonList& nodes, const Progress& progress) {
  // Few enough calls for an ordinary map, and parts to leave out of a view of a large one.
  constexpr int kBlockSide = 128;
  constexpr std::array kForms{
      R"("componentType":5126,"type":"VEC3")", R"("componentType":5122,"normalized":true,"type":"VEC4")",
      R"("componentType":5126,"type":"VEC3")", R"("componentType":5121,"normalized":true,"type":"VEC3")"};
  struct Crowd {
    int mesh = 0;
    std::array<std::string, 4> lists;
    std::vector<int> cells;
  };
  std::map<std::pair<Offset, ModelId>, Crowd> groups;
  for (std::size_t done = 0; const auto& [origin, prop] : props) {
    if (++done % kPropsPerReport == 0) report(progress, done, props.size());
    const Offset cell = cellOf(map_, origin, prop);
    Crowd& copies = groups[{{cell.col / kBlockSide, cell.row / kBlockSide}, prop.model}];
    copies.mesh = meshOf(prop.model, Prop().tint);
    copies.cells.insert(copies.cells.end(), {cell.col, cell.row});
    const Pose pose = poseOf(map_, origin, prop);
    appendBytes(copies.lists[0], pose.translation);
    appendBytes(copies.lists[1], glm::i16vec4(glm::round(pose.rotation * 32767.0F)));
    appendBytes(copies.lists[2], pose.scale);
    appendBytes(copies.lists[3],
                glm::u8vec3(glm::round(
                    255.0F * glm::convertSRGBToLinear(glm::vec3(prop.tint.r, prop.tint.g, prop.tint.b) / 255.0F))));
  }
  std::vector<int> added;
  for (const auto& [key, copies] : groups) {
    std::array<int, 4> lists{};
    for (std::size_t i = 0; i < lists.size(); ++i)
      lists[i] = resources_.addList(copies.lists[i], copies.cells.size() / 2, kForms[i]);
    added.push_back(nodes.add(
        R"({{"name":{},"mesh":{},"extensions":{{"EXT_mesh_gpu_instancing":{{"attributes":{{"TRANSLATION":{},"ROTATION":{},"SCALE":{},"_COLOR_0":{}}}}}}},"extras":{{"cells":[{}]}}}})",
        jsonString(fmt::format("{}_{}_{}", themeOf(map_).models[key.second].name, key.first.col, key.first.row)),
        copies.mesh, lists[0], lists[1], lists[2], lists[3], fmt::join(copies.cells, ",")));
  }
  return added;
}

}  // namespace hexmap
