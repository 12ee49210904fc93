#pragma once

#include <string>

#include "platform/system.h"

namespace hexmap::test {

// Small models and pictures of our own.

/// A glTF file with one mesh: a unit square that faces +z, from the origin, with texture places like its positions.
/// Its buffer is `squareBuffer()`, and each part can be replaced. They are JSON.
struct SquareGltf {
  std::string nodes = R"([{"mesh": 0}])";
  std::string primitives = R"([{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}])";
  std::string materials = R"([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])";
  std::string buffer = "square.bin";
  std::string image = "halves.png";
  std::string more;  ///< Members, each after a comma.

  [[nodiscard]] std::string text() const;
};

/// Accessors 0 to 3: positions, places, indices, and colours that are half red.
std::string squareBuffer();
/// Two pixels: opaque green, and then clear blue.
std::string halvesPng();

/// Writes `square.gltf`, or another name, with its buffer and its picture, and returns its path.
Path writeSquare(const Path& folder, const std::string& name = "square.gltf", const SquareGltf& file = {});
/// With the members of a theme, each after a comma.
std::string themeText(std::string_view members);

}  // namespace hexmap::test
