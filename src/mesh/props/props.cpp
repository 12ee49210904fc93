#include "mesh/props/props.h"

#include "mesh/landscape/roads.h"

namespace hexmap {

Prop propBetween(const Patch& patch, Model model, glm::vec3 from, glm::vec3 to) {
  const glm::vec2 unit(latticeUnit(patch.map().grid.layout()));
  return {.position = (from + to) / 2.0F, .axis = glm::vec2(to.x - from.x, to.z - from.z) * unit, .model = model};
}

void addRoadBridges(const Patch& patch, Props& props) {
  patch.forEachSite([&](const Site& site) {
    if (site.rivers == 0 || site.cell.roads == 0 || site.cell.water > 0 || site.fog) return;
    const std::vector<RoadBank> banks = roadBanks(patch, site);
    const auto landing = [&](const RoadBank& bank) { return site.polar((bank.first + bank.last) / 2, 0.72F).position; };
    for (std::size_t i = 1; i < banks.size(); ++i) {
      Prop& bridge = props.emplace_back(propBetween(patch, Model::kBridge, landing(banks[i - 1]), landing(banks[i])));
      bridge.size = static_cast<float>(patch.map().style.solidFactor / Style().solidFactor);
    }
  });
}

std::vector<Mesh> bakeProps(const Map& map, glm::vec2 origin, const Props& props) {
  constexpr std::size_t kFull = 60'000;
  const glm::vec3 scale(meshScale(map));
  std::vector<Mesh> meshes;
  for (const Prop& prop : props) {
    if (meshes.empty() || meshes.back().vertices.size() > kFull) meshes.push_back({origin});
    Mesh& mesh = meshes.back();
    const Mesh& model = meshOf(prop.model, true);
    for (const Index index : model.indices) mesh.indices.push_back(static_cast<Index>(mesh.vertices.size() + index));
    const glm::vec2 depth = glm::normalize(glm::vec2(-prop.axis.y, prop.axis.x)) * prop.size;
    for (const Vertex& vertex : model.vertices) {
      const glm::vec3 p = vertex.position;
      const glm::vec2 aside = (prop.axis * p.x) + (depth * p.z);
      const glm::vec3 shift(aside.x / scale.x, p.y < 0 ? p.y : p.y * prop.size / scale.y, aside.y / scale.z);
      mesh.vertices.push_back(
          {prop.position + shift, blend(vertexColour({}), vertex.colour, static_cast<unsigned>(prop.shade * 256))});
    }
  }
  return meshes;
}

}  // namespace hexmap
