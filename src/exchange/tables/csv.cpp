#include "exchange/tables/csv.h"

#include <bitset>
#include <locale>

#include <fmt/compile.h>
#include <fmt/format.h>
#include <glm/glm.hpp>

#include "hex/plane.h"
#include "map/game/stored_layers.h"

namespace hexmap {
namespace {

/// Quotes a text for CSV. A spreadsheet runs a field that starts like a formula, even in quotes, unless an apostrophe
/// comes first.
std::string csvText(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  std::string field =
      first != std::string_view::npos && std::string_view("=+-@\t\r\n").contains(text[first]) ? "\"'" : "\"";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

bool isAscii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; });
}

bool namesAreAscii(const Map& map, CellRect region) {
  for (const Field& field : *map.fields) {
    if (!isAscii(field.name) || !std::ranges::all_of(*field.regions, isAscii, &Region::name)) return false;
  }
  std::bitset<kMaxPaletteSize> used;
  forEachIn(region, [&](Offset cell) { used[map.grid.at(cell).terrain] = true; });
  for (std::size_t i = 0; i < map.palette->size(); ++i) {
    if (used[i] && !isAscii((*map.palette)[i].name)) return false;
  }
  return true;
}

/// Returns the CSV's header row, in which no two headings are the same. A data field of named regions gets a second
/// column for the regions' names.
std::string headingsOf(const Map& map, std::span<const SavedCellLayer> layers) {
  Properties taken;
  for (const char* name : {"col", "row", "q", "r", "x", "y", "z", "name"}) taken.push_back({name});
  for (const SavedCellLayer& layer : layers) taken.push_back({std::string(layer.name)});
  if (map.numbering != HexNumbering::kFromZero) taken.push_back({"hex"});
  for (const Field& field : *map.fields) {
    taken.push_back({freeKey(taken, field.name)});
    if (!field.numeric()) taken.push_back({freeKey(taken, field.name + "_name")});
  }
  std::string line;
  for (const Property& heading : taken) {
    const bool plain =
        std::ranges::all_of(heading.key, [](char c) { return std::isalnum(c, std::locale::classic()) || c == '_'; });
    line += (line.empty() ? "" : ",") + (plain ? heading.key : csvText(heading.key));
  }
  return line + "\n";
}

void writeCsv(const Map& map, CellRect region, const ByteSink& sink, const Progress& progress) {
  const Layout layout = map.grid.layout();
  // Without this byte order mark, Excel reads the file in the system's old code page.
  if (!namesAreAscii(map, region)) sink("\xEF\xBB\xBF");
  std::vector<std::string> names(map.palette->size());
  std::ranges::transform(*map.palette, names.begin(), csvText, &PaletteEntry::name);
  std::vector<SavedCellLayer> layers;
  for (const SavedCellLayer& layer : kStoredLayers) {
    if (layers.size() < kFirstLayers.size() || (layer.name != "absent" && layer.bitsIn(map) != 0))
      layers.push_back(layer);
  }
  sink(headingsOf(map, layers));
  fmt::memory_buffer text;
  for (int row = region.begin.row; row < region.end.row; ++row) {
    for (int col = region.begin.col; col < region.end.col; ++col) {
      const HexCell& cell = map.grid.at({col, row});
      if (cell.absent != 0) continue;
      // Other programs count the axial coordinate q in columns on a map with flat-topped hexes.
      const Axial own = toAxial(layout, {col, row});
      const Axial axial = layout.pointy() ? own : Axial{own.q + own.r, -own.q};
      const glm::dvec2 place = cellCentre(layout, {col, row}) * map.style.radius;
      fmt::format_to(fmt::appender(text), FMT_COMPILE("{},{},{},{},{:.9g},{:.9g},{:.9g},{}"), col, row, axial.q,
                     axial.r, place.x, cell.level() * map.style.elevationStep, place.y, names[cell.terrain]);
      for (const SavedCellLayer& layer : layers)
        fmt::format_to(fmt::appender(text), FMT_COMPILE(",{}"),
                       layer.land != nullptr ? layer.land->get(cell) : layer.at(map, {col, row}));
      if (map.numbering != HexNumbering::kFromZero)
        fmt::format_to(fmt::appender(text), R"(,"{}")", placeName(map, {col, row}));
      for (const Field& field : *map.fields) {
        const int value = field.at({col, row});
        fmt::format_to(fmt::appender(text), FMT_COMPILE(",{}"), value);
        if (!field.numeric())
          fmt::format_to(fmt::appender(text), FMT_COMPILE(",{}"),
                         value == 0 ? "" : csvText((*field.regions)[value - 1].name));
      }
      text.push_back('\n');
    }
    sink({text.data(), text.size()});
    text.clear();
    report(progress, row - region.begin.row, region.height());
  }
}

}  // namespace

FileFormat csvFormat() {
  constexpr std::string_view kSummary = "A row for each hex, with its place and all that is in it.";
  const auto write = [](const ExportRequest& what, const Path& path, const Progress& progress) {
    return writeFileSafely(
        path, [&](const ByteSink& sink) { writeCsv(what.map, what.region, sink, progress); }, what.disk);
  };
  return {.id = "csv",
          .name = "CSV table",
          .extension = ".csv",
          .uses = {{ExportPurpose::kEngine, "Table", kSummary}, {ExportPurpose::kEditor, "Spreadsheet", kSummary}},
          .holds = {ExportableContent::kFields, ExportableContent::kFog},
          .write = write};
}

}  // namespace hexmap
