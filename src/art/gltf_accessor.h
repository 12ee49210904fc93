#pragma once

#include <stdexcept>
#include <string_view>
#include <vector>

#include <fmt/core.h>
#include <glm/glm.hpp>
#include <tiny_gltf.h>

namespace hexmap {

/// A fault in a glTF file. Its message is meant for the user.
struct GltfError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Returns the item that a glTF file refers to by `index`, and throws `GltfError` if there is no such item.
template <class Item>
const Item& itemOf(const std::vector<Item>& items, int index, std::string_view what) {
  if (index < 0 || index >= std::ssize(items))
    throw GltfError(fmt::format("it names {} {}, which it does not have", what, index));
  return items[index];
}

std::string_view bytesOfView(const tinygltf::Model& file, int view);

/// Returns a member of `object`, or a null value if `object` is no object or lacks the key.
const tinygltf::Value& memberOf(const tinygltf::Value& object, const std::string& key);
/// Returns the glTF extension of that name, or a null value if there is none.
const tinygltf::Value& extensionIn(const tinygltf::ExtensionMap& extensions, const std::string& name);

/// Reads the elements of a glTF accessor of any type. The tinygltf library does no bounds checks, so this class does
/// them and throws `GltfError`.
class GltfAccessor {
 public:
  enum class ElementType : std::uint8_t { kVectors, kMatrices };

  GltfAccessor(const tinygltf::Model& file, int index, ElementType holds = ElementType::kVectors);

  [[nodiscard]] std::size_t size() const { return count_; }
  /// Returns one element of the glTF accessor, with 1 for each missing component. If the element is a matrix, `column`
  /// selects its column.
  [[nodiscard]] glm::dvec4 at(std::size_t index, int column = 0) const;

 private:
  /// Evenly spaced elements in a glTF buffer.
  struct StridedElements {
    std::string_view bytes;
    std::size_t stride = 0;
    int type = 0;
    int components = 0;

    [[nodiscard]] double component(std::size_t element, int which) const;
  };

  static StridedElements runOf(const tinygltf::Model& file, int view, std::size_t offset, std::size_t count,
                               StridedElements form);

  std::size_t count_ = 0;
  double unit_ = 1;
  StridedElements dense_;
  std::size_t sparseCount_ = 0;
  StridedElements sparseIndices_;
  StridedElements sparseValues_;
};

}  // namespace hexmap
