#include "exchange/models/gltf_primitive.h"

#include <cmath>
#include <iterator>

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include "base/bytes.h"

namespace hexmap {
namespace {

/// Converts an sRGB vertex colour to 16-bit linear. Eight linear bits would keep only 183 of the 256 sRGB levels apart.
glm::u16vec4 linearColour(VertexColour colour) {
  static const auto kLinear = [] {
    std::array<std::uint16_t, 256> table{};
    for (int value = 0; value < 256; ++value)
      table[value] =
          static_cast<std::uint16_t>(std::lround(65535 * glm::convertSRGBToLinear(glm::dvec3(value / 255.0)).x));
    return table;
  }();
  const Colour srgb = colourOf(colour);
  return {kLinear[srgb.r], kLinear[srgb.g], kLinear[srgb.b], static_cast<std::uint16_t>((colour >> 24U) * 257)};
}

}  // namespace

std::vector<GltfPrimitive::VertexAttribute> GltfPrimitive::GeometrySummary::attributes() const {
  using enum GltfComponentCode;
  std::vector<VertexAttribute> all;
  // The vertex attribute gets the type `small` in a quantised glTF primitive, and floats otherwise.
  const auto addAttribute = [&](std::string name, GltfAccessorType small) {
    all.push_back({std::move(name), quantised ? small : GltfAccessorType{kFloat, small.length}});
  };
  addAttribute("POSITION", {kUnsignedShort, 3});
  if (normals) addAttribute("NORMAL", {kFloat, 3});
  if (coloured) all.push_back({"COLOR_0", {quantised ? kUnsignedByte : kUnsignedShort, 4, true}});
  const int first = hasUv ? 1 : 0;
  for (int set = 0; set < first + pairs; ++set)
    addAttribute(fmt::format("TEXCOORD_{}", set), {set == first ? kUnsignedShort : kFloat, 2, set == first});
  // Blender keeps custom vertex attributes only if they are floats.
  if (namedData && data == ShaderDataKind::kGround) {
    addAttribute("_TERRAINS", {kUnsignedByte, 3});
    addAttribute("_WEIGHTS", {kUnsignedByte, 3, true});
  }
  if (namedData && data == ShaderDataKind::kWater) addAttribute("_WATER", {kByte, 4, true});
  return all;
}

std::size_t GltfPrimitive::GeometrySummary::stride() const {
  std::size_t sum = 0;
  for (const VertexAttribute& attribute : attributes()) sum += attribute.type.paddedBytes();
  return sum;
}

GltfPrimitive::GltfPrimitive(const EngineProfile& engine, ShaderDataKind data)
    : summary_{.quantised = engine.quantised && data != ShaderDataKind::kCell,
               .normals = !engine.shared,
               .coloured = !engine.atlas,
               .hasUv = engine.atlas,
               .inAtlas = engine.atlas,
               .data = data,
               .namedData = engine.namedData,
               .flipsSets = engine.flipsSets} {
  constexpr std::array kPairsOfEachKind{0, 1, 4, 3, 1};
  const int pairs = kPairsOfEachKind[static_cast<std::size_t>(data)];
  // If the game engine reads too few UV sets, the ground's planar UV is left out, since a shader can compute it from
  // the vertex position.
  summary_.firstPair = engine.fourSets && engine.atlas && pairs == 4 ? 1 : 0;
  summary_.pairs = engine.dataInSets ? pairs - summary_.firstPair : std::min(pairs, 1);
}

void GltfPrimitive::add(const Mesh& mesh, const std::function<glm::vec3(const Vertex&)>& place,
                        const std::function<VertexShaderData(const Vertex&)>& data) {
  const auto firstData = static_cast<int>(data_.size());
  if (data) std::ranges::transform(mesh.vertices, std::back_inserter(data_), data);
  // The vertices of props that are merged into one mesh are not welded, since each vertex stores the cell that its own
  // prop stands on.
  const bool welding = !summary_.normals && summary_.data != ShaderDataKind::kCell;
  std::vector<glm::vec3> positions(mesh.vertices.size());
  std::ranges::transform(mesh.vertices, positions.begin(), place);
  std::vector<int> latest(mesh.vertices.size(), -1);
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const std::span<const VertexIndex, 3> triangle(&mesh.indices[i], 3);
    const glm::dvec3 across = glm::cross(glm::dvec3(positions[triangle[1]] - positions[triangle[0]]),
                                         glm::dvec3(positions[triangle[2]] - positions[triangle[0]]));
    if (across == glm::dvec3(0)) continue;
    const TriangleColours all = tripleOf(mesh, i);
    for (const VertexIndex index : triangle) {
      const glm::vec3 position = positions[index];
      addCorner(
          {.position = position,
           .normal = summary_.normals ? glm::normalize(across) : glm::dvec3(0, 1, 0),
           .colours = all,
           .data = firstData + index},
          mesh.vertices[index].colour,
          welding ? latestAt_.try_emplace({position.x, position.y, position.z}, -1).first->second : latest[index]);
    }
  }
}

GltfPrimitive::GltfPrimitive(const ModelPart& part, float scale, bool withAtlas) {
  const bool textured = part.surface.texture != nullptr;
  const Colour first = part.vertices.front().colour.colour;
  const bool uniform =
      std::ranges::all_of(part.vertices, [&](const ModelVertex& vertex) { return vertex.colour.colour == first; });
  summary_ = {.coloured = !uniform && (textured || !withAtlas),
              .hasUv = textured || (withAtlas && !uniform),
              .inAtlas = !textured && withAtlas && !uniform};
  if (uniform) summary_.factor = first;
  std::vector<int> latest(part.vertices.size(), -1);
  const auto colourAt = [&](std::size_t i) { return vertexColour(part.vertices[part.indices[i]].colour.colour); };
  for (std::size_t i = 0; i < part.indices.size(); ++i) {
    TriangleColours all{colourAt(i / 3 * 3), colourAt((i / 3 * 3) + 1), colourAt((i / 3 * 3) + 2)};
    std::ranges::sort(all);
    const ModelVertex& vertex = part.vertices[part.indices[i]];
    addCorner({.position = vertex.position * scale,
               .normal = glm::normalize(glm::vec3(vertex.normal)),
               .colours = all,
               .place = vertex.place},
              colourAt(i), latest[part.indices[i]]);
  }
}

void GltfPrimitive::addCorner(ExportedVertex corner, VertexColour own, int& latest) {
  if (!summary_.inAtlas) corner.colours = {own};
  // Triangles share an exported vertex if they have the same colours and their normals agree to a quarter of a degree.
  int found = latest;
  while (found >= 0 &&
         (glm::dot(corners_[found].normal, corner.normal) < 0.99999F || corners_[found].colours != corner.colours))
    found = corners_[found].sibling;
  if (found < 0) {
    found = static_cast<int>(corners_.size());
    corner.which = static_cast<int>(std::ranges::find(corner.colours, own) - corner.colours.begin());
    corner.sibling = std::exchange(latest, found);
    corners_.push_back(corner);
    summary_.min = glm::min(summary_.min, corner.position);
    summary_.max = glm::max(summary_.max, corner.position);
  }
  indices_.push_back(found);
  summary_.vertices = corners_.size();
  summary_.indices = indices_.size();
}

void GltfPrimitive::collectColours(std::set<TriangleColours>& triples) const {
  for (const ExportedVertex& corner : corners_) triples.insert(corner.colours);
}

void GltfPrimitive::appendData(std::string& bytes, const VertexShaderData& data) const {
  for (int pair = summary_.firstPair; pair < summary_.firstPair + summary_.pairs; ++pair) {
    glm::vec2 set(data[2 * pair], data[(2 * pair) + 1]);
    // A UV's v coordinate is flipped in advance for a game engine that flips it on import.
    if (summary_.flipsSets) set.y = 1 - set.y;
    summary_.quantised ? appendBytes(bytes, glm::u16vec2((set * 65535.0F) + 0.5F)) : appendBytes(bytes, set);
  }
  if (!summary_.namedData) return;
  if (const glm::vec4 water(data[2], data[3], data[4], data[5]); summary_.data == ShaderDataKind::kWater)
    summary_.quantised ? appendBytes(bytes, glm::i8vec4(glm::round(water * 127.0F))) : appendBytes(bytes, water);
  if (summary_.data != ShaderDataKind::kGround) return;
  const glm::vec3 terrains(data[2], data[3], data[4]);
  const glm::vec3 weights(data[5], data[6], data[7]);
  summary_.quantised
      ? appendBytes(bytes, std::array{glm::u8vec4(terrains, 0), glm::u8vec4((weights * 255.0F) + 0.5F, 0)})
      : appendBytes(bytes, std::array{terrains, weights});
}

void GltfPrimitive::appendTo(std::string& bytes, const ColourAtlas* atlas) const {
  const std::size_t end = bytes.size() + summary_.bytes();
  bytes.reserve(end);
  for (const ExportedVertex& corner : corners_) {
    summary_.quantised ? appendBytes(bytes, glm::u16vec4(corner.position, 0)) : appendBytes(bytes, corner.position);
    if (summary_.normals) appendBytes(bytes, corner.normal);
    if (const glm::u16vec4 colour = linearColour(corner.colours[0]); summary_.coloured)
      summary_.quantised ? appendBytes(bytes, glm::u8vec4((glm::ivec4(colour) + 128) / 257))
                         : appendBytes(bytes, colour);
    if (summary_.hasUv)
      appendBytes(bytes, summary_.inAtlas ? atlas->placeOf(corner.colours, corner.which) : corner.place);
    if (summary_.data != ShaderDataKind::kNone) appendData(bytes, data_[corner.data]);
  }
  for (const std::uint32_t index : indices_)
    summary_.wideIndices() ? appendBytes(bytes, index) : appendBytes(bytes, static_cast<std::uint16_t>(index));
  bytes.resize(end);
}

}  // namespace hexmap
