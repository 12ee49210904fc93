#include "support/exported.h"

#include <cstring>
#include <stdexcept>

#include "exchange/format.h"
#include "exchange/formats.h"
#include "exchange/heights/heightmap.h"
#include "format/json_text.h"
#include "map/builtin.h"
#include "support/images.h"
#include "support/maps.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

template <class T>
T valueIn(const std::string& bytes, std::size_t offset) {
  T value{};
  std::memcpy(&value, bytes.substr(offset, sizeof(T)).data(), sizeof(T));
  return value;
}

std::uint64_t numberOr0(simdjson::dom::element object, const char* key) {
  return object[key].is_number() ? std::uint64_t(object[key]) : 0;
}

}  // namespace

Map letterMap(Layout layout) {
  Map map = blankMap({6, 7, layout});
  map.palette = Palette{{"black", rgb(0)}, {"white", rgb(0xffffff)}};
  for (const Offset cell : {Offset{1, 1}, {2, 1}, {3, 1}, {4, 1}, {1, 2}, {1, 3}, {2, 3}, {1, 4}, {1, 5}})
    map = withCell(map, cell, {1, 3});
  return map;
}

Map withAwkwardNames(Map map) {
  const UserData data{{{std::string(kAwkwardName), jsonString(kAwkwardName)},
                       {"count", "3"},
                       {"odd", R"({"a": [1.5, "\u0001"]})"},
                       {"control", R"("\u0001")"}}};
  Palette palette = *map.palette;
  palette[0] = {std::string(kAwkwardName), palette[0].colour, data};
  map.palette = palette;
  map.markers = Markers{{map.grid.bounds().middle(), std::string(kAwkwardName), data}};
  map.data = data;
  return map;
}

Glb::Glb(const std::string& bytes) {
  const auto length = valueIn<std::uint32_t>(bytes, 12);
  json_ = parser_.parse(bytes.substr(20, length));
  binary_ = bytes.substr(std::min<std::size_t>(28 + length, bytes.size()));
}

std::vector<glm::dvec3> Glb::read(simdjson::dom::element accessorIndex) const {
  const simdjson::dom::element accessor = json_["accessors"].at(std::uint64_t(accessorIndex));
  const simdjson::dom::element view = json_["bufferViews"].at(std::uint64_t(accessor["bufferView"]));
  const std::uint64_t type = accessor["componentType"];
  const std::size_t size = type == 5123 ? 2 : 4;
  const std::string_view shape = accessor["type"];
  const int components = shape == "SCALAR" ? 1 : std::min(3, shape.back() - '0');
  std::vector<glm::dvec3> values(numberOr0(accessor, "count"), glm::dvec3(0));
  for (std::size_t i = 0; i < values.size(); ++i) {
    for (int k = 0; k < components; ++k) {
      const std::size_t at = numberOr0(view, "byteOffset") + numberOr0(accessor, "byteOffset") +
                             (i * std::max(size, numberOr0(view, "byteStride"))) + (k * size);
      if (type == 5126) values[i][k] = valueIn<float>(binary_, at);
      if (type == 5125) values[i][k] = valueIn<std::uint32_t>(binary_, at);
      if (type == 5123)
        values[i][k] = valueIn<std::uint16_t>(binary_, at) / (accessor["normalized"].is_bool() ? 65535.0 : 1.0);
    }
  }
  return values;
}

Triangles Glb::triangles(std::string_view prefix) const {
  std::optional<Image> texture;
  if (json_["images"].is_array()) {
    const simdjson::dom::element view = json_["bufferViews"].at(std::uint64_t(json_["images"].at(0)["bufferView"]));
    texture = decodeImage(binary_.substr(numberOr0(view, "byteOffset"), numberOr0(view, "byteLength")));
  }
  Triangles all;
  for (const simdjson::dom::element node : json_["nodes"]) {
    if (!std::string_view(node["name"]).starts_with(prefix) || !node["mesh"].is_number()) continue;
    const simdjson::dom::element primitive = json_["meshes"].at(std::uint64_t(node["mesh"]))["primitives"].at(0);
    const std::vector<glm::dvec3> positions = read(primitive["attributes"]["POSITION"]);
    std::vector<glm::dvec3> colours = read(primitive["attributes"][texture ? "TEXCOORD_0" : "COLOR_0"]);
    for (glm::dvec3& colour : colours) {
      if (!texture) break;
      const Colour texel =
          texture->at(static_cast<int>(colour.x * texture->width), static_cast<int>(colour.y * texture->height));
      colour = glm::dvec3(texel.r, texel.g, texel.b) / 255.0;
    }
    const std::vector<glm::dvec3> indices = read(primitive["indices"]);
    const auto corner = [&](std::size_t i) {
      return Point{positions.at(static_cast<std::size_t>(indices[i].x)),
                   colours.at(static_cast<std::size_t>(indices[i].x))};
    };
    for (std::size_t i = 0; i < indices.size(); i += 3) all.push_back({corner(i), corner(i + 1), corner(i + 2)});
  }
  return all;
}

Triangles trianglesOfStl(const std::string& bytes) {
  Triangles triangles(valueIn<std::uint32_t>(bytes, 80));
  if (bytes.size() != 84 + (50 * triangles.size())) throw std::runtime_error("the STL's length does not fit its count");
  for (std::size_t i = 0; i < 3 * triangles.size(); ++i) {
    const auto point = valueIn<std::array<float, 3>>(bytes, 96 + (50 * (i / 3)) + (12 * (i % 3)));
    triangles[i / 3][i % 3].position = {point[0], point[2], -point[1]};
  }
  return triangles;
}

Result<std::string> exportTo(const Map& map, const Path& path, const CommandLineFlags& flags,
                             const InjectableFileCalls& disk) {
  const FileFormats formats = basicFormats();
  const FileFormat& format = *writerFor(formats, path).value();
  return saveMap(format, {.map = map, .options = optionsFromFlags(format.writeOptions, flags).value(), .disk = disk},
                 path);
}

std::string exported(const Map& map, const std::string& extension, const CommandLineFlags& flags) {
  const Scratch folder;
  exportTo(map, folder / ("map" + extension), flags).value();
  return textOf(folder / ("map" + extension));
}

Result<LoadedMap> importedPng(const std::string& png, const CommandLineFlags& flags) {
  const FileFormat format = heightmapFormats().front();
  return format.read({png, optionsFromFlags(format.readOptions, flags).value()}, {});
}

}  // namespace hexmap::test
