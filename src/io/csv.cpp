#include "io/csv.h"

#include <fmt/compile.h>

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

}  // namespace

void writeCsv(const Map& map, const Sink& sink, const Progress& progress) {
  const auto [width, height, layout] = map.grid.shape();
  std::vector<std::string> names(map.palette->size());
  std::ranges::transform(*map.palette, names.begin(), csvText, &PaletteEntry::name);
  sink("col,row,q,r,x,y,z,name");
  for (const Layer& layer : kLayers) sink(fmt::format(",{}", layer.name));
  sink("\n");
  fmt::memory_buffer text;
  for (int row = 0; row < height; ++row) {
    for (int col = 0; col < width; ++col) {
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
    report(progress, row, height);
  }
}

}  // namespace hexmap
