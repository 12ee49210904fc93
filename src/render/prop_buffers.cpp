#include "render/prop_buffers.h"

#include <numeric>
#include <tuple>

#include "render/gl_limits.h"

namespace hexmap {
namespace {

struct VertexAttributeLayout {
  GLint count;
  GLenum type;
  std::size_t offset;
};

/// Sets up vertex attributes in the bound buffer, at consecutive locations from `first`.
void pointAt(GLuint first, std::initializer_list<VertexAttributeLayout> attributes, GLsizei stride, GLuint divisor) {
  for (const auto& [count, type, offset] : attributes) {
    glEnableVertexAttribArray(first);
    glVertexAttribPointer(first, count, type, GL_TRUE, stride, bufferOffset(offset));
    glVertexAttribDivisor(first++, divisor);
  }
}

ShaderFeature featureOf(const ModelTextureSettings& surface) {
  if (!surface.texture) return ShaderFeature::kNone;
  return surface.cutoff > 0 ? ShaderFeature::kCutOut : ShaderFeature::kTextured;
}

}  // namespace

void PropBuffers::adopt(const Map& map) {
  if (std::exchange(theme_, &themeOf(map)) == &themeOf(map)) return;
  loaded_ = map.loaded;
  batches_.clear();
  batchesOfModels_.clear();
  levelsOfModels_.clear();
  textures_.clear();
  for (const Model& model : theme_->models) {
    batchesOfModels_.push_back(&batches_[model.geometry.get()]);
    auto& levels = levelsOfModels_.emplace_back();
    for (const ModelDetailLevel& level : model.geometry->levels) levels.emplace_back(level.error, level.triangles());
  }
}

void PropBuffers::bindTexture(const ModelTextureSettings& surface) {
  constexpr std::array<GLint, 3> kWraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
  const auto [entry, added] = textures_.try_emplace(surface.texture.get());
  glBindTexture(GL_TEXTURE_2D, entry->second.name());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, surface.pixelated ? GL_NEAREST : GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, kWraps[static_cast<std::size_t>(surface.wrap[0])]);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, kWraps[static_cast<std::size_t>(surface.wrap[1])]);
  if (!added) return;
  uploadPicture(surface.texture->picture);
  glGenerateMipmap(GL_TEXTURE_2D);
}

void PropBuffers::drawPart(const ModelDetailLevel& level, std::size_t index, InstanceBatch& batch, DrawCounts& counts) {
  for (const ModelPart& part : std::span(level.parts).subspan(batch.parts.size())) {
    batch.parts.emplace_back().fill(part);
    pointAt(0,
            {{3, GL_FLOAT, offsetof(ModelVertex, position)},
             {4, GL_UNSIGNED_BYTE, offsetof(ModelVertex, colour)},
             {3, GL_BYTE, offsetof(ModelVertex, normal)},
             {2, GL_FLOAT, offsetof(ModelVertex, place)}},
            sizeof(ModelVertex), 0);
    glBindBuffer(GL_ARRAY_BUFFER, batch.instanceData.name());
    pointAt(4,
            {{3, GL_FLOAT, offsetof(PropInstance, fromEye)},
             {4, GL_FLOAT, offsetof(PropInstance, form)},
             {4, GL_UNSIGNED_BYTE, offsetof(PropInstance, tint)}},
            sizeof(PropInstance), 1);
  }
  glBindBuffer(GL_ARRAY_BUFFER, batch.instanceData.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(batch.instances).size_bytes()),
               batch.instances.data(), GL_STREAM_DRAW);
  const ModelPart& part = level.parts[index];
  const auto indices = static_cast<int>(part.indices.size());
  const auto copies = static_cast<int>(batch.instances.size());
  glBindVertexArray(batch.parts[index].array.name());
  glDrawElementsInstanced(GL_TRIANGLES, indices, GL_UNSIGNED_INT, nullptr, copies);
  counts.add(indices / 3 * copies);
}

void PropBuffers::draw(const Map& map, std::span<const VisibleProp> props, double tolerance, double budget,
                       const std::function<const ShaderProgram&(ShaderFeature)>& use, DrawCounts& counts) {
  constexpr double kLoosest = 50;
  adopt(map);
  const auto levelOf = [&](const VisibleProp& seen) {
    const auto& levels = levelsOfModels_[seen.prop->model];
    const double allowed = tolerance / (seen.pixels * seen.growth * seen.prop->depth);
    std::size_t level = levels.size() - 1;
    while (level > 0 && levels[level].first > allowed) --level;
    return level;
  };
  const auto trianglesOf = [&](const VisibleProp& seen) {
    return 1.0 * levelsOfModels_[seen.prop->model][levelOf(seen)].second;
  };
  while (tolerance < kLoosest &&
         std::transform_reduce(props.begin(), props.end(), 0.0, std::plus(), trianglesOf) > budget)
    tolerance *= 1.5;

  const auto levelHeight = static_cast<float>(map.style.levelHeight());
  for (const VisibleProp& seen : props) {
    const Prop& prop = *seen.prop;
    std::vector<InstanceBatch>& batches = *batchesOfModels_[prop.model];
    batches.resize(levelsOfModels_[prop.model].size());
    batches[levelOf(seen)].instances.push_back(
        {seen.fromEye,
         glm::vec4(prop.axis, prop.depth, prop.height * (prop.inLevels ? levelHeight : 1)) * seen.growth,
         {prop.tint, static_cast<std::uint8_t>(255 - (prop.model == theme_->footing ? 255 : 0) -
                                               (prop.model == theme_->spray ? 127 : 0))}});
  }
  // Draw calls are grouped by shader program, since every switch to a program sets all of its uniforms again.
  std::map<ShaderFeature, std::vector<std::tuple<const ModelDetailLevel*, std::size_t, InstanceBatch*>>> calls;
  for (auto& [geometry, batches] : batches_) {
    for (std::size_t level = 0; level < batches.size(); ++level) {
      const std::vector<ModelPart>& parts = geometry->levels[level].parts;
      for (std::size_t part = 0; part < parts.size() && !batches[level].instances.empty(); ++part)
        calls[featureOf(parts[part].surface)].emplace_back(&geometry->levels[level], part, &batches[level]);
    }
  }
  for (const auto& [features, list] : calls) {
    const ShaderProgram& program = use(features);
    for (const auto& [level, part, batch] : list) {
      const ModelTextureSettings& surface = level->parts[part].surface;
      if (surface.texture) bindTexture(surface);
      program.set("cutoff", surface.cutoff);
      program.set("twoSided", surface.twoSided ? 1 : 0);
      (surface.twoSided ? glDisable : glEnable)(GL_CULL_FACE);
      drawPart(*level, part, *batch, counts);
    }
  }
  glEnable(GL_CULL_FACE);
  for (auto& [geometry, batches] : batches_) {
    for (InstanceBatch& batch : batches) batch.instances.clear();
  }
}

void PropBuffers::drawBlots(const Map& map, std::span<const VisibleProp> props, DrawCounts& counts) {
  constexpr float kLeastPixels = 5;
  constexpr float kSpread = 0.72F;
  static const ModelDetailLevel kSquare = [] {
    ModelPart part{.indices = {0, 1, 2, 0, 2, 3}};
    for (const glm::vec2 corner : {glm::vec2(-1, 1), {1, 1}, {1, -1}, {-1, -1}})
      part.vertices.push_back({.position = {corner.x, 0.02F, corner.y}, .place = corner});
    return ModelDetailLevel{{part}};
  }();
  const Theme& theme = themeOf(map);
  blots_.instances.clear();
  for (const VisibleProp& seen : props) {
    const Prop& prop = *seen.prop;
    const Model& model = theme.models[prop.model];
    const glm::vec3 half = (model.geometry->max - model.geometry->min) * (kSpread * seen.growth);
    if (model.stretch || prop.inLevels || half.x * prop.depth * seen.pixels < kLeastPixels) continue;
    blots_.instances.push_back({seen.fromEye, {prop.axis * half.x, prop.depth * half.z, 1}});
  }
  if (!blots_.instances.empty()) drawPart(kSquare, 0, blots_, counts);
}

}  // namespace hexmap
