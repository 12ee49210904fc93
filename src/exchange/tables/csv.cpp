#include "exchange/tables/csv.h"

#include <bitset>

#include <fmt/compile.h>
#include <fmt/format.h>
#include <glm/glm.hpp>

#include "hex/plane.h"
#include "map/layers.h"

namespace hexmap {
namespace {

/// A spreadsheet runs a field that starts like a formula, even in quotes, unless an apostrophe comes first.
std::string csvText(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  std::string field =
      first != std::string_view::npos && std::string_view("=+-@\t\r\n").contains(text[first]) ? "\"'" : "\"";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

bool namesAreAscii(const Map& map, CellRect region) {
  std::bitset<kMaxPaletteSize> used;
  forEachIn(region, [&](Offset cell) { used[map.grid.at(cell).terrain] = true; });
  for (std::size_t i = 0; i < map.palette->size(); ++i) {
    if (used[i] && std::ranges::any_of((*map.palette)[i].name, [](unsigned char byte) { return byte >= 128; }))
      return false;
  }
  return true;
}

void writeCsv(const Map& map, CellRect region, const Sink& sink, const Progress& progress) {
  const Layout layout = map.grid.layout();
  // Excel reads a file without this mark in the system's old code page.
  if (!namesAreAscii(map, region)) sink("\xEF\xBB\xBF");
  std::vector<std::string> names(map.palette->size());
  std::ranges::transform(*map.palette, names.begin(), csvText, &PaletteEntry::name);
  sink("col,row,q,r,x,y,z,name");
  for (const Layer& layer : kLayers) sink(fmt::format(",{}", layer.name));
  sink("\n");
  fmt::memory_buffer text;
  for (int row = region.begin.row; row < region.end.row; ++row) {
    for (int col = region.begin.col; col < region.end.col; ++col) {
      const HexCell& cell = map.grid.at({col, row});
      // Other programs count q in columns on a flat map.
      const Axial own = toAxial(layout, {col, row});
      const Axial axial = layout.pointy() ? own : Axial{own.q + own.r, -own.q};
      const glm::dvec2 place = cellCentre(layout, {col, row}) * map.style.radius;
      fmt::format_to(fmt::appender(text), FMT_COMPILE("{},{},{},{},{:.9g},{:.9g},{:.9g},{}"), col, row, axial.q,
                     axial.r, place.x, cell.level() * map.style.elevationStep, place.y, names[cell.terrain]);
      for (const Layer& layer : kLayers) fmt::format_to(fmt::appender(text), FMT_COMPILE(",{}"), layer.get(cell));
      text.push_back('\n');
    }
    sink({text.data(), text.size()});
    text.clear();
    report(progress, row - region.begin.row, region.height());
  }
}

}  // namespace

Format csvFormat() {
  const auto write = [](const Export& what, const Path& path, const Progress& progress) {
    return writeFileSafely(path, [&](const Sink& sink) { writeCsv(what.map, what.region, sink, progress); }, what.disk);
  };
  return {.id = "csv",
          .name = "CSV table",
          .extension = ".csv",
          .summary = "A row for each cell, with its place and every layer.",
          .write = write};
}

}  // namespace hexmap
