#include "mesh/props/props.h"

#include <glm/gtc/matrix_transform.hpp>

#include "mesh/space.h"

namespace hexmap {
namespace {

float scaleOf(const Model& model, float size) {
  return model.scale * std::min({size, kHighestProp / std::max(model.top(), kSmallestModelSide),
                                 kWidestProp / std::max(model.reach(), kSmallestModelSide)});
}

void bakePart(const ModelPart& part, const Prop& prop, const glm::mat3& form, glm::vec2 origin,
              std::vector<Mesh>& meshes) {
  // For each vertex of the model's part, this holds which output mesh has a copy (counting from 1), and the copy's
  // index.
  std::vector<std::pair<std::size_t, VertexIndex>> copies(part.vertices.size());
  for (std::size_t first = 0; first < part.indices.size(); first += 3) {
    if (meshes.empty() || meshes.back().vertices.size() > kNearlyFullMesh) meshes.push_back({origin});
    Mesh& mesh = meshes.back();
    for (const std::uint32_t index : std::span(&part.indices[first], 3)) {
      if (copies[index].first != meshes.size()) {
        const ModelVertex& vertex = part.vertices[index];
        copies[index] = {meshes.size(), static_cast<VertexIndex>(mesh.vertices.size())};
        mesh.vertices.push_back({prop.position + (form * vertex.position),
                                 vertexColour(multiplied(colourAt(part.surface, vertex), prop.tint))});
      }
      mesh.indices.push_back(copies[index].second);
    }
  }
}

}  // namespace

Prop propAt(const Theme& theme, ModelId model, const Vertex& place, glm::vec2 facing, float size) {
  const Model& kind = theme.models[model];
  const float scale = scaleOf(kind, size);
  return {place.position, -rightOf(glm::normalize(facing)) * scale,           scale,
          scale,          kind.tinted ? colourOf(place.colour) : Prop().tint, false,
          model};
}

Prop propBetween(const SceneryMesherArea& patch, ModelId model, glm::vec3 from, glm::vec3 to) {
  const Model& kind = patch.theme().models[model];
  const glm::vec2 unit(latticeUnit(patch.map().grid.layout()));
  const glm::vec2 way = glm::vec2(to.x - from.x, to.z - from.z) * unit;
  const glm::vec3 size = glm::max(kind.geometry->max - kind.geometry->min, kSmallestModelSide);
  const float scale = scaleOf(kind, 1);
  Prop prop{.axis = way / size.x, .depth = scale, .height = scale, .model = model};
  if (size.z > size.x)
    prop = {.axis = -rightOf(glm::normalize(way)) * scale,
            .depth = glm::length(way) / size.z,
            .height = scale,
            .model = model};
  // A model's origin need not be at its centre, so the prop is positioned by the centre of its bounding box.
  const glm::vec3 middle = formOf(prop, 1) * ((kind.geometry->min + kind.geometry->max) / 2.0F);
  prop.position = ((from + to) / 2.0F) - glm::vec3(middle.x / unit.x, 0, middle.z / unit.y);
  return prop;
}

std::vector<std::pair<glm::vec2, Prop>> placedModels(const Map& map, CellRect region) {
  const Theme& theme = themeOf(map);
  std::map<std::string_view, ModelId> ids;
  std::vector<std::pair<glm::vec2, Prop>> placed;
  for (const Marker& marker : map.markers->withModels()) {
    const MarkerDetails& details = marker.details;
    if (!region.contains(marker.cell) || !map.grid.topology().exists(marker.cell)) continue;
    const auto [entry, added] = ids.try_emplace(details.model);
    if (added) entry->second = modelNamed(theme, details.model).value_or(theme.placeholder);
    const Model& model = theme.models[entry->second];
    const HexCell& cell = map.grid.at(marker.cell);
    const glm::vec2 origin = meshOrigin(map.grid.layout(), rectOf(marker.cell));
    const glm::dvec3 place = (topOf(map, marker.cell) / meshScale(map)) - glm::dvec3(origin.x, 0, origin.y);
    const auto scale = static_cast<float>(details.scale * model.scale);
    const auto turn = static_cast<float>(glm::radians(details.turn));
    placed.emplace_back(origin,
                        Prop{place, glm::vec2(std::cos(turn), std::sin(turn)) * scale, scale, scale,
                             model.tinted ? (*map.palette)[cell.terrain].colour : Prop().tint, false, entry->second});
  }
  return placed;
}

double ceilingOf(const Map& map, const std::vector<std::pair<glm::vec2, Prop>>& placed) {
  double ceiling = -HUGE_VAL;
  for (const auto& [origin, prop] : placed)
    ceiling = std::max(ceiling, (prop.position.y * map.style.levelHeight()) +
                                    (themeOf(map).models[prop.model].geometry->max.y * prop.height));
  return ceiling;
}

double propHeightAmong(const Map& map, const CellSummary& extent) {
  // A bridge's parapets are lower than this many hex radii.
  constexpr float kLeast = 0.35F;
  const HexCell layers = extent.layers();
  const int walls = layers.walls;
  const std::array<int, kSlotNames.size()> used{layers.plants,
                                                layers.farms,
                                                layers.buildings,
                                                layers.buildings,
                                                layers.landmark,
                                                walls,
                                                walls,
                                                walls,
                                                walls,
                                                layers.roads + layers.bridge,
                                                0,
                                                mayHavePeaks(map, extent) ? 1 : 0};
  const Theme& theme = themeOf(map);
  float highest = layers.bridge != 0 ? kLeast : 0;
  for (std::size_t slot = 0; slot < used.size(); ++slot)
    highest = std::max(highest, used[slot] != 0 ? theme.tops[slot] * kMostGrowth : 0);
  return std::min(highest, kHighestProp);
}

glm::dvec3 placeOf(const Map& map, glm::vec2 origin, const Prop& prop) {
  return (glm::dvec3(origin.x, 0, origin.y) + glm::dvec3(prop.position)) * meshScale(map);
}

Offset cellOf(const Map& map, glm::vec2 origin, const Prop& prop) {
  return map.grid.shape().nearestTo(cellUnder(map, planOf(placeOf(map, origin, prop))));
}

glm::mat3 formOf(const Prop& prop, double levelHeight) {
  const glm::vec2 front = rightOf(glm::normalize(prop.axis)) * prop.depth;
  return {
      {prop.axis.x, 0, prop.axis.y}, {0, prop.height * (prop.inLevels ? levelHeight : 1), 0}, {front.x, 0, front.y}};
}

std::vector<Mesh> bakeProps(const Map& map, glm::vec2 origin, const Props& props, int mostTriangles) {
  const glm::mat3 toVertices = glm::scale(glm::mat4(1), glm::vec3(1.0 / meshScale(map)));
  const Theme& theme = themeOf(map);
  std::vector<Mesh> meshes;
  for (const Prop& prop : props) {
    const std::vector<ModelDetailLevel>& levels = theme.models[prop.model].geometry->levels;
    const auto level = std::find_if(levels.begin(), levels.end() - 1,
                                    [&](const ModelDetailLevel& each) { return each.triangles() <= mostTriangles; });
    for (const ModelPart& part : level->parts)
      bakePart(part, prop, toVertices * formOf(prop, map.style.levelHeight()), origin, meshes);
  }
  return meshes;
}

}  // namespace hexmap
