#include "exchange/boards/tileset.h"

#include <iterator>
#include <tuple>

#include "exchange/boards/tiled_properties.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "mesh/landscape/water.h"
#include "mesh/mesh.h"
#include "plan/centre_lines.h"
#include "theme/theme.h"

namespace hexmap {
namespace {

constexpr int kTilesPerRow = 16;

glm::dvec2 cornerOf(Layout layout, int k) {
  return glm::dvec2(latticeCorners(layout)[turned(k, 0)]) * latticeUnit(layout);
}

/// A function that says whether the symbol on a Tiled tile covers a point, given in hex radii from the tile's centre.
using TileSymbolMask = std::function<bool(glm::dvec2)>;

/// Returns the 2D layout of a cell's rivers, roads and walls, as if all its neighbours were bare ground.
CellPlan planAlone(Layout layout, HexCell cell) {
  constexpr Offset kMiddle{1, 1};
  Map map = blankMap({3, 3, layout});
  map.grid = makeGrid(map.grid.shape(), [&](Offset at) { return at == kMiddle ? cell : HexCell(); });
  return planCell(map, neighbourhoodOf(map, kMiddle), regularTop(layout));
}

/// Returns a tile symbol that draws the rivers, roads or bridge decks of `cell`, as `kind` selects. The symbol covers
/// the distances `halfWidths` from each centre line, where 1 is the edge of the river, road or deck.
TileSymbolMask strokeOf(Layout layout, HexCell cell, std::vector<CentreLine> CentreLines::* kind, Interval halfWidths) {
  return [lines = centreLinesOf(planAlone(layout, cell), regularTop(layout)).*kind, halfWidths](glm::dvec2 point) {
    const double out = halfWidthsFrom(lines, glm::vec2(point));
    return out >= halfWidths.min && out <= halfWidths.max;
  };
}

TileSymbolMask wallsAround(Layout layout) {
  constexpr float kThickness = 0.12F;
  const HexTopOutline hexagon = regularTop(layout, 1);
  const CellPlan plan = planAlone(layout, {.walls = 1});
  Capsules walls;
  for (int d = 0; d < kDirections; ++d) {
    plan.edges[d].barrier.forEachClosedPart([&](EdgeSpan part) {
      walls.push_back({hexagon.onEdge(d, part.from), hexagon.onEdge(d, part.to), kThickness});
    });
  }
  return [walls](glm::dvec2 point) { return distanceTo(walls, glm::vec2(point)) <= 0; };
}

/// Says whether `point` lies on one of the `count` dots that show a density on a Tiled tile. Plants, farms and
/// buildings each use their own two hex corners, starting at `first`, so that their dots do not cover one another.
bool onDot(Layout layout, int first, int count, glm::dvec2 point) {
  const std::array dots{cornerOf(layout, first) * 0.66, cornerOf(layout, first + 1) * 0.66,
                        (cornerOf(layout, first) + cornerOf(layout, first + 1)) * 0.24};
  return std::ranges::any_of(dots.begin(), dots.begin() + count,
                             [&](glm::dvec2 dot) { return glm::distance(point, dot) <= 0.16; });
}

}  // namespace

ExportedTileset::ExportedTileset(const Map& map, const Progress& progress)
    : layout_(map.grid.layout()),
      tileSize_(layout_.pointy() ? glm::ivec2(kAcrossFlats, kAcrossCorners)
                                 : glm::ivec2(kAcrossCorners, kAcrossFlats)) {
  // `zero` is the Tiled tile number for the cell value 0. A `sparse` layer has no tile where the value is 0.
  const auto addLayer = [&](const SavedCellLayer& layer, int zero, bool sparse, double opacity) {
    const auto tileAt = [=, &map](Offset cell) {
      const int value = layer.at(map, cell);
      return sparse && value == 0 ? 0 : zero + value;
    };
    layers_.push_back({std::string(layer.name), tileAt, opacity});
  };
  addLayer(kStoredLayers[0], 1, false, 1);
  for (const PaletteEntry& entry : *map.palette) {
    Properties properties{{"name", jsonString(entry.name)}, {"color", jsonString(formatColour(entry.colour))}};
    // A user's own property "name" or "color" replaces the one that the exporter would write.
    std::erase_if(properties, [&](const Property& ours) {
      return std::ranges::count(entry.data.properties, ours.key, &Property::key) > 0;
    });
    std::ranges::copy(entry.data.properties, std::back_inserter(properties));
    tiles_.push_back({entry.colour, properties});
  }

  const ElevationRange levels = map.grid.levels();
  addLayer(kStoredLayers[1], 1 + static_cast<int>(tiles_.size()) - levels.low, false, 0.3);
  for (int level = levels.low; level <= levels.high; ++level) {
    const int grey = levels.high == levels.low ? 128 : 255 * (level - levels.low) / (levels.high - levels.low);
    tiles_.push_back({rgb(0x010101 * grey), {{"elevation", std::to_string(level)}}});
  }

  for (const SavedCellLayer& layer : std::span(kStoredLayers).subspan(2)) {
    // The bitwise OR of a layer's values in all cells is an upper bound for the largest value.
    const int most = std::min(layer.bitsIn(map), layer.max);
    if (most == 0 || layer.name == "absent") continue;
    addLayer(layer, static_cast<int>(tiles_.size()), true, layer.name == "hidden" ? 0.6 : 1);
    addSymbols(layer, most);
  }
  for (const Field& field : *map.fields) {
    report(progress, 0, 1);
    addField(field);
  }
  while (std::ranges::count(tiles_, rgb(clear_), &TileImage::colour) > 0) --clear_;
}

void ExportedTileset::addField(const Field& field) {
  std::vector<int> tiles(UINT16_MAX + 1);
  if (field.numeric()) {
    forEachIn(paintedChunks(field.cells), [&](Offset cell) { tiles[field.cells.at(cell)] = 1; });
    tiles[0] = 0;
  }
  for (int value = field.least(); value <= field.greatest(); ++value) {
    int& tile = tiles[static_cast<FieldValue>(value)];
    if (field.numeric() ? tile == 0 : value == 0) continue;
    Properties properties{{field.name, std::to_string(value)}};
    if (!field.numeric()) {
      const Region& region = (*field.regions)[value - 1];
      properties = withOurs(withOurs(region.data.properties, properties), {{"name", jsonString(region.name)}});
      properties =
          withOurs(properties, membersOf({.colour = region.colour, .note = region.note, .secret = region.secret}));
    }
    tiles_.push_back({tintOf(field, value).colour, properties});
    tile = static_cast<int>(tiles_.size());
  }
  const Properties ours = withOurs({{"kind", jsonString(kFieldKindNames[static_cast<std::size_t>(field.kind)])}},
                                   membersOf({.secret = field.secret}));
  layers_.push_back({field.name, [&field, tiles](Offset cell) { return tiles[field.cells.at(cell)]; }, 0.5, field.shown,
                     withOurs(field.data->properties, ours)});
}

void ExportedTileset::addSymbols(const SavedCellLayer& layer, int most) {
  const ThemeColours& colours = builtinTheme(0).colours;
  for (int value = 1; value <= most; ++value) {
    TileImage& tile = tiles_.emplace_back(rgb(0xd6d0c4), Properties{{std::string(layer.name), std::to_string(value)}});
    const auto draw = [&](Colour colour, TileSymbolMask covers) {
      std::tie(tile.colour, tile.covers) = std::pair(colour, std::move(covers));
    };
    const auto dots = [&](int first) { return std::bind_front(onDot, layout_, first, value); };
    if (layer.name == "water") {
      draw(colourOf(waterColour(colours, static_cast<float>(value))), {});
    } else if (layer.name == "river") {
      // A river tile knows only its outflow direction, so it shows a pool in the centre, at which the upstream tile's
      // river points.
      draw(colours.water,
           strokeOf(layout_, {.river = static_cast<std::uint8_t>(value & 7)}, &CentreLines::rivers, {0, 1}));
    } else if (layer.name == "roads") {
      constexpr double kWithoutVerge = 0.55;
      draw(colours.road,
           strokeOf(layout_, {.roads = static_cast<std::uint8_t>(value)}, &CentreLines::roads, {0, kWithoutVerge}));
    } else if (layer.name == "plants") {
      draw(rgb(0x2f6a3c), dots(0));
    } else if (layer.name == "farms") {
      draw(rgb(0xf0cb5a), dots(2));
    } else if (layer.name == "buildings") {
      draw(rgb(0xd9643f), dots(4));
    } else if (layer.name == "hidden") {
      draw(kFogColour, {});
    } else if (layer.name == "structure") {
      draw(rgb(0x8a8f99), [](glm::dvec2 point) { return glm::length(point) < 0.7; });
    } else if (layer.name == "bridge") {
      // A bridge's tile shows only the parapet, so that the road tile under it stays visible.
      constexpr Interval kParapet{0.85, 1.15};
      draw(tile.colour, strokeOf(layout_, {.bridge = 1}, &CentreLines::decks, kParapet));
    } else if (layer.name == "walls") {
      draw(tile.colour, wallsAround(layout_));
    } else {
      draw(rgb(0x303040 * value), [](glm::dvec2 point) { return std::abs(point.x) + std::abs(point.y) < 0.4; });
    }
  }
}

ImageSize ExportedTileset::imageSize() const {
  return {kTilesPerRow * tileSize_.x,
          (static_cast<int>(tiles_.size()) + kTilesPerRow - 1) / kTilesPerRow * tileSize_.y};
}

void ExportedTileset::writeElement(const std::string& imageName, const ByteSink& sink) const {
  const auto [width, height] = imageSize();
  const XmlNode image{
      "image", {{"source", imageName}, {"trans", fmt::format("{:06x}", clear_)}, {"width", width}, {"height", height}}};
  const XmlNode tileset{"tileset",
                        {{"firstgid", 1},
                         {"name", "hexmap"},
                         {"tilewidth", tileSize_.x},
                         {"tileheight", tileSize_.y},
                         {"tilecount", kTilesPerRow * height / tileSize_.y},
                         {"columns", kTilesPerRow}}};
  writeXml(tileset, sink, [&] {
    writeXml(image, sink);
    for (std::size_t id = 0; id < tiles_.size(); ++id)
      writeXml(withTiledProperties({"tile", {{"id", id}}}, tiles_[id].properties), sink);
  });
}

void ExportedTileset::writeImage(const ByteSink& sink, const Progress& progress) const {
  std::vector<std::uint8_t> row;
  const auto paint = [&](int y) {
    report(progress, y, imageSize().height);
    row.clear();
    for (int x = 0; x < imageSize().width; ++x) {
      const std::size_t id = (y / tileSize_.y * kTilesPerRow) + (x / tileSize_.x);
      // The pixel is converted to coordinates that run from -1 to 1 across its tile.
      const glm::dvec2 point =
          ((glm::dvec2(x % tileSize_.x, y % tileSize_.y) + 0.5) / glm::dvec2(tileSize_) * 2.0) - 1.0;
      const glm::dvec2 out = glm::abs(point);
      const bool inside = id < tiles_.size() && (layout_.pointy() ? out.y + (out.x / 2) : out.x + (out.y / 2)) <= 1;
      const bool drawn = inside && (!tiles_[id].covers || tiles_[id].covers(point * latticeUnit(layout_)));
      const Colour colour = drawn ? tiles_[id].colour : rgb(clear_);
      row.insert(row.end(), {colour.r, colour.g, colour.b});
    }
    return std::span<const std::uint8_t>(row);
  };
  writePng({imageSize()}, paint, sink);
}

}  // namespace hexmap
