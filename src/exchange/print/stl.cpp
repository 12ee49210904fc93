#include "exchange/print/stl.h"

#include <atomic>

#include <fmt/format.h>

#include "exchange/models/pieces.h"
#include "exchange/print/print_pieces.h"
#include "exchange/print/print_settings.h"
#include "mesh/parts.h"
#include "mesh/space.h"

namespace hexmap {
namespace {

/// The settings and the division into pieces of a 3D print, which are fixed before any triangles are built.
struct Print3dJob {
  Print3dSettings settings;
  double clearance;
  std::vector<Print3dPiece> pieces;

  void addCell(const Print3dPiece& piece, Offset cell, Print3dTriangles& facets) const {
    if (piece.holds(settings.map, cell))
      addHexBase(settings, piece, clearance, cell, addHexTop(settings, cell, facets), facets);
  }

  [[nodiscard]] Print3dTriangles facetsIn(const Print3dPiece& piece, CellRect cells) const {
    Print3dTriangles facets;
    forEachIn(cells, [&](Offset cell) { addCell(piece, cell, facets); });
    return facets;
  }

  /// Returns a printed piece's bounding box. To save time, chunks in the piece's interior are meshed only if they could
  /// hold its highest point.
  [[nodiscard]] Box boxOf(const Print3dPiece& piece) const {
    const Topology topology = settings.map.grid.topology();
    Box box{glm::dvec3(HUGE_VAL), glm::dvec3(-HUGE_VAL)};
    constexpr double kTallestPropInRadii = 1.5;
    const double tallestProp = settings.props ? kTallestPropInRadii * settings.radius : 0;
    for (const CellRect part : piecesOf(piece.bounds, kChunkSide)) {
      const bool inner = overlap(grown(part, 1), piece.bounds) == grown(part, 1) && topology.inland(part);
      if (inner && settings.heightOf(settings.map.grid.extentIn(grown(part, 1)).surface) + tallestProp <= box.max.z)
        continue;
      for (const glm::dvec3 point : facetsIn(piece, part)) box = {glm::min(box.min, point), glm::max(box.max, point)};
    }
    return box;
  }
};

Result<Print3dJob> printOf(const ExportRequest& what) {
  // A flat printed hex without engraved lines has this many triangles, which is the fewest possible.
  constexpr std::int64_t kLeastFacets = 28;
  const std::int64_t cells = existing(what.map.grid, CellSet(what.region)).size();
  if (cells == 0) return failure("there is nothing to print: every cell is cut out");
  if (const Result<> size = checkTriangleCount(what.region, kLeastFacets * cells); !size)
    return std::unexpected(size.error());
  const Print3dSettings settings(what);
  if (what.options.automatic(kPrintHexMmOption) && settings.hex < Print3dSettings::kFinest)
    return failure(
        "to fit the whole map on a printer's bed, a hex would be {:.2g} mm wide, which is too small to print; export a "
        "part of the map, and give a hex width or cut it for your bed",
        settings.hex);
  Result<std::vector<Print3dPiece>> pieces = printPiecesOf(what, settings);
  if (!pieces) return std::unexpected(pieces.error());
  return Print3dJob{settings, clearanceOf(what, settings), std::move(*pieces)};
}

Path fileOf(const Print3dPiece& piece, const Path& path) {
  return piece.number == 0 ? path : besideFile(path, fmt::format("-{}.stl", piece.number));
}

Result<std::string> describeStl(const ExportRequest& what) {
  const Result<Print3dJob> print = printOf(what);
  if (!print) return std::unexpected(print.error());
  const Print3dSettings& settings = print->settings;
  glm::dvec3 size(0);
  for (const Print3dPiece& piece : print->pieces) {
    const Box box = print->boxOf(piece);
    size = glm::max(size, box.max - box.min);
  }
  std::string text = fmt::format("{:.1f} x {:.1f} x {:.1f} mm, at {:.3g} mm a hex and {:.3g} mm a level.", size.x,
                                 size.y, size.z, settings.hex, settings.level);
  std::vector<std::string_view> fine;
  if (const int count = print->pieces.back().number; count > 0) {
    text = fmt::format(
        "{} {} of up to {}\nThey are numbered underneath, row by row from the north-west. Lay them in that order: each "
        "goes down over the dovetails of those before it, with a clearance of {:.2g} mm.",
        count, count == 1 ? "piece" : "pieces", text, print->clearance);
    if (dotOf(settings, count) < Print3dSettings::kFinest) fine.emplace_back("the numbers");
    constexpr double kThinnestBase = 1.5;
    if (2 * DovetailJoint::kHalfNeck * settings.radius < 2 * Print3dSettings::kFinest || settings.base < kThinnestBase)
      fine.emplace_back("the dovetails");
  }
  constexpr double kLayer = 0.2;
  if (const ElevationRange levels = settings.map.grid.levels(); settings.level < kLayer && levels.low < levels.high)
    fine.emplace_back("a level");
  if (!settings.tooSmall.empty())
    text += fmt::format("\nToo small to print, and left out: {}. Make the hexes larger, and cut it for your bed.",
                        fmt::join(settings.tooSmall, "; "));
  if (!fine.empty()) text += fmt::format("\nToo small to print well: {}.", fmt::join(fine, "; "));
  return text;
}

std::string bytesOf(const Print3dTriangles& facets, glm::dvec3 origin) {
  std::string bytes;
  for (std::size_t i = 0; i < facets.size(); i += 3) {
    const std::array<glm::vec3, 3> corners{facets[i] - origin, facets[i + 1] - origin, facets[i + 2] - origin};
    const glm::dvec3 normal = glm::cross(glm::dvec3(corners[1] - corners[0]), glm::dvec3(corners[2] - corners[0]));
    appendBytes(bytes, glm::vec3(normal / std::max(glm::length(normal), 1e-300)));
    appendBytes(bytes, corners);
    appendBytes(bytes, std::uint16_t{0});
  }
  return bytes;
}

Result<> writeStl(const ExportRequest& what, const Path& path, const Progress& progress) {
  const Print3dJob print = printOf(what).value();
  std::vector<FileToWrite> files;
  std::atomic<std::int64_t> all = 0;
  for (const Print3dPiece& piece : print.pieces) {
    const std::vector<CellRect> parts = piecesOf(piece.bounds, kChunkSide);
    const std::int64_t before = all;
    parallelFor(
        parts.size(),
        [&](std::size_t i) { all += all > kMaxExportTriangles ? 0 : std::ssize(print.facetsIn(piece, parts[i])) / 3; },
        [&](double) { report(progress, 0, 1); });
    if (Result<> size = checkTriangleCount(what.region, all); !size) return size;
    const auto write = [&, count = all - before, index = files.size()](const ByteSink& sink) {
      // Each piece of a cut-up print is moved to the origin of the printer's bed. An uncut print keeps its position on
      // the map.
      const glm::dvec3 origin = piece.number == 0 ? glm::dvec3(0) : print.boxOf(piece).min;
      std::string header = fmt::format("{:<80}", "Binary STL from hexmap, in millimetres");
      appendBytes(header, static_cast<std::uint32_t>(count));
      sink(header);
      forEachPieceInOrder(
          piece.bounds, [&](CellRect part) { return bytesOf(print.facetsIn(piece, part), origin); },
          [&](CellRect, const std::string& bytes) { sink(bytes); },
          [&](double share) { report(progress, static_cast<double>(index) + share, print.pieces.size()); });
    };
    files.push_back({fileOf(piece, path), write});
  }
  return writeFilesSafely(files, what.disk);
}

std::vector<Path> filesOfPrint(const ExportRequest& what, const Path& path) {
  std::vector<Path> files;
  if (const Result<Print3dJob> print = printOf(what)) {
    for (const Print3dPiece& piece : print->pieces) files.push_back(fileOf(piece, path));
  }
  return files;
}

}  // namespace

ModelGeometry printedModel(const ExportRequest& what, const Progress& progress) {
  const Print3dJob print = printOf(what).value();
  constexpr double kSpreadOfPieces = 0.22;
  constexpr glm::vec3 kLowColour(120, 138, 165);
  constexpr glm::vec3 kHighColour(255, 250, 238);
  constexpr int kLevelNormal = 120;
  constexpr float kShadeOfSlopes = 0.72F;
  ModelPart part;
  for (const Print3dPiece& piece : print.pieces) {
    report(progress, piece.number, print.pieces.size());
    const glm::dvec2 apart =
        kSpreadOfPieces * print.settings.placeOf(latticeCentre(what.map.grid.layout(), piece.bounds.middle()));
    const Print3dTriangles facets = print.facetsIn(piece, piece.bounds);
    for (std::size_t i = 0; i < facets.size(); ++i) {
      const glm::dvec3* corners = &facets[i - (i % 3)];
      const glm::dvec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
      part.indices.push_back(static_cast<std::uint32_t>(part.vertices.size()));
      part.vertices.push_back({{facets[i].x + apart.x, facets[i].z, -facets[i].y - apart.y},
                               {},
                               packedNormal({normal.x, normal.z, -normal.y})});
    }
  }
  // The preview of a 3D print is tinted by height, since flat ground in one colour would look the same at every height.
  float top = 1e-9F;
  for (const ModelVertex& vertex : part.vertices) top = std::max(top, vertex.position.y);
  for (ModelVertex& vertex : part.vertices) {
    const glm::u8vec3 tone(glm::mix(kLowColour, kHighColour, vertex.position.y / top) *
                           (vertex.normal.y > kLevelNormal ? 1.0F : kShadeOfSlopes));
    vertex.colour = {{tone.r, tone.g, tone.b}, 255};
  }
  return {{{{std::move(part)}}}};
}

FileFormat stlFormat() {
  const auto length = [](OptionKey<double> id, std::string_view label, std::string_view help,
                         std::string_view initial = {}) {
    Option row{id, label, help, initial, {0.01, 1000}, {}, "MM"};
    row.suffix = "mm";
    row.advanced = id == kPrintClearanceMmOption;
    return row;
  };
  return {
      .id = "stl",
      .name = "STL for printing",
      .extension = ".stl",
      .uses = {{ExportPurpose::kPrinter, "Solid",
                "One solid on a base, or pieces that fit your printer. It needs no supports."}},
      .writeOptions =
          {length(kPrintHexMmOption, "Hex width", "A hex's width in millimetres, flat side to flat side"),
           length(kPrintLevelMmOption, "One level", "The height of a level"),
           length(kPrintBaseMmOption, "Base", "The thickness under the lowest ground; 2 by default", "2"),
           {.id = kPrintBedOption,
            .label = "Cut to fit",
            .help = "Cut it into pieces for a bed of that many millimetres",
            .range = {10, 10'000},
            .unit = "WxH",
            .unset = "in one piece",
            .suffix = "mm"},
           {.id = kPrintLinesOption, .label = "Hex lines", .help = "Engrave the hexes' outlines", .initial = "true"},
           {.id = kPrintPropsOption,
            .label = "Trees and towns",
            .help = "Add sturdy trees, houses, landmarks and walls"},
           length(kPrintClearanceMmOption, "Clearance", "Around the dovetails between pieces; 0.2 by default", "0.2")},
      .write = writeStl,
      .describe = describeStl,
      .modelPreview = ExportModelPreview::kPrintedSolid,
      .files = filesOfPrint};
}

}  // namespace hexmap
