#include "io/obj.h"

#include <map>

#include <fmt/compile.h>

namespace hexmap {
namespace {

class ObjWriter {
 public:
  ObjWriter(const Map& map, const Sink& sink)
      : sink_(sink), scale_(meshScale(map) * map.style.radius), base_(baseLevel(map)) {
    for (std::size_t value = 0; value < channels_.size(); ++value)
      channels_[value] = fmt::format("{:.4g}", static_cast<double>(value) / 255);
  }

  /// Its name is written once it has a triangle.
  void beginObject(std::string_view name) {
    heading_ = fmt::format("o {}\n", name);
    rowAbove_.clear();
    thisRow_.clear();
  }

  /// Chunks meet only those of their own row and the next, so older vertices are forgotten.
  void beginChunkRow() { rowAbove_ = std::exchange(thisRow_, {}); }

  void addChunk(const Mesh& mesh, Layout layout) {
    sink_(std::exchange(heading_, {}));
    const glm::vec2 pitch = latticePitch(layout);
    std::vector<std::int64_t> numbers(mesh.vertices.size());
    for (const Index index : mesh.indices) {
      if (numbers[index] != 0) continue;
      const Vertex& vertex = mesh.vertices[index];
      const glm::vec2 cells = glm::vec2(vertex.position.x, vertex.position.z) / pitch;
      const bool nearBorder = std::min(cells.x, cells.y) < 1.5F || std::max(cells.x, cells.y) > kChunkSide - 2;
      const glm::dvec3 point = placed(mesh, vertex, base_);
      numbers[index] = nearBorder ? sharedVertex(point, vertex.colour) : newVertex(point, vertex.colour);
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      fmt::format_to(fmt::appender(text_), FMT_COMPILE("f {} {} {}\n"), numbers[mesh.indices[i]],
                     numbers[mesh.indices[i + 1]], numbers[mesh.indices[i + 2]]);
    }
    sink_({text_.data(), text_.size()});
    text_.clear();
  }

 private:
  using Numbers = std::map<std::tuple<double, double, double, VertexColour>, std::int64_t>;

  std::int64_t newVertex(glm::dvec3 point, VertexColour packed) {
    const glm::dvec3 world = point * scale_;
    const Colour colour = colourOf(packed);
    fmt::format_to(fmt::appender(text_), FMT_COMPILE("v {:.9g} {:.9g} {:.9g} {} {} {}\n"), world.x, world.y, world.z,
                   channels_[colour.r], channels_[colour.g], channels_[colour.b]);
    return ++vertexCount_;
  }

  std::int64_t sharedVertex(glm::dvec3 point, VertexColour colour) {
    const Numbers::key_type key{point.x, point.y, point.z, colour};
    if (const auto found = rowAbove_.find(key); found != rowAbove_.end()) return found->second;
    std::int64_t& number = thisRow_[key];
    if (number == 0) number = newVertex(point, colour);
    return number;
  }

  const Sink& sink_;
  glm::dvec3 scale_;
  double base_;
  std::array<std::string, 256> channels_;
  std::string heading_;
  fmt::memory_buffer text_;
  std::int64_t vertexCount_ = 0;
  Numbers rowAbove_;
  Numbers thisRow_;
};

}  // namespace

void writeObj(const Map& map, const Parts& parts, const Sink& sink, const Progress& progress) {
  sink("# Written by hexmap. x is east, y up and z south. Each vertex is x y z r g b, in sRGB.\n");
  ObjWriter writer(map, sink);
  const CellRect chunks = blocksOf(map.grid.bounds(), kChunkSide);

  std::size_t done = 0;
  for (const Part part : parts) {
    writer.beginObject(nameOf(part));
    forEachIn(chunks, [&](Offset chunk) {
      if (chunk.col == 0) writer.beginChunkRow();
      for (const Mesh& mesh : buildPart(map, chunk, part)) writer.addChunk(mesh, map.grid.layout());
      report(progress, ++done, parts.size() * chunks.area());
    });
  }
}

}  // namespace hexmap
