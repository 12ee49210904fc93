#include "support/art.h"

#include <array>

#include "base/bytes.h"
#include "exchange/pictures/png.h"
#include "support/system.h"

namespace hexmap::test {

std::string SquareGltf::text() const {
  return fmt::format(
      R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}], "nodes": {}, "meshes": [{{"primitives": {}}}],
"materials": {}, "textures": [{{"source": 0}}], "images": [{{"uri": "{}"}}], "buffers": [{{"uri": "{}", "byteLength": 108}}],
"bufferViews": [{{"buffer": 0, "byteLength": 108}}],
"accessors": [{{"bufferView": 0, "count": 4, "type": "VEC3", "componentType": 5126}},
  {{"bufferView": 0, "byteOffset": 48, "count": 4, "type": "VEC2", "componentType": 5126}},
  {{"bufferView": 0, "byteOffset": 80, "count": 6, "type": "SCALAR", "componentType": 5123}},
  {{"bufferView": 0, "byteOffset": 92, "count": 4, "type": "VEC4", "componentType": 5121, "normalized": true}}]{}}})",
      nodes, primitives, materials, image, buffer, more);
}

std::string squareBuffer() {
  std::string bytes;
  appendBytes(bytes, std::array<float, 12>{0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0});
  appendBytes(bytes, std::array<float, 8>{0, 0, 1, 0, 1, 1, 0, 1});
  appendBytes(bytes, std::array<std::uint16_t, 6>{0, 1, 2, 0, 2, 3});
  appendBytes(bytes, std::array<std::uint32_t, 4>{0xff000080, 0xff000080, 0xff000080, 0xff000080});
  return bytes;
}

std::string halvesPng() {
  const std::array<std::uint8_t, 8> row{0, 255, 0, 255, 0, 0, 255, 0};
  std::string bytes;
  writePng(
      {.size = {2, 1}, .alpha = true}, [&](int) { return std::span<const std::uint8_t>(row); },
      [&](std::string_view more) { bytes += more; });
  return bytes;
}

Path writeSquare(const Path& folder, const std::string& name, const SquareGltf& file) {
  writeText(folder / "square.bin", squareBuffer());
  writeText(folder / "halves.png", halvesPng());
  return writeText(folder / name, file.text());
}

std::string themeText(std::string_view members) {
  return fmt::format(R"({{"format": "hextheme", "version": 1{}}})", members);
}

}  // namespace hexmap::test
