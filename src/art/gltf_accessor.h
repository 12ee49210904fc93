#pragma once

#include <stdexcept>
#include <string_view>
#include <vector>

#include <fmt/core.h>
#include <glm/glm.hpp>
#include <tiny_gltf.h>

namespace hexmap {

/// What is wrong with a glTF file, for the user.
struct GltfError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Throws if there is none.
template <class Item>
const Item& itemOf(const std::vector<Item>& items, int index, std::string_view what) {
  if (index < 0 || index >= std::ssize(items))
    throw GltfError(fmt::format("it names {} {}, which it does not have", what, index));
  return items[index];
}

std::string_view bytesOfView(const tinygltf::Model& file, int view);

/// A null value if `object` is no object, or lacks the key.
const tinygltf::Value& memberOf(const tinygltf::Value& object, const std::string& key);
/// A null value if it is not among them.
const tinygltf::Value& extensionIn(const tinygltf::ExtensionMap& extensions, const std::string& name);

/// The elements of an accessor, of any type. The parser checks none of the sizes, so this does, and throws.
class GltfAccessor {
 public:
  enum class Holds : std::uint8_t { kVectors, kMatrices };

  GltfAccessor(const tinygltf::Model& file, int index, Holds holds = Holds::kVectors);

  [[nodiscard]] std::size_t size() const { return count_; }
  /// Components that it lacks are 1. `column` is for a matrix.
  [[nodiscard]] glm::dvec4 at(std::size_t index, int column = 0) const;

 private:
  /// Some elements in a buffer.
  struct Run {
    std::string_view bytes;
    std::size_t stride = 0;
    int type = 0;
    int components = 0;

    [[nodiscard]] double component(std::size_t element, int which) const;
  };

  static Run runOf(const tinygltf::Model& file, int view, std::size_t offset, std::size_t count, Run form);

  std::size_t count_ = 0;
  double unit_ = 1;
  Run dense_;
  std::size_t sparseCount_ = 0;
  Run sparseIndices_;
  Run sparseValues_;
};

}  // namespace hexmap
