#include "exchange/models/gltf.h"

#include <cmath>
#include <iterator>

#include <fmt/format.h>

#include "base/bytes.h"
#include "exchange/models/gltf_primitive.h"
#include "exchange/models/mesh_options.h"
#include "exchange/models/pieces.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "map/layers.h"
#include "map/version.h"
#include "mesh/parts.h"
#include "mesh/space.h"

namespace hexmap {
namespace {

/// Props of one shade share a material. With this many, none is off by more than 2 in 255.
constexpr int kShadeSteps = 64;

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

std::string vectorJson(glm::vec3 value) { return fmt::format("[{},{},{}]", value.x, value.y, value.z); }

std::string extrasJson(const Properties& properties) {
  return properties.empty() ? "" : R"(,"extras":)" + jsonObject(properties);
}

/// As a `.hexmap` has them, with the rows of `region`.
Properties gameOf(const Map& map, CellRect region) {
  Properties game = gameMembersOf(map, region);
  const auto into = [&](const char* key) {
    return [&json = game.emplace_back(key).json](std::string_view more) { json += more; };
  };
  if (!map.fields->empty()) writeFields(*map.fields, region, into("fields"));
  if (map.grid.extent().layers().hidden != 0)
    writeLayerRows(map.grid, *std::ranges::find(kLayers, "hidden", &Layer::name), region, into("hidden"));
  return game;
}

/// What one chunk adds to the file.
struct ChunkContent {
  std::vector<std::pair<Part, GltfPrimitive>> primitives;
  glm::vec2 origin{};
  Props props;
};

class GltfWriter {
 public:
  explicit GltfWriter(const Export& what)
      : map_(what.map),
        region_(what.region),
        parts_(partsOf(what.options)),
        textured_(what.options.on("texture")),
        collision_(what.options.on("collision")),
        scale_(meshScale(map_) * map_.style.radius),
        base_(baseLevel(map_)) {}

  /// The first pass, which makes the JSON.
  Result<> measure(const Progress& progress) {
    const auto note = [&](CellRect piece, const ChunkContent& content) {
      const Offset chunk = chunkOf(piece.begin);
      for (const auto& [part, primitive] : content.primitives) {
        const std::string name = fmt::format("{}_{}_{}", nameOf(part), chunk.col, chunk.row);
        const bool collides = collision_ && part == Part::kTerrain;
        group(part).push_back(nodes_.add(R"({{"name":"{}{}","mesh":{}}})", name, collides ? "-col" : "",
                                         addMesh(name, addGeometry(primitive), material(part == Part::kWater))));
      }
      for (const Prop& prop : content.props) props_.emplace_back(content.origin, prop);
    };
    forEachPieceInOrder(region_, [&](CellRect piece) { return contentOf(piece); }, note, progress);
    addProps();
    if (!triples_.empty()) {
      if (Result<> fits = atlas_.emplace(triples_).checkSize(); !fits) return fits;
      image_ = atlas_->png();
      imageView_ = views_.add(R"({{"buffer":0,"byteOffset":{},"byteLength":{}}})", binaryBytes_, image_.size());
      image_.resize((image_.size() + 3) / 4 * 4);
      binaryBytes_ += image_.size();
    }
    json_ = document();
    json_.resize((json_.size() + 3) / 4 * 4, ' ');
    if (fileBytes() > UINT32_MAX)
      return failure("the file would have {} bytes, and a .glb holds at most 4 GiB; export a smaller part of the map",
                     fileBytes());
    return {};
  }

  void write(const Sink& sink, const Progress& progress) const {
    const auto heading = [&](std::string_view before, std::size_t number, std::string_view after) {
      std::string bytes(before);
      appendBytes(bytes, static_cast<std::uint32_t>(number));
      sink(bytes.append(after));
    };
    heading({"glTF\2\0\0\0", 8}, fileBytes(), "");
    heading("", json_.size(), "JSON");
    sink(json_);
    if (binaryBytes_ == 0) return;
    heading("", binaryBytes_, {"BIN\0", 4});
    const ColourAtlas* atlas = atlas_ ? &*atlas_ : nullptr;
    const auto encode = [&](CellRect piece) {
      std::string bytes;
      for (const auto& [part, primitive] : contentOf(piece).primitives) primitive.appendTo(bytes, atlas);
      return bytes;
    };
    forEachPieceInOrder(region_, encode, [&](CellRect, const std::string& bytes) { sink(bytes); }, progress);
    std::string bytes;
    for (const GltfPrimitive& model : models_) model.appendTo(bytes, atlas);
    sink(bytes + image_);
  }

 private:
  [[nodiscard]] std::size_t fileBytes() const { return 20 + json_.size() + (binaryBytes_ > 0 ? 8 + binaryBytes_ : 0); }
  std::vector<int>& group(Part part) { return groups_[static_cast<std::size_t>(part)]; }

  [[nodiscard]] ChunkContent contentOf(CellRect piece) const {
    ChunkParts built = buildParts(map_, piece, parts_);
    ChunkContent content{.origin = built.origin, .props = std::move(built.props)};
    for (auto& [part, mesh] : built.meshes) {
      // Only water has an opacity in the fourth byte.
      for (Vertex& vertex : mesh.vertices)
        vertex.colour = part == Part::kWater ? vertex.colour : vertexColour(colourOf(vertex.colour));
      GltfPrimitive primitive(
          mesh, [&, &of = mesh](const Vertex& vertex) { return glm::vec3(placed(of, vertex, base_) * scale_); },
          textured_);
      if (primitive.summary().indices > 0) content.primitives.emplace_back(part, std::move(primitive));
    }
    return content;
  }

  int addMesh(std::string_view name, std::string_view geometry, int materialIndex) {
    return meshes_.add(R"({{"name":"{}","primitives":[{{{},"material":{}}}]}})", name, geometry, materialIndex);
  }

  /// Returns the members with which any number of meshes can use it.
  std::string addGeometry(const GltfPrimitive& primitive) {
    const GltfPrimitive::Summary& size = primitive.summary();
    if (textured_) primitive.collectColours(triples_);
    const int vertices = views_.add(R"({{"buffer":0,"byteOffset":{},"byteLength":{},"byteStride":{},"target":34962}})",
                                    binaryBytes_, size.vertices * size.stride, size.stride);
    const int indices = views_.add(R"({{"buffer":0,"byteOffset":{},"byteLength":{},"target":34963}})",
                                   binaryBytes_ + (size.vertices * size.stride), size.indexBytes());
    binaryBytes_ += size.bytes();
    const auto attribute = [&](int offset, std::string_view form) {
      return accessors_.add(R"({{"bufferView":{},"byteOffset":{},"count":{},{}}})", vertices, offset, size.vertices,
                            form);
    };
    const int position = attribute(0, fmt::format(R"("componentType":5126,"type":"VEC3","min":{},"max":{})",
                                                  vectorJson(size.min), vectorJson(size.max)));
    const int normal = attribute(12, R"("componentType":5126,"type":"VEC3")");
    const int paint = attribute(24, textured_ ? R"("componentType":5126,"type":"VEC2")"
                                              : R"("componentType":5123,"normalized":true,"type":"VEC4")");
    const int triangles = accessors_.add(R"({{"bufferView":{},"count":{},"componentType":{},"type":"SCALAR"}})",
                                         indices, size.indices, size.wideIndices() ? 5125 : 5123);
    return fmt::format(R"("attributes":{{"POSITION":{},"NORMAL":{},"{}":{}}},"indices":{})", position, normal,
                       textured_ ? "TEXCOORD_0" : "COLOR_0", paint, triangles);
  }

  /// Not metallic, and white but for a prop's shade, so that the colours come through as they are.
  int material(bool water, int shade = kShadeSteps) {
    const auto [entry, added] = materialIndices_.try_emplace({water, shade});
    if (added) {
      constexpr double kGamma = 2.2;
      const std::string name = shade == kShadeSteps ? "land" : fmt::format("shade_{}", shade);
      entry->second = materials_.add(
          R"({{"name":"{0}","alphaMode":"{1}","pbrMetallicRoughness":{{"metallicFactor":0,"roughnessFactor":{2},"baseColorFactor":[{3:.4g},{3:.4g},{3:.4g},{4}]{5}}}}})",
          water ? "water" : name, water ? "BLEND" : "OPAQUE", water ? 0.25 : 1,
          std::pow(1.0 * shade / kShadeSteps, kGamma), water && textured_ ? 0.8 : 1,
          textured_ ? R"(,"baseColorTexture":{"index":0})" : "");
    }
    return entry->second;
  }

  void addProps() {
    std::map<Model, std::string> geometries;
    std::map<std::pair<Model, int>, std::optional<int>> meshes;
    const auto inWorldUnits = [&](const Vertex& vertex) {
      const glm::dvec3 point(vertex.position);
      return glm::vec3(point * map_.style.radius * glm::dvec3(1, point.y < 0 ? map_.style.levelHeight() : 1, 1));
    };
    for (const auto& [origin, prop] : props_) {
      const std::string_view name = kModelNames[static_cast<std::size_t>(prop.model)];
      std::string& geometry = geometries[prop.model];
      if (geometry.empty())
        geometry = addGeometry(models_.emplace_back(meshOf(prop.model, true), inWorldUnits, textured_));
      const auto shade = static_cast<int>(std::lround(prop.shade * kShadeSteps));
      std::optional<int>& mesh = meshes[{prop.model, shade}];
      if (!mesh) mesh = addMesh(name, geometry, material(false, shade));
      const float halfTurn = std::atan2(-prop.axis.y, prop.axis.x) / 2;
      group(Part::kProps)
          .push_back(nodes_.add(R"({{"name":"{}_{}","mesh":{},"translation":{},"rotation":[0,{},0,{}],"scale":{}}})",
                                name, group(Part::kProps).size(), *mesh,
                                vectorJson((glm::dvec3(origin.x, 0, origin.y) + glm::dvec3(prop.position)) * scale_),
                                std::sin(halfTurn), std::cos(halfTurn),
                                vectorJson({glm::length(prop.axis), prop.size, prop.size})));
    }
  }

  std::string document() {
    std::vector<int> markers;
    for (const Marker& marker : *map_.markers) {
      if (!region_.contains(marker.cell) || !map_.grid.topology().exists(marker.cell)) continue;
      markers.push_back(nodes_.add(R"({{"name":{},"translation":{}{}}})", jsonString(marker.name),
                                   vectorJson(topOf(map_, marker.cell) * map_.style.radius),
                                   extrasJson(withOurs(marker.data.properties, membersOf(marker.details)))));
    }
    JsonList children;
    const auto addGroup = [&](std::string_view name, const std::vector<int>& members) {
      if (!members.empty())
        children.add("{}", nodes_.add(R"({{"name":"{}","children":[{}]}})", name, fmt::join(members, ",")));
    };
    for (const Part part : parts_) addGroup(nameOf(part), group(part));
    addGroup("markers", markers);
    if (const Properties game = gameOf(map_, region_); !game.empty())
      children.add("{}", nodes_.add(R"({{"name":"game"{}}})", extrasJson(game)));
    const int root =
        nodes_.add(R"({{"name":"map"{}{}}})", children.member("children"), extrasJson(map_.data->properties));

    std::string json =
        fmt::format(R"({{"asset":{{"version":"2.0","generator":"hexmap"}},"scene":0,"scenes":[{{"nodes":[{}]}}])",
                    root) +
        nodes_.member("nodes") + meshes_.member("meshes") + materials_.member("materials") +
        accessors_.member("accessors") + views_.member("bufferViews");
    if (binaryBytes_ > 0) json += fmt::format(R"(,"buffers":[{{"byteLength":{}}}])", binaryBytes_);
    // Mipmaps would mix the atlas's blocks.
    if (atlas_)
      json += fmt::format(
          R"(,"images":[{{"name":"colours","bufferView":{},"mimeType":"image/png"}}],"samplers":[{{"magFilter":9729,"minFilter":9729}}],"textures":[{{"source":0,"sampler":0}}])",
          imageView_);
    return json + "}";
  }

  const Map& map_;
  CellRect region_;
  Parts parts_;
  bool textured_;
  bool collision_;
  glm::dvec3 scale_;
  double base_;

  JsonList nodes_;
  JsonList meshes_;
  JsonList materials_;
  JsonList accessors_;
  JsonList views_;
  std::array<std::vector<int>, kPartNames.size()> groups_;
  std::map<std::pair<bool, int>, int> materialIndices_;
  std::vector<std::pair<glm::vec2, Prop>> props_;
  std::vector<GltfPrimitive> models_;
  std::set<ColourTriple> triples_;
  std::optional<ColourAtlas> atlas_;
  std::string image_;
  int imageView_ = 0;
  std::size_t binaryBytes_ = 0;
  std::string json_;
};

Result<> writeGltf(const Export& what, const Path& path, const Progress& progress) {
  if (Result<> size = checkExportSize(what.map, what.region, partsOf(what.options), progress); !size) return size;
  GltfWriter writer(what);
  if (Result<> measured = writer.measure([&](double share) { report(progress, share, 2); }); !measured) return measured;
  return writeFileSafely(
      path, [&](const Sink& sink) { writer.write(sink, [&](double share) { report(progress, 1 + share, 2); }); },
      what.disk);
}

}  // namespace

Format gltfFormat() {
  return {
      .id = "gltf",
      .name = "glTF model",
      .extension = ".glb",
      .uses = {{Destination::kEngine, "3D model", "The map as you see it, for Godot, three.js, Unity and Blender."}},
      .holds = {GamePart::kFields, GamePart::kIcons, GamePart::kNotes, GamePart::kFog, GamePart::kWrap,
                GamePart::kRules},
      .writeOptions =
          meshOptions() + OptionRows{{.id = "collision",
                                      .label = "Collision in Godot",
                                      .help = "End the terrain's node names in -col, which gives it collision in Godot",
                                      .when = {"parts", {"terrain"}},
                                      .advanced = true}},
      .write = writeGltf,
      .describe = describeMesh};
}

}  // namespace hexmap
