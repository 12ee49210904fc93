#include "art/gltf_accessor.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <ranges>

#include "base/find.h"

namespace hexmap {
namespace {

template <class Number>
double numberAt(const char* bytes) {
  Number number{};
  std::memcpy(&number, bytes, sizeof(number));
  return number;
}

struct GltfComponentType {
  int id;
  std::size_t bytes;
  double largest;
  double (*read)(const char*);
};

const GltfComponentType& componentType(int id) {
  static constexpr std::array<GltfComponentType, 6> kTypes{
      {{TINYGLTF_COMPONENT_TYPE_FLOAT, 4, 1, numberAt<float>},
       {TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, 2, UINT16_MAX, numberAt<std::uint16_t>},
       {TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, 4, UINT32_MAX, numberAt<std::uint32_t>},
       {TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, 1, UINT8_MAX, numberAt<std::uint8_t>},
       {TINYGLTF_COMPONENT_TYPE_SHORT, 2, INT16_MAX, numberAt<std::int16_t>},
       {TINYGLTF_COMPONENT_TYPE_BYTE, 1, INT8_MAX, numberAt<std::int8_t>}}};
  const auto* found = findIn(kTypes, id, &GltfComponentType::id);
  if (found == nullptr)
    throw GltfError(fmt::format("an accessor has the component type {}, which glTF does not allow", id));
  return *found;
}

}  // namespace

std::string_view bytesOfView(const tinygltf::Model& file, int view) {
  const tinygltf::BufferView& part = itemOf(file.bufferViews, view, "buffer view");
  const std::vector<unsigned char>& bytes = itemOf(file.buffers, part.buffer, "buffer").data;
  if (part.byteOffset > bytes.size() || part.byteLength > bytes.size() - part.byteOffset)
    throw GltfError(fmt::format("buffer view {} reaches past the end of its buffer", view));
  return {reinterpret_cast<const char*>(bytes.data()) + part.byteOffset, part.byteLength};
}

const tinygltf::Value& memberOf(const tinygltf::Value& object, const std::string& key) {
  static const tinygltf::Value kNone;
  return object.IsObject() ? object.Get(key) : kNone;
}

const tinygltf::Value& extensionIn(const tinygltf::ExtensionMap& extensions, const std::string& name) {
  const auto found = extensions.find(name);
  return found == extensions.end() ? memberOf({}, {}) : found->second;
}

double GltfAccessor::StridedElements::component(std::size_t element, int which) const {
  const GltfComponentType& kind = componentType(type);
  return bytes.empty() ? 0 : kind.read(&bytes[(element * stride) + (which * kind.bytes)]);
}

GltfAccessor::StridedElements GltfAccessor::runOf(const tinygltf::Model& file, int view, std::size_t offset,
                                                  std::size_t count, StridedElements form) {
  const std::string_view bytes = bytesOfView(file, view);
  const std::size_t element = componentType(form.type).bytes * form.components;
  form.stride = std::max(file.bufferViews[view].byteStride, element);
  if (offset > bytes.size() || element > bytes.size() - offset ||
      count - 1 > (bytes.size() - offset - element) / form.stride)
    throw GltfError(fmt::format("an accessor reaches past the end of buffer view {}", view));
  form.bytes = bytes.substr(offset);
  return form;
}

GltfAccessor::GltfAccessor(const tinygltf::Model& file, int index, ElementType holds) {
  const tinygltf::Accessor& accessor = itemOf(file.accessors, index, "accessor");
  count_ = accessor.count;
  dense_ = {.type = accessor.componentType, .components = tinygltf::GetNumComponentsInType(accessor.type)};
  if (holds == ElementType::kMatrices && accessor.type != TINYGLTF_TYPE_MAT4)
    throw GltfError(fmt::format("accessor {} does not hold the 4 x 4 matrices that a skin needs", index));
  if (holds == ElementType::kVectors && (dense_.components < 1 || dense_.components > 4))
    throw GltfError(fmt::format("accessor {} holds matrices where vectors belong", index));
  if (accessor.normalized) unit_ = componentType(dense_.type).largest;
  if (const auto& sparse = accessor.sparse; sparse.isSparse) {
    sparseCount_ = sparse.count;
    sparseIndices_ = runOf(file, sparse.indices.bufferView, sparse.indices.byteOffset, sparseCount_,
                           {.type = sparse.indices.componentType, .components = 1});
    sparseValues_ = runOf(file, sparse.values.bufferView, sparse.values.byteOffset, sparseCount_, dense_);
  }
  if (accessor.bufferView >= 0 && count_ > 0)
    dense_ = runOf(file, accessor.bufferView, accessor.byteOffset, count_, dense_);
}

glm::dvec4 GltfAccessor::at(std::size_t index, int column) const {
  constexpr double kLargest = 1e12;
  if (index >= count_) throw GltfError(fmt::format("a triangle names vertex {}, and there are {}", index, count_));
  const auto places = std::views::iota(std::size_t{0}, sparseCount_);
  const auto indexAt = [&](std::size_t place) { return sparseIndices_.component(place, 0); };
  const auto found = std::ranges::lower_bound(places, static_cast<double>(index), {}, indexAt);
  const bool replaced = found != places.end() && indexAt(*found) == static_cast<double>(index);
  glm::dvec4 element(1);
  for (int i = 0; i < std::min(dense_.components, 4); ++i) {
    const int which = (4 * column) + i;
    element[i] = (replaced ? sparseValues_.component(*found, which) : dense_.component(index, which)) / unit_;
    // Some glTF exporters leave NaNs and huge numbers in unused normals and texture coordinates, so such values are
    // read as 0.
    if (std::isnan(element[i]) || std::abs(element[i]) > kLargest) element[i] = 0;
  }
  return element;
}

}  // namespace hexmap
