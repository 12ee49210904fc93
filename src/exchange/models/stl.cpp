#include "exchange/models/stl.h"

#include <cmath>

#include "base/bytes.h"
#include "exchange/models/pieces.h"
#include "map/grid_edit.h"
#include "map/reframe.h"
#include "mesh/ground/channel.h"
#include "mesh/ground/skirt.h"
#include "mesh/ground/triangulator.h"
#include "mesh/parts.h"

namespace hexmap {
namespace {

/// From the units of vertices to millimetres.
struct PrintScale {
  PrintScale(const Map& map, const Options& options) {
    // By default the map fits a common printer's bed, with hexes of at most an inch.
    constexpr double kBed = 200;
    const GridShape& shape = map.grid.shape();
    const glm::dvec2 cells = ((glm::dvec2(shape.width, shape.height) + 0.5) * cellPitch(shape.layout)) / kCellWidth;
    hex = options.automatic("hex-mm") ? std::min(25.4, kBed / std::max(cells.x, cells.y)) : options.number("hex-mm");
    level = options.automatic("level-mm") ? hex / kCellWidth * map.style.levelHeight() : options.number("level-mm");
    const Extent extent = map.grid.extent();
    const double channels = extent.layers().river != 0 ? Channel::kDepth : 0;
    base = map.grid.levels().low - channels - (Irregularity::kLift * map.style.irregularity) -
           (options.number("base-mm") / level);
    unit = latticeUnit(shape.layout) * (hex / kCellWidth);
    north = cells.y * hex;
  }

  [[nodiscard]] glm::vec3 place(const Mesh& mesh, const Vertex& vertex, bool onBase) const {
    const glm::dvec3 point = placed(mesh, vertex, base);
    return {(point.x + 1) * unit.x, north - ((point.z + 1) * unit.y), onBase ? 0 : (point.y - base) * level};
  }

  double hex;
  double level;
  double base;  ///< The level that is at z = 0.
  glm::dvec2 unit;
  double north;  ///< The y of the map's north edge.
};

glm::vec3 sizeOfSolid(const Export& what, const PrintScale& scale) {
  const Map& map = what.map;
  glm::vec3 min(HUGE_VALF, HUGE_VALF, 0);
  glm::vec3 max(-HUGE_VALF);
  const auto include = [&](const Mesh& mesh, const Vertex& vertex) {
    min = glm::min(min, scale.place(mesh, vertex, false));
    max = glm::max(max, scale.place(mesh, vertex, false));
  };
  Mesh mesh;
  const auto includeCell = [&](Offset cell) {
    triangulate(map, rectOf(cell), mesh);
    for (const Index index : mesh.indices) include(mesh, mesh.vertices[index]);
  };
  forEachOnBorder(what.region, includeCell);
  for (const Offset cell : rimOfMap(map.grid)) {
    if (what.region.contains(cell)) includeCell(cell);
  }
  double highest = kBottomless;
  forEachIn(what.region, [&](Offset cell) {
    if (const int level = map.grid.at(cell).level(); level + 0.5 > highest && what.holds(cell))
      highest = std::max<double>(highest, static_cast<float>(level) + liftOf(map.style, cell));
  });
  max.z = std::max(max.z, static_cast<float>((highest - scale.base) * scale.level));
  return max - min;
}

/// Has the same outline of `region`, and as few triangles inside as a sheet can. Pressed flat, it is the underside.
Map levelledInland(Map map, CellRect region) {
  const HexGrid grid = map.grid;
  map.grid = changeCells(grid, CellSet(grown(region, -1)), [topology = grid.topology()](Offset at, HexCell& cell) {
    if (topology.inland(rectOf(at))) cell.elevation = 0;
  });
  return map;
}

/// A solid has walls all round.
Export withoutWrap(Export what) {
  what.map = withWrap(what.map, false).value();
  return what;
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

Result<std::string> describeStl(const Export& asked) {
  const Export what = withoutWrap(asked);
  const Map& map = what.map;
  if (existing(map.grid, CellSet(what.region)).empty())
    return failure("there is nothing to print: every cell is cut out");
  if (const Result<> size = checkTriangleCount(what.region, 2 * leastGroundTriangles(map.grid, what.region)); !size)
    return std::unexpected(size.error());
  const PrintScale scale(map, what.options);
  const glm::vec3 size = sizeOfSolid(what, scale);
  // From level ground to slopes everywhere, with the underside, at 50 bytes a triangle.
  const double megabytesPerTriangle = what.region.area() * 50 / 1e6;
  return fmt::format(
      "{:.1f} x {:.1f} x {:.1f} mm, at {:.3g} mm a hex and {:.3g} mm a level.\nThe file has about {:.0f} to "
      "{:.0f} MB; fewer terraces make it smaller.",
      size.x, size.y, size.z, scale.hex, scale.level, 24 * megabytesPerTriangle,
      std::ceil((26 + (17 * map.style.terracesPerSlope)) * megabytesPerTriangle));
}

Result<> writeStl(const Export& asked, const Path& path, const Progress& progress) {
  const Export what = withoutWrap(asked);
  const Map& map = what.map;
  const Map underside = levelledInland(map, what.region);
  const auto wallsOf = [&](CellRect piece) {
    return what.whole() ? buildPart(map, piece, Part::kSkirt) : std::vector{wallsAround(map, what.region, piece)};
  };
  std::int64_t triangles = countTriangles(map, what.region, {Part::kTerrain}, progress) +
                           countTriangles(underside, what.region, {Part::kTerrain}, progress);
  for (const CellRect piece : piecesOf(what.region, kChunkSide)) {
    for (const Mesh& mesh : wallsOf(piece)) triangles += std::ssize(mesh.indices) / 3;
  }
  if (Result<> size = checkTriangleCount(what.region, triangles); !size) return size;

  const PrintScale scale(map, what.options);
  const auto facetsOf = [&](CellRect piece) {
    std::string bytes;
    for (const Mesh& mesh : buildPart(map, piece, Part::kTerrain)) appendFacets(mesh, scale, false, bytes);
    for (const Mesh& mesh : wallsOf(piece)) appendFacets(mesh, scale, false, bytes);
    for (const Mesh& mesh : buildPart(underside, piece, Part::kTerrain)) appendFacets(mesh, scale, true, bytes);
    return bytes;
  };
  return writeFileSafely(
      path,
      [&](const Sink& sink) {
        std::string header = fmt::format("{:<80}", "Binary STL from hexmap, in millimetres");
        appendBytes(header, static_cast<std::uint32_t>(triangles));
        sink(header);
        forEachPieceInOrder(what.region, facetsOf, [&](CellRect, const std::string& bytes) { sink(bytes); }, progress);
      },
      what.disk);
}

}  // namespace

Format stlFormat() {
  const auto length = [](std::string_view id, std::string_view label, std::string_view help,
                         std::string_view initial = {}) {
    Option row{id, label, help, OptionKind::kNumber, initial, {0.01, 1000}, {}, "MM"};
    row.suffix = "mm";
    return row;
  };
  return {.id = "stl",
          .name = "STL for printing",
          .extension = ".stl",
          .uses = {{Destination::kPrinter, "Solid", "The ground as one solid on a base, for any slicer."}},
          .writeOptions = {length("hex-mm", "Hex width", "A hex's width in millimetres, flat side to flat side"),
                           length("level-mm", "One level", "The height of a level"),
                           length("base-mm", "Base", "The thickness under the lowest ground; 2 by default", "2")},
          .write = writeStl,
          .describe = describeStl};
}

}  // namespace hexmap
