#include "art/gltf_compression.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

#include "art/gltf_accessor.h"
#include "art/theme_folder.h"
#include "theme/model.h"

namespace hexmap {
namespace {

/// Reads a count, an offset or an index from a glTF object. A missing member gives 0, which is glTF's default for
/// optional ones.
int wholeNumberIn(const tinygltf::Value& object, const std::string& key) {
  const tinygltf::Value& value = memberOf(object, key);
  const double number = value.IsNumber() ? value.GetNumberAsDouble() : 0;
  if (number < 0 || number > INT_MAX) throw GltfError(fmt::format("its compressed data has a {} of {}", key, number));
  return static_cast<int>(number);
}

std::string wordIn(const tinygltf::Value& object, const std::string& key) {
  const tinygltf::Value& value = memberOf(object, key);
  return value.IsString() ? value.Get<std::string>() : "";
}

/// Checks a buffer view against the rules of glTF's EXT_meshopt_compression. The meshoptimizer library asserts those
/// rules, so invalid data must not reach it.
bool isValidMeshoptLayout(const std::string& mode, const std::string& filter, int count, int stride) {
  constexpr int kWidestVertex = 256;
  const bool unfiltered = filter.empty() || filter == "NONE";
  if (mode != "ATTRIBUTES")
    return unfiltered && (stride == 2 || stride == 4) && (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
  return stride > 0 && stride <= kWidestVertex && stride % 4 == 0 &&
         (unfiltered || filter == "EXPONENTIAL" || (filter == "OCTAHEDRAL" && stride <= 8) ||
          (filter == "QUATERNION" && stride == 8));
}

int componentTypeOf(draco::DataType type) {
  switch (type) {
    case draco::DT_INT8: return TINYGLTF_COMPONENT_TYPE_BYTE;
    case draco::DT_UINT8: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    case draco::DT_INT16: return TINYGLTF_COMPONENT_TYPE_SHORT;
    case draco::DT_UINT16: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    case draco::DT_UINT32: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    case draco::DT_FLOAT32: return TINYGLTF_COMPONENT_TYPE_FLOAT;
    default: throw GltfError("a Draco mesh holds a type of number that glTF does not allow");
  }
}

class GltfDecompressor {
 public:
  explicit GltfDecompressor(tinygltf::Model& file) : file_(file) {}

  void decodeMeshopt(int index) {
    const tinygltf::Value packing = extensionIn(file_.bufferViews[index].extensions, kMeshoptExtension);
    if (!packing.IsObject()) return;
    const int count = wholeNumberIn(packing, "count");
    const int stride = wholeNumberIn(packing, "byteStride");
    const std::string mode = wordIn(packing, "mode");
    const std::string filter = wordIn(packing, "filter");
    if (count == 0 || !isValidMeshoptLayout(mode, filter, count, stride))
      throw GltfError(fmt::format("buffer view {} has a layout that {} does not allow", index, kMeshoptExtension));
    const int decoded = addView(count, stride);
    tinygltf::BufferView& view = file_.bufferViews[index];
    view.buffer = wholeNumberIn(packing, "buffer");
    view.byteOffset = wholeNumberIn(packing, "byteOffset");
    view.byteLength = wholeNumberIn(packing, "byteLength");
    const std::string_view packed = bytesOfView(file_, index);
    using Decode = int(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
    Decode* decode = meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
    if (mode == "INDICES") decode = meshopt_decodeIndexSequence;
    unsigned char* bytes = file_.buffers.back().data.data();
    if (decode(bytes, count, stride, reinterpret_cast<const unsigned char*>(packed.data()), packed.size()) != 0)
      throw GltfError(fmt::format("the meshopt data of buffer view {} is damaged", index));
    if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(bytes, count, stride);
    if (filter == "QUATERNION") meshopt_decodeFilterQuat(bytes, count, stride);
    if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(bytes, count, stride);
    view.buffer = file_.bufferViews[decoded].buffer;
    view.byteOffset = 0;
    view.byteLength = file_.bufferViews[decoded].byteLength;
  }

  void decodeDraco(tinygltf::Primitive& primitive) {
    const tinygltf::Value& packing = extensionIn(primitive.extensions, kDracoExtension);
    if (!packing.IsObject()) return;
    const std::string_view packed = bytesOfView(file_, wholeNumberIn(packing, "bufferView"));
    draco::DecoderBuffer source;
    source.Init(packed.data(), packed.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&source);
    if (!decoded.ok()) throw GltfError("a Draco mesh is damaged: " + decoded.status().error_msg_string());
    const draco::Mesh& mesh = *decoded.value();
    if (mesh.num_faces() > static_cast<unsigned>(ModelGeometry::kMostTriangles))
      throw GltfError(fmt::format("it has over {} triangles, which is the limit", ModelGeometry::kMostTriangles));
    const tinygltf::Value& ids = memberOf(packing, "attributes");
    for (auto& [name, accessor] : primitive.attributes) {
      if (!memberOf(ids, name).IsNumber()) continue;
      const draco::PointAttribute* values = mesh.GetAttributeByUniqueId(wholeNumberIn(ids, name));
      if (values == nullptr) throw GltfError("a Draco mesh lacks an attribute that its primitive names");
      accessor = addAttribute(itemOf(file_.accessors, accessor, "accessor"), *values, mesh.num_points());
    }
    primitive.indices = addIndices(mesh);
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
  }

 private:
  /// Appends a zero-filled buffer to the glTF model, and returns the index of a new buffer view that covers it.
  int addView(std::uint64_t count, std::uint64_t stride) {
    bytes_ += count * stride;
    if (bytes_ > ThemeFolder::kMostBytes)
      throw GltfError(fmt::format("it decompresses to over {} bytes, which is the limit", ThemeFolder::kMostBytes));
    tinygltf::BufferView& view = file_.bufferViews.emplace_back();
    view.buffer = static_cast<int>(file_.buffers.size());
    view.byteLength = static_cast<std::size_t>(count * stride);
    file_.buffers.emplace_back().data.resize(view.byteLength);
    return static_cast<int>(file_.bufferViews.size()) - 1;
  }

  int addAccessor(tinygltf::Accessor accessor, std::size_t count, std::size_t stride) {
    accessor.bufferView = addView(count, stride);
    accessor.byteOffset = 0;
    accessor.count = count;
    file_.accessors.push_back(std::move(accessor));
    return static_cast<int>(file_.accessors.size()) - 1;
  }

  int addAttribute(tinygltf::Accessor accessor, const draco::PointAttribute& values, std::uint32_t points) {
    if (tinygltf::GetNumComponentsInType(accessor.type) != values.num_components())
      throw GltfError("a Draco mesh has other attributes than its accessors describe");
    accessor.componentType = componentTypeOf(values.data_type());
    const auto stride = static_cast<std::size_t>(values.byte_stride());
    const int index = addAccessor(std::move(accessor), points, stride);
    for (std::uint32_t point = 0; point < points; ++point) {
      const draco::AttributeValueIndex value = values.mapped_index(draco::PointIndex(point));
      if (value.value() >= values.size()) throw GltfError("a Draco mesh names a vertex that it does not have");
      values.GetValue(value, &file_.buffers.back().data[point * stride]);
    }
    return index;
  }

  int addIndices(const draco::Mesh& mesh) {
    tinygltf::Accessor accessor;
    accessor.type = TINYGLTF_TYPE_SCALAR;
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    const int index = addAccessor(accessor, std::size_t{3} * mesh.num_faces(), sizeof(std::uint32_t));
    for (std::uint32_t face = 0; face < mesh.num_faces(); ++face) {
      const auto& [a, b, c] = mesh.face(draco::FaceIndex(face));
      const std::array<std::uint32_t, 3> corners{a.value(), b.value(), c.value()};
      std::memcpy(&file_.buffers.back().data[face * sizeof(corners)], corners.data(), sizeof(corners));
    }
    return index;
  }

  tinygltf::Model& file_;
  std::uint64_t bytes_ = 0;  ///< The total size of the data decompressed so far, in bytes.
};

}  // namespace

void decompressGltf(tinygltf::Model& file) {
  GltfDecompressor decompressor(file);
  const auto views = static_cast<int>(file.bufferViews.size());
  for (int view = 0; view < views; ++view) decompressor.decodeMeshopt(view);
  for (tinygltf::Mesh& mesh : file.meshes) {
    for (tinygltf::Primitive& primitive : mesh.primitives) decompressor.decodeDraco(primitive);
  }
}

}  // namespace hexmap
