#include "exchange/models/gltf_resources.h"

#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>

#include "exchange/pictures/png.h"

namespace hexmap {
namespace {

// glTF uses OpenGL's constants for buffer targets and texture filters.
constexpr int kArrayBuffer = 34962;
constexpr int kElementArrayBuffer = 34963;
constexpr int kNearestFilter = 9728;
constexpr int kLinearFilter = 9729;
constexpr int kLinearMipmapFilter = 9987;
/// glTF's numbers for repeating, clamping and mirroring a texture, in the order of `TextureWrap`.
constexpr std::array kWrapModes{10497, 33071, 33648};

/// Returns the texture's own file if that is a PNG or a JPEG, and otherwise a new PNG. Core glTF allows only those two.
std::string fileForGltf(const Texture& texture) {
  if (texture.file.starts_with("\x89PNG") || texture.file.starts_with("\xFF\xD8")) return texture.file;
  const RgbaImage& picture = texture.picture;
  static_assert(sizeof(OverlayColour) == 4);
  const auto rowAt = [&](int y) {
    return std::span(reinterpret_cast<const std::uint8_t*>(&picture.pixels[y * picture.size.x]),
                     sizeof(OverlayColour) * picture.size.x);
  };
  std::string bytes;
  writePng({.size = {picture.size.x, picture.size.y}, .alpha = true}, rowAt,
           [&](std::string_view more) { bytes += more; });
  return bytes;
}

Json accessorJson(int view, std::size_t count, GltfAccessorType type) {
  Json accessor{{"bufferView", view},
                {"count", count},
                {"componentType", static_cast<int>(type.component)},
                {"type", type.length == 1 ? "SCALAR" : fmt::format("VEC{}", type.length)}};
  if (type.normalized) accessor["normalized"] = true;
  return accessor;
}

}  // namespace

Json GltfResources::addGeometry(const GltfPrimitive& primitive) {
  const GltfPrimitive::GeometrySummary& size = primitive.summary();
  if (size.inAtlas) primitive.collectColours(triples_);
  const std::size_t vertexBytes = size.vertices * size.stride();
  const int vertices = views_.add({{"buffer", 0},
                                   {"byteOffset", binaryBytes_},
                                   {"byteLength", vertexBytes},
                                   {"byteStride", size.stride()},
                                   {"target", kArrayBuffer}});
  const int indices = views_.add({{"buffer", 0},
                                  {"byteOffset", binaryBytes_ + vertexBytes},
                                  {"byteLength", size.indexBytes()},
                                  {"target", kElementArrayBuffer}});
  binaryBytes_ += size.bytes();
  Json attributes;
  for (std::size_t offset = 0; const auto& [name, type] : size.attributes()) {
    Json accessor = accessorJson(vertices, size.vertices, type);
    accessor["byteOffset"] = offset;
    if (name == "POSITION") accessor.update({{"min", jsonOfFloats(size.min)}, {"max", jsonOfFloats(size.max)}});
    attributes[name] = accessors_.add(accessor);
    offset += type.paddedBytes();
  }
  const GltfAccessorType indexType{
      size.wideIndices() ? GltfComponentCode::kUnsignedInt : GltfComponentCode::kUnsignedShort, 1};
  return {{"attributes", attributes}, {"indices", accessors_.add(accessorJson(indices, size.indices, indexType))}};
}

int GltfResources::addToTail(std::string_view bytes) {
  const int view =
      views_.add({{"buffer", 0}, {"byteOffset", binaryBytes_ + tail_.size()}, {"byteLength", bytes.size()}});
  tail_ += bytes;
  tail_.resize(paddedForGltf(tail_.size()));
  return view;
}

int GltfResources::addValues(std::string_view bytes, std::size_t count, GltfAccessorType type) {
  return accessors_.add(accessorJson(addToTail(bytes), count, type));
}

int GltfResources::texture(const ModelTextureSettings& surface) {
  const auto picture = std::ranges::find(pictures_, surface.texture) - pictures_.begin();
  if (picture == std::ssize(pictures_)) pictures_.push_back(surface.texture);
  // The colour atlas needs no mipmaps.
  Json sampler{{"magFilter", kLinearFilter}, {"minFilter", kLinearFilter}};
  if (surface.texture) {
    sampler = {{"magFilter", surface.pixelated ? kNearestFilter : kLinearFilter},
               {"minFilter", kLinearMipmapFilter},
               {"wrapS", kWrapModes[static_cast<std::size_t>(surface.wrap[0])]},
               {"wrapT", kWrapModes[static_cast<std::size_t>(surface.wrap[1])]}};
  }
  const auto [entry, added] = knownTextures_.try_emplace(std::to_string(picture) + jsonText(sampler));
  if (added) entry->second = textures_.add({{"source", picture}, {"sampler", samplers_.add(sampler)}});
  return entry->second;
}

int GltfResources::material(const GltfPrimitive::GeometrySummary& primitive, std::string_view name,
                            const ModelTextureSettings& surface, Colour tint) {
  constexpr double kWaterRoughness = 0.25;
  constexpr double kWaterOpacity = 0.8;
  constexpr int kColourDigits = 4;
  const bool water = name == "water";
  const Colour factor = multiplied(primitive.factor, tint);
  const glm::dvec3 linear = glm::convertSRGBToLinear(glm::dvec3(factor.r, factor.g, factor.b) / 255.0);
  Json pbr{{"metallicFactor", 0},
           {"roughnessFactor", water ? kWaterRoughness : 1},
           {"baseColorFactor",
            {roundedJson(linear.r, kColourDigits), roundedJson(linear.g, kColourDigits),
             roundedJson(linear.b, kColourDigits), water && primitive.inAtlas ? kWaterOpacity : 1}}};
  if (primitive.hasUv) pbr["baseColorTexture"]["index"] = texture(surface);
  // The material's name stays empty until after the cache lookup, so that equal materials match whatever they are
  // called.
  Json json{{"name", ""}, {"alphaMode", water ? "BLEND" : "OPAQUE"}};
  if (!water && surface.cutoff > 0)
    json.update({{"alphaMode", "MASK"}, {"alphaCutoff", verbatimJson(fmt::to_string(surface.cutoff))}});
  if (surface.twoSided) json["doubleSided"] = true;
  json["pbrMetallicRoughness"] = std::move(pbr);
  const auto [entry, added] = knownMaterials_.try_emplace(jsonText(json));
  json["name"] = name;
  if (added) entry->second = materials_.add(json);
  return entry->second;
}

int GltfResources::addMesh(std::string_view name, const std::vector<std::pair<Json, int>>& primitives) {
  Json mesh{{"name", name}};
  for (const auto& [geometry, paint] : primitives) mesh["primitives"].emplace_back(geometry)["material"] = paint;
  return meshes_.add(mesh);
}

Result<> GltfResources::addImages() {
  if (!triples_.empty()) {
    if (Result<> fits = atlas_.emplace(triples_).checkSize(); !fits) return fits;
  }
  for (const std::shared_ptr<const Texture>& picture : pictures_) {
    const std::string file = picture ? fileForGltf(*picture) : atlas_.value().png();
    const int view = addToTail(file);
    images_.add({{"name", picture ? fmt::format("texture_{}", view) : "colours"},
                 {"bufferView", view},
                 {"mimeType", file.starts_with("\x89PNG") ? "image/png" : "image/jpeg"}});
  }
  binaryBytes_ += tail_.size();
  return {};
}

void GltfResources::moveInto(Json& document) {
  meshes_.moveInto(document, "meshes");
  materials_.moveInto(document, "materials");
  accessors_.moveInto(document, "accessors");
  views_.moveInto(document, "bufferViews");
  if (binaryBytes_ > 0) document["buffers"][0]["byteLength"] = binaryBytes_;
  images_.moveInto(document, "images");
  samplers_.moveInto(document, "samplers");
  textures_.moveInto(document, "textures");
}

}  // namespace hexmap
