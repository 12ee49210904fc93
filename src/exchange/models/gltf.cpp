#include "exchange/models/gltf.h"

#include <cmath>
#include <iterator>

#include <fmt/format.h>

#include "base/bytes.h"
#include "exchange/models/gltf_primitive.h"
#include "exchange/models/gltf_resources.h"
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
        group(part).push_back(nodes_.add(
            R"({{"name":"{}{}","mesh":{}}})", name, collides ? "-col" : "",
            resources_.addMesh(name,
                               {{resources_.addGeometry(primitive),
                                 resources_.material(primitive.summary(), part == Part::kWater ? "water" : "land")}})));
      }
      for (const Prop& prop : content.props) props_.emplace_back(content.origin, prop);
    };
    forEachPieceInOrder(region_, [&](CellRect piece) { return contentOf(piece); }, note, progress);
    if (std::ranges::count(parts_, Part::kProps) > 0)
      std::ranges::copy(placedModels(map_, region_), std::back_inserter(props_));
    addProps();
    if (Result<> fits = resources_.addImages(); !fits) return fits;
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
    if (resources_.binaryBytes() == 0) return;
    heading("", resources_.binaryBytes(), {"BIN\0", 4});
    const ColourAtlas* atlas = resources_.atlas();
    const auto encode = [&](CellRect piece) {
      std::string bytes;
      for (const auto& [part, primitive] : contentOf(piece).primitives) primitive.appendTo(bytes, atlas);
      return bytes;
    };
    forEachPieceInOrder(region_, encode, [&](CellRect, const std::string& bytes) { sink(bytes); }, progress);
    std::string bytes;
    for (const GltfPrimitive& model : models_) model.appendTo(bytes, atlas);
    sink(bytes + resources_.images());
  }

 private:
  [[nodiscard]] std::size_t fileBytes() const {
    return 20 + json_.size() + (resources_.binaryBytes() > 0 ? 8 + resources_.binaryBytes() : 0);
  }
  std::vector<int>& group(Part part) { return groups_[static_cast<std::size_t>(part)]; }

  [[nodiscard]] ChunkContent contentOf(CellRect piece) const {
    ChunkParts built = buildParts(map_, piece, parts_);
    ChunkContent content{.origin = built.origin, .props = std::move(built.props)};
    for (const auto& [part, mesh] : built.meshes) {
      GltfPrimitive primitive(
          mesh, [&, &of = mesh](const Vertex& vertex) { return glm::vec3(placed(of, vertex, base_) * scale_); },
          textured_);
      if (primitive.summary().indices > 0) content.primitives.emplace_back(part, std::move(primitive));
    }
    return content;
  }

  /// Copies of one tint share a mesh, and all copies the geometry.
  int meshOf(const Prop& prop) {
    const auto [mesh, added] = modelMeshes_.try_emplace({prop.model, vertexColour(prop.tint)});
    if (!added) return mesh->second;
    const Model& model = themeOf(map_).models[prop.model];
    const std::vector<ModelPart>& parts = model.geometry->levels.front().parts;
    auto& geometries = modelGeometries_[prop.model];
    for (const ModelPart& part : std::span(parts).subspan(geometries.size())) {
      const GltfPrimitive& primitive =
          models_.emplace_back(part, model.scale * static_cast<float>(map_.style.radius), textured_);
      geometries.emplace_back(resources_.addGeometry(primitive), primitive.summary());
    }
    std::vector<std::pair<std::string, int>> primitives;
    for (const auto& [geometry, summary] : geometries)
      primitives.emplace_back(
          geometry,
          resources_.material(summary, "shade_" + formatColour(multiplied(summary.factor, prop.tint)).substr(1),
                              parts[primitives.size()].finish, prop.tint));
    return mesh->second = resources_.addMesh(model.name, primitives);
  }

  void addProps() {
    for (const auto& [origin, prop] : props_) {
      const Model& model = themeOf(map_).models[prop.model];
      const glm::mat3 form = formOf(prop, map_.style.levelHeight()) / model.scale;
      const float halfTurn = std::atan2(-prop.axis.y, prop.axis.x) / 2;
      std::vector<int>& nodes = group(Part::kProps);
      nodes.push_back(nodes_.add(R"({{"name":{},"mesh":{},"translation":{},"rotation":[0,{},0,{}],"scale":{}}})",
                                 jsonString(fmt::format("{}_{}", model.name, nodes.size())), meshOf(prop),
                                 vectorJson((glm::dvec3(origin.x, 0, origin.y) + glm::dvec3(prop.position)) * scale_),
                                 std::sin(halfTurn), std::cos(halfTurn),
                                 vectorJson({glm::length(form[0]), form[1].y, glm::length(form[2])})));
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

    return fmt::format(
        R"({{"asset":{{"version":"2.0","generator":"hexmap"}},"scene":0,"scenes":[{{"nodes":[{}]}}]{}{}}})", root,
        nodes_.member("nodes"), resources_.members());
  }

  const Map& map_;
  CellRect region_;
  Parts parts_;
  bool textured_;
  bool collision_;
  glm::dvec3 scale_;
  double base_;

  JsonList nodes_;
  GltfResources resources_;
  std::array<std::vector<int>, kPartNames.size()> groups_;
  std::vector<std::pair<glm::vec2, Prop>> props_;
  std::vector<GltfPrimitive> models_;
  std::map<ModelId, std::vector<std::pair<std::string, GltfPrimitive::Summary>>> modelGeometries_;
  std::map<std::pair<ModelId, VertexColour>, int> modelMeshes_;
  std::string json_;
};

Result<> writeGltf(const Export& what, const Path& path, const Progress& progress) {
  if (Result<> size = checkExportSize(what.map, what.region, partsOf(what.options), progress, Copies::kShared); !size)
    return size;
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
                GamePart::kRules, GamePart::kModels},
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
