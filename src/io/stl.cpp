#include "io/stl.h"

#include "io/binary.h"
#include "map/grid_edit.h"
#include "mesh/channel.h"

namespace hexmap {
namespace {

/// From the units of vertices to millimetres.
struct PrintScale {
  PrintScale(const Map& map, const ExportOptions& options) {
    // By default the map fits a common printer's bed, with hexes of at most an inch.
    constexpr double kBed = 200;
    const GridShape& shape = map.grid.shape();
    const glm::dvec2 cells = ((glm::dvec2(shape.width, shape.height) + 0.5) * cellPitch(shape.layout)) / kCellWidth;
    hex = options.printHex > 0 ? options.printHex : std::min(25.4, kBed / std::max(cells.x, cells.y));
    level = options.printLevel > 0 ? options.printLevel : hex / kCellWidth * map.style.levelHeight();
    const Extent extent = map.grid.extent();
    const double channels = extent.layers().river != 0 ? Channel::kDepth : 0;
    base = extent.levels.low - channels - (Irregularity::kLift * map.style.irregularity) - (options.printBase / level);
    unit = latticeUnit(shape.layout) * (hex / kCellWidth);
    size = {cells * hex, (extent.levels.high - base) * level};
  }

  [[nodiscard]] glm::vec3 place(const Mesh& mesh, const Vertex& vertex, bool onBase) const {
    const glm::dvec3 point = placed(mesh, vertex, base);
    return {(point.x + 1) * unit.x, size.y - ((point.z + 1) * unit.y), onBase ? 0 : (point.y - base) * level};
  }

  double hex;
  double level;
  double base;  ///< The level that is at z = 0.
  glm::dvec2 unit;
  glm::dvec3 size;
};

/// Has the same outline as `map`, and as few triangles inside as a sheet can. Pressed flat, it is the underside.
Map levelledInland(Map map) {
  map.grid =
      changeCells(map.grid, CellSet(grown(map.grid.bounds(), -1)), [](Offset, HexCell& cell) { cell.elevation = 0; });
  return map;
}

void appendFacets(const Mesh& mesh, const PrintScale& scale, bool underside, std::string& bytes) {
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    std::array<glm::vec3, 3> corners{};
    for (int k = 0; k < 3; ++k)
      corners[underside ? 2 - k : k] = scale.place(mesh, mesh.vertices[mesh.indices[i + k]], underside);
    const glm::dvec3 normal = glm::cross(glm::dvec3(corners[1] - corners[0]), glm::dvec3(corners[2] - corners[0]));
    appendBytes(bytes, glm::vec3(normal / std::max(glm::length(normal), 1e-300)));
    appendBytes(bytes, corners);
    appendBytes(bytes, std::uint16_t{0});
  }
}

}  // namespace

Result<std::string> describeStl(const Map& map, const WriteOptions& write) {
  const ExportOptions& options = write.options;
  if (const Result<> size = checkTriangleCount(map, 2 * leastGroundTriangles(map)); !size)
    return std::unexpected(size.error());
  const PrintScale scale(map, options);
  // From level ground to slopes everywhere, with the underside, at 50 bytes a triangle.
  const double megabytesPerTriangle = map.grid.bounds().area() * 50 / 1e6;
  return fmt::format(
      "About {:.0f} x {:.0f} x {:.1f} mm, at {:.3g} mm a hex and {:.3g} mm a level.\nThe file has about {:.0f} to "
      "{:.0f} MB; fewer terraces make it smaller.",
      scale.size.x, scale.size.y, scale.size.z, scale.hex, scale.level, 24 * megabytesPerTriangle,
      std::ceil((26 + (17 * map.style.terracesPerSlope)) * megabytesPerTriangle));
}

Result<> writeStl(const Map& map, const Path& path, const WriteOptions& options, const Progress& progress) {
  const Map underside = levelledInland(map);
  const std::int64_t triangles = countTriangles(map, {Part::kTerrain, Part::kSkirt}, progress) +
                                 countTriangles(underside, {Part::kTerrain}, progress);
  if (Result<> size = checkTriangleCount(map, triangles); !size) return size;

  const PrintScale scale(map, options.options);
  const auto facetsOf = [&](Offset chunk) {
    std::string bytes;
    for (const Part part : {Part::kTerrain, Part::kSkirt}) {
      for (const Mesh& mesh : buildPart(map, chunk, part)) appendFacets(mesh, scale, false, bytes);
    }
    for (const Mesh& mesh : buildPart(underside, chunk, Part::kTerrain)) appendFacets(mesh, scale, true, bytes);
    return bytes;
  };
  return writeFileSafely(
      path,
      [&](const Sink& sink) {
        std::string header = fmt::format("{:<80}", "Binary STL from hexmap, in millimetres");
        appendBytes(header, static_cast<std::uint32_t>(triangles));
        sink(header);
        forEachChunkInOrder(
            map.grid.shape(), facetsOf, [&](Offset, const std::string& bytes) { sink(bytes); }, progress);
      },
      options.disk);
}

}  // namespace hexmap
