#include "exchange/models/gltf.h"

#include <cmath>
#include <iterator>

#include <fmt/format.h>

#include "base/bytes.h"
#include "exchange/models/engines.h"
#include "exchange/models/gltf_blocks.h"
#include "exchange/models/gltf_primitive.h"
#include "exchange/models/gltf_resources.h"
#include "exchange/models/mesh_options.h"
#include "exchange/models/pieces.h"
#include "format/hexmap_format.h"
#include "map/layers.h"
#include "mesh/parts.h"
#include "mesh/sampling.h"
#include "mesh/space.h"

namespace hexmap {
namespace {

/// Stores `properties` as a glTF node's "extras", or removes that member if there are no properties.
void setExtras(Json& node, const Properties& properties) {
  if (properties.empty()) {
    node.erase("extras");
  } else {
    node["extras"] = jsonOfProperties(properties);
  }
}

/// Returns the map's game data, such as its rules, data fields and fog of war, in the JSON form of a `.hexmap` file.
/// Only the cells of `region` are included.
Properties gameOf(const Map& map, CellRect region) {
  Properties game = gameMembersOf(map, region);
  const auto into = [&](const char* key) {
    return [&json = game.emplace_back(key).json](std::string_view more) { json += more; };
  };
  if (!map.fields->empty()) writeFields(*map.fields, region, into("fields"));
  if (map.fog.any()) writeLayerRows(map, kFogLayer, region, into("hidden"));
  return game;
}

class GltfWriter {
 public:
  explicit GltfWriter(const ExportRequest& what)
      : map_(what.map), region_(what.region), parts_(partsOf(what.options)), engine_(engineOf(what.options)) {}

  /// Runs the first of the glTF export's two meshing passes, which lays out the binary buffer and builds the file's
  /// JSON.
  Result<> measure(const Progress& progress) {
    constexpr double kMeshingShare = 0.8;
    PlacedProps props;
    const auto note = [&](CellRect cells, const GltfBlockOfCells& block) {
      for (const auto& [part, primitive] : block.primitives) addBlockNode(cells, block, part, primitive);
      props.insert(props.end(), block.props.begin(), block.props.end());
    };
    forEachPieceInOrder(region_, std::bind_front(&GltfWriter::contentOf, this), note,
                        partOf(progress, 0, kMeshingShare), engine_.blockSide());
    if (std::ranges::count(parts_, ExportMeshKind::kProps) > 0)
      std::ranges::copy(placedModels(map_, region_), std::back_inserter(props));
    std::ranges::copy(props_.addNodes(props, nodes_, partOf(progress, kMeshingShare, 1)),
                      std::back_inserter(group(ExportMeshKind::kProps)));
    if (engine_.instanced && !props.empty()) required_.insert("EXT_mesh_gpu_instancing");
    if (Result<> fits = resources_.addImages(); !fits) return fits;
    json_ = jsonText(document());
    json_.resize(paddedForGltf(json_.size()), ' ');
    return checkBytes(static_cast<double>(fileBytes()));
  }

  /// Fails if the glTF file would clearly exceed 4 GiB, as estimated by meshing a sample of the map.
  [[nodiscard]] Result<> checkSample(const Progress& progress) const {
    // One copy of a model adds about this many bytes to a glTF file, as a GPU instance or as a node.
    const double bytesPerProp = engine_.instanced ? 40 : 160;
    const auto bytesOfBlock = [&](CellRect cells) {
      const GltfBlockOfCells block = contentOf(cells);
      double bytes = bytesPerProp * static_cast<double>(block.props.size());
      for (const auto& [part, primitive] : block.primitives) bytes += static_cast<double>(primitive.summary().bytes());
      return bytes;
    };
    return checkBytes(
        estimateOverLimit(piecesOf(region_, engine_.blockSide()), UINT32_MAX, bytesOfBlock, progress).value_or(0));
  }

  void write(const ByteSink& sink, const Progress& progress) const {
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
    forEachPieceInOrder(
        region_, encode, [&](CellRect, const std::string& bytes) { sink(bytes); }, progress, engine_.blockSide());
    std::string bytes;
    for (const GltfPrimitive& model : props_.geometries()) model.appendTo(bytes, atlas);
    sink(bytes + resources_.tail());
  }

 private:
  [[nodiscard]] Result<> checkBytes(double bytes) const {
    if (bytes <= UINT32_MAX) return {};
    return failure("the file would have about {:.1f} GiB, and a .glb holds at most 4 GiB; {}", bytes / (1U << 30U),
                   adviceOnSize(region_, bytes / UINT32_MAX));
  }
  [[nodiscard]] std::size_t fileBytes() const {
    return 20 + json_.size() + (resources_.binaryBytes() > 0 ? 8 + resources_.binaryBytes() : 0);
  }
  std::vector<int>& group(ExportMeshKind part) { return groups_[static_cast<std::size_t>(part)]; }

  [[nodiscard]] GltfBlockOfCells contentOf(CellRect cells) const { return blockOf(map_, cells, parts_, engine_); }

  void addBlockNode(CellRect cells, const GltfBlockOfCells& block, ExportMeshKind part,
                    const GltfPrimitive& primitive) {
    const GltfPrimitive::GeometrySummary& summary = primitive.summary();
    const bool masonry = part == ExportMeshKind::kProps && summary.data == ShaderDataKind::kPlan;
    const bool solid = part == ExportMeshKind::kTerrain || masonry;
    const std::string name = fmt::format("{}_{}_{}", masonry ? "works" : nameOf(part),
                                         cells.begin.col / engine_.blockSide(), cells.begin.row / engine_.blockSide());
    const int mesh =
        resources_.addMesh(name, {{resources_.addGeometry(primitive),
                                   resources_.material(summary, part == ExportMeshKind::kWater ? "water" : "land")}});
    Json node{{"name", engine_.collision && solid ? name + "-col" : name}, {"mesh", mesh}};
    if (engine_.chosen() && solid) node["extras"]["collision"] = true;
    if (summary.quantised) {
      const glm::dvec3 scale = meshScale(map_) * map_.style.radius;
      const glm::dvec3 corner = block.corner * scale;
      const glm::dvec3 step = quantumOf(map_) * scale;
      node["translation"] = {corner.x, corner.y, corner.z};
      node["scale"] = {step.x, step.y, step.z};
      required_.insert("KHR_mesh_quantization");
    }
    group(part).push_back(nodes_.add(node));
  }

  /// Adds a glTF node for each map marker in the exported region, and returns the nodes' indices.
  std::vector<int> addMarkerNodes() {
    std::vector<int> added;
    // One JSON object is reused for all markers, which is faster than building up to 100,000 of them.
    Json node;
    for (const Marker& marker : *map_.markers) {
      if (!region_.contains(marker.cell) || !map_.grid.topology().exists(marker.cell)) continue;
      // An unnamed marker is named after its cell, because Godot 3 keeps only a node's name and position.
      node["name"] = marker.name.empty() ? fmt::format("marker_{}_{}", marker.cell.col, marker.cell.row) : marker.name;
      node["translation"] = jsonOfFloats(glm::vec3(topOf(map_, marker.cell) * map_.style.radius));
      setExtras(node, withOurs(marker.data.properties, membersOf(marker.details)));
      added.push_back(nodes_.add(node));
    }
    return added;
  }

  /// Adds a glTF node for each light, and appends the nodes' indices to `children`. Returns the light definitions for
  /// the extension KHR_lights_punctual.
  Json addLightNodes(std::vector<int>& children) {
    constexpr int kDigits = 5;
    Json lights;
    for (const auto& [name, colour, intensity, turn] : lightsOf(map_, engine_)) {
      Json node{{"name", name}, {"rotation", {turn.x, turn.y, turn.z, turn.w}}};
      node["extensions"]["KHR_lights_punctual"]["light"] = lights.size();
      children.push_back(nodes_.add(node));
      lights.push_back(
          {{"name", name},
           {"type", "directional"},
           {"color", {roundedJson(colour.r, kDigits), roundedJson(colour.g, kDigits), roundedJson(colour.b, kDigits)}},
           {"intensity", roundedJson(intensity, kDigits)}});
    }
    return lights;
  }

  /// Adds the glTF nodes for markers, groups, lights and game data, and returns the file's whole JSON.
  Json document() {
    const std::vector<int> markers = addMarkerNodes();
    std::vector<int> children;
    const auto addGroup = [&](std::string_view name, const std::vector<int>& members) {
      if (!members.empty()) children.push_back(nodes_.add({{"name", name}, {"children", members}}));
    };
    for (const ExportMeshKind part : parts_) addGroup(nameOf(part), group(part));
    addGroup("markers", markers);
    const Json lights = engine_.chosen() ? addLightNodes(children) : Json();
    if (const Properties game =
            withOurs(engine_.chosen() ? boardOf(map_, region_) : Properties(), gameOf(map_, region_));
        !game.empty())
      children.push_back(nodes_.add({{"name", "game"}, {"extras", jsonOfProperties(game)}}));
    Json root{{"name", "map"}};
    if (!children.empty()) root["children"] = children;
    setExtras(root, map_.data->properties);

    constexpr std::size_t kMostTopMembers = 16;
    Json file = emptyJsonObject(kMostTopMembers);
    file["asset"] = {{"version", "2.0"}, {"generator", "hexmap"}};
    file["scene"] = 0;
    file["scenes"][0]["nodes"][0] = nodes_.add(root);
    nodes_.moveInto(file, "nodes");
    resources_.moveInto(file);
    if (lights.empty()) return file;
    file["extensions"]["KHR_lights_punctual"]["lights"] = lights;
    (file["extensionsUsed"] = required_).push_back("KHR_lights_punctual");
    if (!required_.empty()) file["extensionsRequired"] = required_;
    return file;
  }

  const Map& map_;
  CellRect region_;
  ExportMeshKinds parts_;
  EngineProfile engine_;

  GltfArray nodes_;
  GltfResources resources_;
  GltfPropWriter props_{map_, engine_, resources_};
  std::array<std::vector<int>, kPartNames.size()> groups_;
  std::set<std::string> required_;  ///< The glTF extensions that a program must support to read the exported file.
  std::string json_;
};

Result<> writeGltf(const ExportRequest& what, const Path& path, const Progress& progress) {
  const ExportMeshKinds parts = partsOf(what.options);
  const PropInstancing copies = engineOf(what.options).mergeProps ? PropInstancing::kWhole : PropInstancing::kShared;
  GltfWriter writer(what);
  // The quick size checks come first, since counting all triangles takes seconds on a large map.
  if (Result<> size = checkSampledTriangles(what.map, what.region, parts, progress, copies); !size) return size;
  if (Result<> size = writer.checkSample(progress); !size) return size;
  if (Result<> size = checkExportSize(what.map, what.region, parts, progress, copies); !size) return size;
  if (Result<> measured = writer.measure(partOf(progress, 0, 0.5)); !measured) return measured;
  return writeFileSafely(path, [&](const ByteSink& sink) { writer.write(sink, partOf(progress, 0.5, 1)); }, what.disk);
}

}  // namespace

FileFormat gltfFormat() {
  return {
      .id = "gltf",
      .name = "glTF model",
      .extension = ".glb",
      .uses = {{ExportPurpose::kEngine, "3D model", "The map as you see it, for Godot, three.js, Unity and Blender."}},
      .holds = allGameParts(),
      .writeOptions =
          engineOptions() + meshOptions() +
          OptionDeclarations{{.id = kCollisionOption,
                              .label = "Collision in Godot",
                              .help = "End the terrain's node names in -col, which gives it collision in Godot",
                              .when = {kPartsOption, ExportMeshKind::kTerrain},
                              .advanced = true},
                             {.id = kLitterOption,
                              .label = "Stones and tufts",
                              .help = "Add the built-in stones and tufts; your own models of them are always there",
                              .when = {kPartsOption, ExportMeshKind::kProps},
                              .advanced = true}},
      .write = writeGltf,
      .describe = describeMesh,
      .modelPreview = ExportModelPreview::kMesh};
}

}  // namespace hexmap
