#include "render/prop_buffers.h"

#include "render/tile_buffers.h"

namespace hexmap {

void PropBuffers::draw(const Scene& scene, const PlacedTiles& tiles,
                       const std::function<std::optional<bool>(glm::dvec3)>& detailFor, DrawCounts& counts) {
  const glm::dvec3 scale = meshScale(scene.map);
  for (const PlacedTile& tile : tiles) {
    const glm::dvec3 origin(originOf(scene.map, tile).x, 0, originOf(scene.map, tile).y);
    for (const Prop& prop : tile.mesh->scenery.props) {
      const glm::dvec3 place = (origin + glm::dvec3(prop.position)) * scale;
      if (const std::optional<bool> detailed = detailFor(place)) {
        batches_[(2 * static_cast<std::size_t>(prop.model)) + (*detailed ? 1 : 0)].instances.push_back(
            {place - scene.view.eye, {prop.axis, prop.size, prop.shade}});
      }
    }
  }
  for (std::size_t i = 0; i < batches_.size(); ++i) {
    Batch& batch = batches_[i];
    if (batch.instances.empty()) continue;
    const Mesh& model = meshOf(static_cast<Model>(i / 2), i % 2 == 1);
    glBindVertexArray(batch.array.name());
    if (!std::exchange(batch.uploaded, true)) uploadMesh(model, batch.model);
    glBindBuffer(GL_ARRAY_BUFFER, batch.instanceData.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(batch.instances.size() * sizeof(Instance)),
                 batch.instances.data(), GL_STREAM_DRAW);
    for (const GLuint attribute : {2U, 3U}) {
      glEnableVertexAttribArray(attribute);
      glVertexAttribPointer(attribute, attribute == 2 ? 3 : 4, GL_FLOAT, GL_FALSE, sizeof(Instance),
                            bufferOffset(attribute == 2 ? 0 : sizeof(glm::vec3)));
      glVertexAttribDivisor(attribute, 1);
    }
    const auto indices = static_cast<int>(model.indices.size());
    const auto copies = static_cast<int>(batch.instances.size());
    glDrawElementsInstanced(GL_TRIANGLES, indices, GL_UNSIGNED_SHORT, indexOffset(model, 0), copies);
    counts.add(indices / 3 * copies);
    batch.instances.clear();
  }
}

}  // namespace hexmap
