#include <cstring>
#include <iterator>

#include <fmt/format.h>

#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "hex/shapes.h"
#include "map/chunk_tree.h"
#include "map/layers.h"
#include "map/version.h"

namespace hexmap {
namespace {

/// The members that follow ours in an object, each after `separator`.
std::string userMembers(const UserData& data, std::string_view separator) {
  std::string text =
      data.properties.empty() ? "" : fmt::format("{}\"properties\": {}", separator, jsonObject(data.properties));
  for (const Property& property : data.unknownKeys)
    text += fmt::format("{}{}: {}", separator, jsonString(property.key), property.json);
  return text;
}

/// One item a line.
template <class Item, class Format>
void writeList(const Sink& sink, std::string_view key, const std::vector<Item>& items, const Format& format) {
  sink(fmt::format(",\n  \"{}\": [", key));
  for (const Item& item : items) {
    sink(fmt::format("{}\n    {{{}{}}}", &item == items.data() ? "" : ",", format(item), userMembers(item.data, ", ")));
  }
  sink("\n  ]");
}

/// A value and its comma, padded so that copying it needs no loop.
struct Numeral {
  std::array<char, 7> text{};
  std::uint8_t length = 0;
};

void writeLayer(const HexGrid& grid, const Layer& layer, const Sink& sink, const Progress& progress) {
  std::vector<Numeral> numerals(layer.max - layer.min + 1);
  for (int value = layer.min; value <= layer.max; ++value) {
    Numeral& numeral = numerals[value - layer.min];
    numeral.length =
        static_cast<std::uint8_t>(fmt::format_to_n(numeral.text.data(), numeral.text.size(), "{},", value).size);
  }
  const auto [width, height, layout] = grid.shape();
  std::string line(width * sizeof(Numeral), ' ');
  sink(fmt::format("\n    \"{}\": [", layer.name));
  for (int row = 0; row < height; ++row) {
    std::size_t length = 0;
    const HexCell* cell = nullptr;
    for (int col = 0; col < width; ++col) {
      cell = col % kChunkSide == 0 ? &grid.at({col, row}) : cell + 1;
      const Numeral& numeral = numerals[layer.get(*cell) - layer.min];
      std::memcpy(&line[length], &numeral, sizeof(Numeral));
      length += numeral.length;
    }
    sink(row == 0 ? "\n      [" : "],\n      [");
    sink(std::string_view(line).substr(0, length - 1));
    report(progress, row, height);
  }
  sink("]\n    ]");
}

void writeLayers(const HexGrid& grid, const Sink& sink, const Progress& progress) {
  HexCell used = grid.extent().layers();
  used.terrain = 1;
  used.elevation = 1;
  std::vector<Layer> layers;
  std::ranges::copy_if(kLayers, std::back_inserter(layers), [&](const Layer& layer) { return layer.get(used) != 0; });
  for (std::size_t i = 0; i < layers.size(); ++i) {
    sink(i == 0 ? ",\n  \"layers\": {" : ",");
    writeLayer(grid, layers[i], sink,
               [&](double share) { report(progress, static_cast<double>(i) + share, layers.size()); });
  }
  sink("\n  }");
}

void writeDocument(Map map, bool withCells, const Sink& sink, const Progress& progress) {
  moveOwnKeys(map);
  const GridShape& shape = map.grid.shape();
  const Style& style = map.style;
  sink(fmt::format(
      R"({{
  "format": "hexmap",
  "version": {},
  "width": {},
  "height": {},
  "orientation": "{}",
  "stagger": "{}",
  "style": {{"radius": {}, "elevationStep": {}, "solidFactor": {}, "terracesPerSlope": {}, "irregularity": {}, "seed": {}{}}})",
      formatVersionOf(map), shape.width, shape.height, nameOf(shape.layout.orientation), nameOf(shape.layout.stagger),
      style.radius, style.elevationStep, style.solidFactor, style.terracesPerSlope, style.irregularity + 0.0,
      style.seed,
      style.origin == Offset{} ? "" : fmt::format(R"(, "origin": [{}, {}])", style.origin.col, style.origin.row)));
  writeList(sink, "palette", *map.palette, [](const PaletteEntry& entry) {
    return fmt::format(R"("name": {}, "color": "{}")", jsonString(entry.name), formatColour(entry.colour));
  });

  if (withCells) writeLayers(map.grid, sink, progress);

  if (!map.markers->empty()) {
    writeList(sink, "markers", *map.markers, [](const Marker& marker) {
      return fmt::format(R"("col": {}, "row": {}, "name": {})", marker.cell.col, marker.cell.row,
                         jsonString(marker.name));
    });
  }
  sink(userMembers(*map.data, ",\n  "));
  sink("\n}\n");
}

}  // namespace

void writeHexmap(const Map& map, const Sink& sink, const Progress& progress) {
  writeDocument(map, true, sink, progress);
}

void writeHexmapWithoutCells(const Map& map, const Sink& sink) { writeDocument(map, false, sink, {}); }

}  // namespace hexmap
