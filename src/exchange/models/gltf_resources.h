#pragma once

#include <iterator>

#include "exchange/models/colour_atlas.h"
#include "exchange/models/gltf_primitive.h"
#include "map/colour.h"
#include "theme/model.h"

namespace hexmap {

/// The items of a JSON array, numbered as they are added.
class JsonList {
 public:
  template <class... Args>
  int add(fmt::format_string<Args...> format, Args&&... args) {
    fmt::format_to(std::back_inserter(text_ += count_ > 0 ? "," : ""), format, std::forward<Args>(args)...);
    return count_++;
  }

  /// As a member that follows another. glTF allows no empty arrays.
  [[nodiscard]] std::string member(std::string_view key) const {
    return count_ == 0 ? "" : fmt::format(R"(,"{}":[{}])", key, text_);
  }

 private:
  std::string text_;
  int count_ = 0;
};

inline std::string vectorJson(glm::vec3 value) { return fmt::format("[{},{},{}]", value.x, value.y, value.z); }

/// All that the nodes of a glTF file refer to. Its buffer holds the geometries in their order, and then the rest.
class GltfResources {
 public:
  /// Returns the members with which any number of meshes can use it.
  std::string addGeometry(const GltfPrimitive& primitive);

  /// Not metallic, and white but for `tint`, so that the colours come through as they are. `name` is for a new one.
  int material(const GltfPrimitive::Summary& primitive, std::string_view name, const Finish& finish = {},
               Colour tint = rgb(0xffffff));

  /// `primitives` are geometries, each with its material.
  int addMesh(std::string_view name, const std::vector<std::pair<std::string, int>>& primitives);

  /// After the last geometry. Returns its accessor, of which `form` has some members.
  int addList(std::string_view bytes, std::size_t count, std::string_view form);
  /// After all else. Fails if the atlas is too large.
  Result<> addImages();

  [[nodiscard]] std::string members() const;
  [[nodiscard]] std::size_t binaryBytes() const { return binaryBytes_; }
  [[nodiscard]] const std::string& tail() const { return tail_; }
  [[nodiscard]] const ColourAtlas* atlas() const { return atlas_ ? &*atlas_ : nullptr; }

 private:
  /// Without a texture in `finish`, that of the atlas.
  int texture(const Finish& finish);

  JsonList meshes_;
  JsonList materials_;
  JsonList accessors_;
  JsonList views_;
  JsonList textures_;
  JsonList samplers_;
  JsonList images_;
  std::map<std::string, int> knownMaterials_;
  std::map<std::string, int> knownTextures_;
  std::vector<std::shared_ptr<const Texture>> pictures_;  ///< Null stands for the atlas.
  std::set<ColourTriple> triples_;
  std::optional<ColourAtlas> atlas_;
  std::string tail_;
  std::size_t binaryBytes_ = 0;
};

}  // namespace hexmap
