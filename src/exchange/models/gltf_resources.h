#pragma once

#include <fmt/compile.h>

#include "art/json_tree.h"
#include "exchange/models/colour_atlas.h"
#include "exchange/models/gltf_primitive.h"
#include "map/colour.h"
#include "theme/model.h"

namespace hexmap {

/// One of the top-level arrays of a glTF file. It keeps its items as text, since a tree of a million nodes would take
/// many times the memory.
class GltfArray {
 public:
  /// Appends an item, and returns the index by which the file refers to it.
  int add(const Json& item) {
    appendJson(text_ += count_ > 0 ? ',' : '[', item);
    return count_++;
  }

  /// Makes the array a member of `document`, unless it is empty, which glTF does not allow.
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
/// the geometries in the order of their adding, and then the `tail`.
class GltfResources {
 public:
  /// Reserves the geometry's bytes. Returns a mesh primitive without a material, which any number of meshes may use.
  Json addGeometry(const GltfPrimitive& primitive);

  /// Returns the index of a non-metallic material that is white apart from `tint`, so that vertex colours and textures
  /// show unchanged. `name` is used only if no equal material exists yet.
  int material(const GltfPrimitive::GeometrySummary& primitive, std::string_view name,
               const SurfaceSettings& surface = {}, Colour tint = rgb(0xffffff));

  /// Adds a mesh, and returns its index. Each of `primitives` is a result of `addGeometry` and a material's index.
  int addMesh(std::string_view name, const std::vector<std::pair<Json, int>>& primitives);

  /// Adds `count` values to the buffer, and returns their accessor's index. All geometries must be added before.
  int addValues(std::string_view bytes, std::size_t count, AccessorType type);
  /// Adds the textures' files to the buffer, as the last step. Fails if the colour atlas is too large.
  Result<> addImages();

  /// Makes the arrays members of the glTF `document`.
  void moveInto(Json& document);
  [[nodiscard]] std::size_t binaryBytes() const { return binaryBytes_; }
  /// Returns the end of the binary buffer, which follows the geometries: instance data and image files.
  [[nodiscard]] const std::string& tail() const { return tail_; }
  [[nodiscard]] const ColourAtlas* atlas() const { return atlas_ ? &*atlas_ : nullptr; }

 private:
  /// Returns the index of the texture in `surface`, or of the colour atlas if there is none.
  int texture(const SurfaceSettings& surface);
  /// Appends `bytes` to the tail of the buffer, and returns the index of their buffer view.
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
  std::vector<std::shared_ptr<const Texture>> pictures_;  ///< A null pointer stands for the colour atlas.
  std::set<ColourTriple> triples_;
  std::optional<ColourAtlas> atlas_;
  std::string tail_;
  std::size_t binaryBytes_ = 0;
};

}  // namespace hexmap
