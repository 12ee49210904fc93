#include "exchange/models/surfaces.h"

#include <ranges>

#include "hex/shapes.h"
#include "map/landscape.h"
#include "mesh/space.h"

namespace hexmap {
namespace {

glm::vec3 channelsIn(Colour colour) { return {colour.r, colour.g, colour.b}; }

VertexColour opaqueColour(glm::vec3 channels) {
  const glm::u8vec3 bytes(glm::clamp(channels + 0.5F, 0.0F, 255.0F));
  return vertexColour({bytes.r, bytes.g, bytes.b});
}

/// Sets a ground vertex's three terrains and their blend weights. Each hex is assigned one of three slots, and
/// neighbouring hexes never share a slot. A slot's terrain is thus constant across a triangle wherever it has any
/// weight, so triangles can share vertices.
void addTerrains(const Map& map, glm::dvec2 place, VertexShaderData& data) {
  const Layout layout = map.grid.layout();
  // The noise that makes hexes irregular is undone by iteration, since terrain blend weights need more precision than
  // `undisplaced` gives.
  glm::dvec2 regular = place;
  for (int round = 0; round < 12; ++round) regular = place - displacement(map, regular);
  const Axial own = toAxial(layout, cellAt(layout, regular));
  const auto centreOf = [&](Axial cell) { return cellCentre(layout, toOffset(layout, cell)); };
  // This tolerance covers the error of undoing the noise that makes hexes irregular. The error is larger at a river's
  // mouth than at a hex's corner.
  const double slack = riverEdges(map.grid, map.grid.shape().nearestTo(toOffset(layout, own))) != 0 ? 0.04 : 0.004;
  const double solid = map.style.solidFactor + slack;
  std::array<double, 3> nearest{HUGE_VAL, HUGE_VAL, HUGE_VAL};
  glm::dvec3 weights(0);
  for (const Axial cell : disc(own, 1)) {
    // `reach` is the distance from the cell's centre, scaled to be 1 on the hexagon's edge.
    double reach = 0;
    for (const Axial step : kSteps)
      reach = std::max(reach, glm::dot(regular - centreOf(cell), centreOf(cell + step) - centreOf(cell)) * 2 / 3);
    const int kind = (((cell.q - cell.r) % 3) + 3) % 3;
    if (reach >= nearest[kind]) continue;
    nearest[kind] = reach;
    weights[kind] = std::clamp((2 - solid - reach) / (2 - (2 * solid)), 0.0, 1.0);
    data[2 + kind] = map.grid.at(map.grid.shape().nearestTo(toOffset(layout, cell))).terrain;
  }
  // No ground vertex lies inside the triangle where three cells meet, so any blend weight of the furthest cell is
  // rounding error.
  weights[static_cast<int>(std::ranges::max_element(nearest) - nearest.begin())] = 0;
  for (int kind = 0; kind < 3; ++kind)
    data[5 + kind] = static_cast<float>(weights[kind] / (weights.x + weights.y + weights.z));
}

}  // namespace

SurfaceBaker::SurfaceBaker(const Map& map, CellRect piece, const ChunkExportMeshes& parts, glm::dvec2 textureOrigin)
    : map_(map),
      chunk_(map.grid.chunkBounds(chunkOf(piece.begin))),
      textureOrigin_(textureOrigin),
      shades_(shadesOf(map, chunk_, true)) {
  for (const auto& [part, mesh] : parts.meshes) {
    if (part == ExportMeshKind::kWater && parts.lakeIndices > 0)
      lakeVertices_ = 1 + std::ranges::max(std::span(mesh.indices).first(parts.lakeIndices));
  }
}

glm::vec4 SurfaceBaker::shadeAt(const RgbaImage& picture, glm::dvec2 place) const {
  const Layout layout = map_.grid.layout();
  const auto onItsSide = [&](glm::dvec2 pair) { return layout.pointy() ? pair : glm::dvec2(pair.y, pair.x); };
  const glm::dvec2 cells =
      (place / cellPitch(layout)) - glm::dvec2(chunk_.begin.col, chunk_.begin.row) + double{ShadingTextures::kMargin};
  const glm::dvec2 span = glm::dvec2(chunk_.width(), chunk_.height()) + (2.0 * ShadingTextures::kMargin);
  const glm::vec2 at =
      glm::clamp(onItsSide(cells / span) * glm::dvec2(picture.size), glm::dvec2(0), glm::dvec2(picture.size) - 1.001);
  const auto texel = [&](int right, int down) {
    const auto [colour, opacity] =
        picture.pixels[((static_cast<int>(at.y) + down) * picture.size.x) + static_cast<int>(at.x) + right];
    return glm::vec4(channelsIn(colour), opacity);
  };
  const glm::vec2 share = glm::fract(at);
  return glm::mix(glm::mix(texel(0, 0), texel(1, 0), share.x), glm::mix(texel(0, 1), texel(1, 1), share.x), share.y);
}

float SurfaceBaker::offshoreAt(glm::dvec2 place) const {
  return shades_.water.pixels.empty() ? 0
                                      : (shadeAt(shades_.water, place).a / 255 * ShadingTextures::kFurthestFromLand) -
                                            static_cast<float>(kCellWidth / 2);
}

void SurfaceBaker::addRock(Mesh& ground) const {
  if (map_.look.plain) return;
  const glm::vec3 rock = channelsIn(themeOf(map_).colours.cliff);
  std::vector<VertexIndex> copies(ground.vertices.size());
  for (std::size_t first = 0; first < ground.indices.size(); first += 3) {
    const std::span corners(&ground.indices[first], 3);
    const auto [low, high] = std::ranges::minmax(
        corners | std::views::transform([&](VertexIndex index) { return ground.vertices[index].position.y; }));
    if (high - low < (map_.style.terracesPerSlope > 0 ? 0.9F : 1.6F)) continue;
    for (VertexIndex& index : corners) {
      if (copies[index] == 0) {
        const Vertex vertex = ground.vertices[index];
        copies[index] = static_cast<VertexIndex>(ground.vertices.size());
        ground.vertices.push_back(
            {vertex.position, opaqueColour(glm::mix(rock, channelsIn(colourOf(vertex.colour)), 0.14F))});
      }
      index = copies[index];
    }
  }
}

// The constants of the baked shading match those in shaders/ground.frag and shaders/lake.frag.
void SurfaceBaker::addShades(ExportMeshKind part, Mesh& mesh) const {
  if (map_.look.plain || shades_.land.pixels.empty()) return;
  for (Vertex& vertex : mesh.vertices) {
    const glm::dvec2 place = planOf(pointOf(mesh, vertex));
    if (part == ExportMeshKind::kTerrain) {
      const glm::vec4 land = shadeAt(shades_.land, place) / 255.0F;
      const float sunk = (glm::mix(shades_.levels.x, shades_.levels.y, land.r) - vertex.position.y) *
                         static_cast<float>(map_.style.levelHeight());
      const float open = 1 - std::clamp(sunk * 1.15F, -0.14F, 0.5F) - (0.42F * land.g) - (0.2F * land.b);
      vertex.colour = opaqueColour(channelsIn(colourOf(vertex.colour)) * std::sqrt(std::max(open, 0.1F)));
    } else if (part == ExportMeshKind::kWater && inLake(mesh, vertex) && !shades_.water.pixels.empty()) {
      const glm::vec3 shallow = glm::mix(channelsIn(themeOf(map_).colours.shallows), glm::vec3(255), 0.35F);
      vertex.colour = opaqueColour(
          glm::mix(shallow, glm::vec3(shadeAt(shades_.water, place)), glm::smoothstep(-0.2F, 0.6F, offshoreAt(place))));
    }
  }
}

VertexShaderData SurfaceBaker::dataAt(ShaderDataKind kind, const Mesh& mesh, const Vertex& vertex) const {
  const glm::dvec3 point = pointOf(mesh, vertex);
  const glm::vec2 inTexture = (planOf(point) - textureOrigin_) / kTextureSpan;
  VertexShaderData data{inTexture.x, inTexture.y};
  if (kind == ShaderDataKind::kGround) addTerrains(map_, planOf(point), data);
  if (kind != ShaderDataKind::kWater) return data;

  const Layout layout = map_.grid.layout();
  const Offset at = map_.grid.shape().nearestTo(cellUnder(map_, planOf(point)));
  const HexCell& cell = map_.grid.at(at);
  if (inLake(mesh, vertex)) {
    constexpr float kOpenWater = 1.5F;  ///< The exported distance to the shore reaches 1 at this many hex radii.
    constexpr float kDeepest = 10;      ///< The exported water depth reaches 1 at this many elevation levels.
    data[4] = std::clamp(offshoreAt(planOf(point)) / kOpenWater, 0.0F, 1.0F);
    data[5] = std::clamp((vertex.position.y - static_cast<float>(cell.level())) / kDeepest, 0.0F, 1.0F);
  } else if (cell.river != 0) {
    const glm::vec2 flow = glm::normalize(
        cellCentre(layout, toOffset(layout, toAxial(layout, at) + kSteps[cell.river - 1])) - cellCentre(layout, at));
    data[2] = flow.x;
    data[3] = flow.y;
  }
  return data;
}

}  // namespace hexmap
