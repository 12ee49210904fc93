#pragma once

#include <fmt/compile.h>

#include "art/json_tree.h"
#include "exchange/models/colour_atlas.h"
#include "exchange/models/gltf_primitive.h"
#include "map/colour.h"
#include "theme/model.h"

namespace hexmap {

/// One of the top-level arrays of a glTF file. It keeps its items as JSON text, since a million parsed JSON objects
/// would take many times the memory.
class GltfArray {
 public:
  /// Appends an item to the glTF array, and returns the item's index.
  int add(const Json& item) {
    appendJson(text_ += count_ > 0 ? ',' : '[', item);
    return count_++;
  }

  /// Moves this array into the glTF `document` under `key`. An empty array is left out, since glTF does not allow one.
  void moveInto(Json& document, const char* key) {
    if (std::exchange(count_, 0) > 0) document[key] = verbatimJson(std::exchange(text_ += ']', {}));
  }

 private:
  std::string text_;
  int count_ = 0;
};

/// Returns a JSON array with the shortest digits of each float. Widened to a double, each would take 17 digits.
inline Json jsonOfFloats(glm::vec3 v) { return verbatimJson(fmt::format(FMT_COMPILE("[{},{},{}]"), v.x, v.y, v.z)); }
inline Json jsonOfFloats(glm::vec4 v) {
  return verbatimJson(fmt::format(FMT_COMPILE("[{},{},{},{}]"), v.x, v.y, v.z, v.w));
}

/// The meshes, materials, textures and accessors of a glTF file, and the layout of its binary buffer. The buffer holds
/// the geometries in the order in which they were added, followed by instance data and images.
class GltfResources {
 public:
  /// Reserves space for a geometry in the glTF binary buffer. Returns the JSON of a primitive without a material, which
  /// any number of meshes may use.
  Json addGeometry(const GltfPrimitive& primitive);

  /// Returns the index of a non-metallic glTF material whose base colour is the primitive's colour times `tint`. Both
  /// are white by default, so vertex colours and textures show unchanged. `name` is used only if no equal material
  /// exists yet.
  int material(const GltfPrimitive::GeometrySummary& primitive, std::string_view name,
               const ModelTextureSettings& surface = {}, Colour tint = rgb(0xffffff));

  /// Adds a glTF mesh, and returns its index. Each of `primitives` pairs a result of `addGeometry` with a material's
  /// index.
  int addMesh(std::string_view name, const std::vector<std::pair<Json, int>>& primitives);

  /// Adds `count` values to the glTF binary buffer, and returns their accessor's index. All geometries must be added
  /// first.
  int addValues(std::string_view bytes, std::size_t count, GltfAccessorType type);
  /// Adds the textures' image files to the glTF binary buffer, after all other data. Fails if the colour atlas is too
  /// large.
  Result<> addImages();

  /// Moves the arrays of meshes, materials, accessors, buffers and textures into the glTF `document`.
  void moveInto(Json& document);
  [[nodiscard]] std::size_t binaryBytes() const { return binaryBytes_; }
  /// Returns the part of the glTF binary buffer that follows the geometries: instance data and image files.
  [[nodiscard]] const std::string& tail() const { return tail_; }
  [[nodiscard]] const ColourAtlas* atlas() const { return atlas_ ? &*atlas_ : nullptr; }

 private:
  /// Returns the glTF index of the texture in `surface`, or of the colour atlas if `surface` has no texture.
  int texture(const ModelTextureSettings& surface);
  /// Appends `bytes` to the glTF binary buffer after the geometries, and returns the index of their buffer view.
  int addToTail(std::string_view bytes);

  GltfArray meshes_;
  GltfArray materials_;
  GltfArray accessors_;
  GltfArray views_;
  GltfArray textures_;
  GltfArray samplers_;
  GltfArray images_;
  std::map<std::string, int> knownMaterials_;
  std::map<std::string, int> knownTextures_;
  std::vector<std::shared_ptr<const Texture>> pictures_;  ///< The glTF file's images. Null stands for the colour atlas.
  std::set<TriangleColours> triples_;
  std::optional<ColourAtlas> atlas_;
  std::string tail_;
  std::size_t binaryBytes_ = 0;
};

}  // namespace hexmap
