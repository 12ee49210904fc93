#include "exchange/models/obj.h"

#include <map>
#include <tuple>

#include <fmt/compile.h>
#include <fmt/format.h>

#include "base/bytes.h"
#include "base/text.h"
#include "exchange/models/colour_atlas.h"
#include "exchange/models/mesh_options.h"
#include "exchange/models/pieces.h"
#include "mesh/parts.h"

namespace hexmap {
namespace {

class ObjWriter {
 public:
  /// `atlas` is null unless the mesh is exported with a texture.
  ObjWriter(const Map& map, const ByteSink& sink, const ColourAtlas* atlas)
      : sink_(sink), atlas_(atlas), scale_(meshScale(map) * map.style.radius), base_(baseLevel(map)) {
    for (std::size_t value = 0; value < channels_.size(); ++value)
      channels_[value] = fmt::format("{:.4g}", static_cast<double>(value) / 255);
  }

  /// Starts an OBJ object for one part of the map, such as its terrain or water. The object's name is written only with
  /// its first mesh.
  void beginObject(ExportMeshKind part) {
    heading_ = fmt::format("o {}\n", nameOf(part));
    if (atlas_ != nullptr) heading_ += part == ExportMeshKind::kWater ? "usemtl water\n" : "usemtl land\n";
    rowAbove_.clear();
    thisRow_.clear();
  }

  /// Starts a new row of map chunks in the OBJ file. Only the previous row's vertices stay cached, since only
  /// neighbouring chunks share vertices.
  void beginChunkRow() { rowAbove_ = std::exchange(thisRow_, {}); }

  void addChunk(const Mesh& mesh, Layout layout) {
    sink_(std::exchange(heading_, {}));
    const glm::vec2 pitch = latticePitch(layout);
    std::vector<std::int64_t> numbers(mesh.vertices.size());
    for (const VertexIndex index : mesh.indices) {
      if (numbers[index] != 0) continue;
      const Vertex& vertex = mesh.vertices[index];
      const glm::vec2 cells = glm::vec2(vertex.position.x, vertex.position.z) / pitch;
      const bool nearBorder = std::min(cells.x, cells.y) < 1.5F || std::max(cells.x, cells.y) > kChunkSide - 2;
      const glm::dvec3 point = placed(mesh, vertex, base_);
      numbers[index] = nearBorder ? sharedVertex(point, vertex.colour) : newVertex(point, vertex.colour);
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      const std::array corners{numbers[mesh.indices[i]], numbers[mesh.indices[i + 1]], numbers[mesh.indices[i + 2]]};
      if (atlas_ == nullptr) {
        fmt::format_to(fmt::appender(text_), FMT_COMPILE("f {} {} {}\n"), corners[0], corners[1], corners[2]);
      } else {
        const std::array places = placesOf(mesh, i);
        fmt::format_to(fmt::appender(text_), FMT_COMPILE("f {}/{} {}/{} {}/{}\n"), corners[0], places[0], corners[1],
                       places[1], corners[2], places[2]);
      }
    }
    sink_({text_.data(), text_.size()});
    text_.clear();
  }

 private:
  using ObjVertexIndices = std::map<std::tuple<double, double, double, VertexColour>, std::int64_t>;

  /// Returns the OBJ indices of a triangle's UVs. Each UV is written when it is first needed.
  std::array<std::size_t, 3> placesOf(const Mesh& mesh, std::size_t first) {
    const TriangleColours triple = tripleOf(mesh, first);
    const auto [entry, added] = places_.try_emplace(triple, 1 + (3 * places_.size()));
    std::array<std::size_t, 3> places{};
    for (int k = 0; k < 3; ++k) {
      const glm::vec2 place = atlas_->placeOf(triple, k);
      if (added) fmt::format_to(fmt::appender(text_), "vt {:.9g} {:.9g}\n", place.x, 1 - place.y);
      places[k] =
          entry->second + (std::ranges::find(triple, mesh.vertices[mesh.indices[first + k]].colour) - triple.begin());
    }
    return places;
  }

  std::int64_t newVertex(glm::dvec3 point, VertexColour packed) {
    const glm::dvec3 world = point * scale_;
    if (atlas_ != nullptr) {
      fmt::format_to(fmt::appender(text_), FMT_COMPILE("v {:.9g} {:.9g} {:.9g}\n"), world.x, world.y, world.z);
      return ++vertexCount_;
    }
    const Colour colour = colourOf(packed);
    fmt::format_to(fmt::appender(text_), FMT_COMPILE("v {:.9g} {:.9g} {:.9g} {} {} {}\n"), world.x, world.y, world.z,
                   channels_[colour.r], channels_[colour.g], channels_[colour.b]);
    return ++vertexCount_;
  }

  std::int64_t sharedVertex(glm::dvec3 point, VertexColour colour) {
    const ObjVertexIndices::key_type key{point.x, point.y, point.z, colour};
    if (const auto found = rowAbove_.find(key); found != rowAbove_.end()) return found->second;
    std::int64_t& number = thisRow_[key];
    if (number == 0) number = newVertex(point, colour);
    return number;
  }

  const ByteSink& sink_;
  const ColourAtlas* atlas_;
  std::map<TriangleColours, std::size_t> places_;
  glm::dvec3 scale_;
  double base_;
  std::array<std::string, 256> channels_;
  std::string heading_;
  fmt::memory_buffer text_;
  std::int64_t vertexCount_ = 0;
  ObjVertexIndices rowAbove_;
  ObjVertexIndices thisRow_;
};

/// Calls `visit` for each mesh of `part`, such as the water, in the rectangle of cells `piece`. The models placed on
/// markers are visited one at a time, with the exported region's last rectangle.
void forEachMesh(const ExportRequest& what, CellRect piece, ExportMeshKind part,
                 const std::function<void(const Mesh&)>& visit) {
  std::ranges::for_each(buildPart(what.map, piece, part), visit);
  if (part != ExportMeshKind::kProps || piece.end != what.region.end) return;
  for (const auto& [origin, prop] : placedModels(what.map, what.region))
    std::ranges::for_each(bakeProps(what.map, origin, {prop}), visit);
}

void writeObjects(const ExportRequest& what, const ColourAtlas* atlas, const ByteSink& sink, const Progress& progress) {
  ObjWriter writer(what.map, sink, atlas);
  const ExportMeshKinds parts = partsOf(what.options);
  const std::vector<CellRect> pieces = piecesOf(what.region, kChunkSide);
  std::size_t done = 0;
  for (const ExportMeshKind part : parts) {
    writer.beginObject(part);
    for (const CellRect piece : pieces) {
      if (piece.begin.col == what.region.begin.col) writer.beginChunkRow();
      forEachMesh(what, piece, part, [&](const Mesh& mesh) { writer.addChunk(mesh, what.map.grid.layout()); });
      report(progress, ++done, parts.size() * pieces.size());
    }
  }
}

ColourAtlas atlasOf(const ExportRequest& what, const Progress& progress) {
  const auto collect = [&](CellRect piece) {
    std::set<TriangleColours> triples;
    for (const ExportMeshKind part : partsOf(what.options)) {
      forEachMesh(what, piece, part, [&](const Mesh& mesh) {
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) triples.insert(tripleOf(mesh, i));
      });
    }
    return triples;
  };
  std::set<TriangleColours> all;
  forEachPieceInOrder(
      what.region, collect, [&](CellRect, std::set<TriangleColours>& triples) { all.merge(triples); }, progress);
  return ColourAtlas(all);
}

/// Returns the paths of an OBJ export's .mtl file and texture. OBJ cannot quote a file name, so characters such as
/// spaces and '#' become underscores.
std::vector<Path> textureFilesOf(const Path& path, const Options& options) {
  if (!options[kTextureOption]) return {};
  std::string stem = asUtf8(path.stem().string());
  std::ranges::replace_if(stem, [](unsigned char c) { return c <= ' ' || c == '#' || c == '\\'; }, '_');
  if (stem.starts_with('-')) stem.front() = '_';
  return {path.parent_path() / (stem + ".mtl"), path.parent_path() / (stem + "-colours.png")};
}

Result<> writeObj(const ExportRequest& what, const Path& path, const Progress& progress) {
  constexpr std::string_view kHeading = "# Written by hexmap. x is east, y up and z south.";
  if (Result<> size = checkExportSize(what.map, what.region, partsOf(what.options), progress); !size) return size;
  const std::vector<Path> sides = textureFilesOf(path, what.options);
  if (sides.empty()) {
    const auto write = [&](const ByteSink& sink) {
      sink(fmt::format("{} Each vertex is x y z r g b, in sRGB.\n", kHeading));
      writeObjects(what, nullptr, sink, progress);
    };
    return writeFileSafely(path, write, what.disk);
  }

  const ColourAtlas atlas = atlasOf(what, partOf(progress, 0, 0.5));
  if (Result<> fits = atlas.checkSize(); !fits) return fits;
  const auto writeMaterials = [&](const ByteSink& sink) {
    for (const auto& [name, opacity] : {std::pair{"land", 1.0}, {"water", 0.8}})
      sink(fmt::format("newmtl {}\nKd 1 1 1\nKs 0 0 0\nd {}\nillum 1\nmap_Kd {}\n", name, opacity,
                       sides[1].filename().string()));
  };
  const auto write = [&](const ByteSink& sink) {
    sink(fmt::format("{}\nmtllib {}\n", kHeading, sides[0].filename().string()));
    writeObjects(what, &atlas, sink, partOf(progress, 0.5, 1));
  };
  return writeFilesSafely(
      {{sides[0], writeMaterials}, {sides[1], [&](const ByteSink& sink) { sink(atlas.png()); }}, {path, write}},
      what.disk);
}

}  // namespace

FileFormat objFormat() {
  return {.id = "obj",
          .name = "OBJ mesh",
          .extension = ".obj",
          .uses = {{ExportPurpose::kEngine, "OBJ mesh", "Plain triangles, for programs that cannot read glTF."}},
          .holds = {ExportableContent::kWrap, ExportableContent::kModels},
          .writeOptions = meshOptions(),
          .write = writeObj,
          .describe = describeMesh,
          .modelPreview = ExportModelPreview::kMesh,
          .files = [](const ExportRequest& what, const Path& path) {
            std::vector<Path> all = textureFilesOf(path, what.options);
            all.push_back(path);
            return all;
          }};
}

}  // namespace hexmap
