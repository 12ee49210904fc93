#include "exchange/models/gltf_resources.h"

#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>

#include "exchange/pictures/png.h"
#include "format/json_text.h"

namespace hexmap {
namespace {

/// The texture's own file if that is a PNG or a JPEG. glTF has no other kinds without an extension.
std::string fileForGltf(const Texture& texture) {
  if (texture.file.starts_with("\x89PNG") || texture.file.starts_with("\xFF\xD8")) return texture.file;
  const Sprite& picture = texture.picture;
  static_assert(sizeof(Tint) == 4);
  const auto rowAt = [&](int y) {
    return std::span(reinterpret_cast<const std::uint8_t*>(&picture.pixels[y * picture.size.x]),
                     sizeof(Tint) * picture.size.x);
  };
  std::string bytes;
  writePng({.size = {picture.size.x, picture.size.y}, .alpha = true}, rowAt,
           [&](std::string_view more) { bytes += more; });
  return bytes;
}

}  // namespace

std::string GltfResources::addGeometry(const GltfPrimitive& primitive) {
  const GltfPrimitive::Summary& size = primitive.summary();
  if (size.inAtlas) primitive.collectColours(triples_);
  const int vertices = views_.add(R"({{"buffer":0,"byteOffset":{},"byteLength":{},"byteStride":{},"target":34962}})",
                                  binaryBytes_, size.vertices * size.stride(), size.stride());
  const int indices = views_.add(R"({{"buffer":0,"byteOffset":{},"byteLength":{},"target":34963}})",
                                 binaryBytes_ + (size.vertices * size.stride()), size.indexBytes());
  binaryBytes_ += size.bytes();
  std::vector<std::string> attributes;
  for (std::size_t offset = 0; const auto& [name, form, bytes] : size.attributes()) {
    const std::string limits =
        offset > 0 ? "" : fmt::format(R"(,"min":{},"max":{})", vectorJson(size.min), vectorJson(size.max));
    attributes.push_back(fmt::format(R"("{}":{})", name,
                                     accessors_.add(R"({{"bufferView":{},"byteOffset":{},"count":{},{}{}}})", vertices,
                                                    offset, size.vertices, form, limits)));
    offset += bytes;
  }
  const int triangles = accessors_.add(R"({{"bufferView":{},"count":{},"componentType":{},"type":"SCALAR"}})", indices,
                                       size.indices, size.wideIndices() ? 5125 : 5123);
  return fmt::format(R"("attributes":{{{}}},"indices":{})", fmt::join(attributes, ","), triangles);
}

int GltfResources::addList(std::string_view bytes, std::size_t count, std::string_view form) {
  const int view =
      views_.add(R"({{"buffer":0,"byteOffset":{},"byteLength":{}}})", binaryBytes_ + tail_.size(), bytes.size());
  tail_ += bytes;
  tail_.resize((tail_.size() + 3) / 4 * 4);
  return accessors_.add(R"({{"bufferView":{},"count":{},{}}})", view, count, form);
}

int GltfResources::texture(const Finish& finish) {
  constexpr std::array kWraps{10497, 33071, 33648};
  const auto picture = std::ranges::find(pictures_, finish.texture) - pictures_.begin();
  if (picture == std::ssize(pictures_)) pictures_.push_back(finish.texture);
  // The atlas needs no mipmaps.
  const std::string sampler =
      !finish.texture ? R"({"magFilter":9729,"minFilter":9729})"
                      : fmt::format(R"({{"magFilter":{},"minFilter":9987,"wrapS":{},"wrapT":{}}})",
                                    finish.pixelated ? 9728 : 9729, kWraps[static_cast<std::size_t>(finish.wrap[0])],
                                    kWraps[static_cast<std::size_t>(finish.wrap[1])]);
  const auto [entry, added] = knownTextures_.try_emplace(fmt::format("{}{}", picture, sampler));
  if (added) entry->second = textures_.add(R"({{"source":{},"sampler":{}}})", picture, samplers_.add("{}", sampler));
  return entry->second;
}

int GltfResources::material(const GltfPrimitive::Summary& primitive, std::string_view name, const Finish& finish,
                            Colour tint) {
  const bool water = name == "water";
  const Colour factor = multiplied(primitive.factor, tint);
  const glm::dvec3 linear = glm::convertSRGBToLinear(glm::dvec3(factor.r, factor.g, factor.b) / 255.0);
  const std::string opaque =
      finish.cutoff > 0 ? fmt::format(R"("MASK","alphaCutoff":{})", finish.cutoff) : R"("OPAQUE")";
  const std::string json = fmt::format(
      R"("alphaMode":{},{}"pbrMetallicRoughness":{{"metallicFactor":0,"roughnessFactor":{},"baseColorFactor":[{:.4g},{:.4g},{:.4g},{}]{}}})",
      water ? R"("BLEND")" : opaque, finish.twoSided ? R"("doubleSided":true,)" : "", water ? 0.25 : 1, linear.r,
      linear.g, linear.b, water && primitive.inAtlas ? 0.8 : 1,
      primitive.placed ? fmt::format(R"(,"baseColorTexture":{{"index":{}}})", texture(finish)) : "");
  const auto [entry, added] = knownMaterials_.try_emplace(json);
  if (added) entry->second = materials_.add(R"({{"name":{},{}}})", jsonString(name), json);
  return entry->second;
}

int GltfResources::addMesh(std::string_view name, const std::vector<std::pair<std::string, int>>& primitives) {
  JsonList list;
  for (const auto& [geometry, paint] : primitives) list.add(R"({{{},"material":{}}})", geometry, paint);
  return meshes_.add(R"({{"name":{}{}}})", jsonString(name), list.member("primitives"));
}

Result<> GltfResources::addImages() {
  if (!triples_.empty()) {
    if (Result<> fits = atlas_.emplace(triples_).checkSize(); !fits) return fits;
  }
  for (const std::shared_ptr<const Texture>& picture : pictures_) {
    const std::string file = picture ? fileForGltf(*picture) : atlas_.value().png();
    const int view =
        views_.add(R"({{"buffer":0,"byteOffset":{},"byteLength":{}}})", binaryBytes_ + tail_.size(), file.size());
    images_.add(R"({{"name":"{}","bufferView":{},"mimeType":"image/{}"}})",
                picture ? fmt::format("texture_{}", view) : "colours", view,
                file.starts_with("\x89PNG") ? "png" : "jpeg");
    tail_ += file;
    tail_.resize((tail_.size() + 3) / 4 * 4);
  }
  binaryBytes_ += tail_.size();
  return {};
}

std::string GltfResources::members() const {
  const std::string buffers = binaryBytes_ == 0 ? "" : fmt::format(R"(,"buffers":[{{"byteLength":{}}}])", binaryBytes_);
  return meshes_.member("meshes") + materials_.member("materials") + accessors_.member("accessors") +
         views_.member("bufferViews") + buffers + images_.member("images") + samplers_.member("samplers") +
         textures_.member("textures");
}

}  // namespace hexmap
