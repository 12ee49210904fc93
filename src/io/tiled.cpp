#include "io/tiled.h"

#include <charconv>

#include <fmt/format.h>

#include "hex/plane.h"
#include "io/hexmap_format.h"
#include "io/json_text.h"
#include "io/png.h"

namespace hexmap {
namespace {

constexpr int kAcrossFlats = 56;
constexpr int kAcrossCorners = 64;
constexpr int kTilesPerRow = 16;

/// For an attribute. XML has no way at all to write most control characters, or U+FFFE and U+FFFF.
std::string xmlText(std::string_view text) {
  std::string xml;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view three = text.substr(i, 3);
    if (std::string_view("&<>\"\t\n\r").contains(text[i])) {
      xml += fmt::format("&#{};", static_cast<int>(text[i]));
    } else if (static_cast<unsigned char>(text[i]) < ' ' || three == "\xEF\xBF\xBE" || three == "\xEF\xBF\xBF") {
      xml += "\uFFFD";
      i += three.starts_with('\xEF') ? 2 : 0;
    } else {
      xml += text[i];
    }
  }
  return xml;
}

/// Tiled has types for flags, 32-bit integers and numbers. Anything else stays JSON, in a string.
std::string propertiesXml(const Properties& properties) {
  std::string xml;
  for (const auto& [key, json] : properties) {
    const auto parsesAs = [&text = json](auto number) {
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
      return error == std::errc() && end == text.data() + text.size();
    };
    std::string_view type = json == "true" || json == "false" ? "bool" : "string";
    if (parsesAs(0.0)) type = parsesAs(0) ? "int" : "float";
    xml += fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", xmlText(key), type,
                       xmlText(textOfJson(json).value_or(json)));
  }
  return xml.empty() ? "" : "<properties>" + xml + "</properties>";
}

/// A tile for each palette entry, then a grey one for each level.
class Tileset {
 public:
  explicit Tileset(const Map& map)
      : pointy_(map.grid.layout().pointy()),
        tile_(pointy_ ? glm::ivec2(kAcrossFlats, kAcrossCorners) : glm::ivec2(kAcrossCorners, kAcrossFlats)) {
    for (const PaletteEntry& entry : *map.palette) {
      Properties properties{{"name", jsonString(entry.name)}, {"color", jsonString(formatColour(entry.colour))}};
      // The user's own "name" or "color" takes the place of ours.
      std::erase_if(properties, [&](const Property& ours) {
        return std::ranges::count(entry.data.properties, ours.key, &Property::key) > 0;
      });
      std::ranges::copy(entry.data.properties, std::back_inserter(properties));
      tiles_.emplace_back(entry.colour, properties);
    }
    const LevelRange levels = map.grid.levels();
    for (int level = levels.low; level <= levels.high; ++level) {
      const int grey = levels.high == levels.low ? 128 : 255 * (level - levels.low) / (levels.high - levels.low);
      tiles_.emplace_back(rgb(0x010101 * grey), Properties{{"elevation", std::to_string(level)}});
    }
    while (std::ranges::count(tiles_, rgb(clear_), &Entry::first) > 0) --clear_;
  }

  [[nodiscard]] glm::ivec2 tileSize() const { return tile_; }

  [[nodiscard]] std::string xml(const std::string& imageName) const {
    std::string text =
        fmt::format(R"( <tileset firstgid="1" name="hexmap" tilewidth="{}" tileheight="{}" tilecount="{}" columns="{}">
  <image source="{}" trans="{:06x}" width="{}" height="{}"/>
)",
                    tile_.x, tile_.y, kTilesPerRow * rows(), kTilesPerRow, xmlText(imageName), clear_,
                    imageSize().width, imageSize().height);
    for (std::size_t id = 0; id < tiles_.size(); ++id)
      text += fmt::format("  <tile id=\"{}\">{}</tile>\n", id, propertiesXml(tiles_[id].second));
    return text + " </tileset>\n";
  }

  void writeImage(const Sink& sink) const {
    std::vector<std::uint8_t> row;
    const auto paint = [&](int y) {
      row.clear();
      for (int x = 0; x < imageSize().width; ++x) {
        const std::size_t id = (y / tile_.y * kTilesPerRow) + (x / tile_.x);
        const glm::dvec2 fromMiddle =
            glm::abs(((glm::dvec2(x % tile_.x, y % tile_.y) + 0.5) / glm::dvec2(tile_) * 2.0) - 1.0);
        const bool inside = (pointy_ ? fromMiddle.y + (fromMiddle.x / 2) : fromMiddle.x + (fromMiddle.y / 2)) <= 1;
        const Colour colour = inside && id < tiles_.size() ? tiles_[id].first : rgb(clear_);
        row.insert(row.end(), {colour.r, colour.g, colour.b});
      }
      return std::span<const std::uint8_t>(row);
    };
    writePng({imageSize()}, paint, sink);
  }

 private:
  using Entry = std::pair<Colour, Properties>;

  [[nodiscard]] int rows() const { return (static_cast<int>(tiles_.size()) + kTilesPerRow - 1) / kTilesPerRow; }
  [[nodiscard]] ImageSize imageSize() const { return {kTilesPerRow * tile_.x, rows() * tile_.y}; }

  bool pointy_;
  glm::ivec2 tile_;
  std::vector<Entry> tiles_;
  std::uint32_t clear_ = 0xff00ff;  ///< A colour that no tile has, which stands for transparency.
};

void writeLayers(const Map& map, const Sink& sink, const Progress& progress) {
  const GridShape& shape = map.grid.shape();
  const int levelZero = 1 + static_cast<int>(map.palette->size()) - map.grid.levels().low;
  std::vector<int> tiles(shape.width);
  for (const int id : {1, 2}) {
    sink(fmt::format(
        " <layer id=\"{}\" name=\"{}\" width=\"{}\" height=\"{}\" opacity=\"{}\">\n  <data encoding=\"csv\">", id,
        id == 1 ? "terrain" : "elevation", shape.width, shape.height, id == 1 ? 1 : 0.3));
    for (int row = 0; row < shape.height; ++row) {
      for (int col = 0; col < shape.width; ++col)
        tiles[col] = id == 1 ? 1 + map.grid.at({col, row}).terrain : levelZero + map.grid.at({col, row}).level();
      sink(fmt::format("{}\n{}", row == 0 ? "" : ",", fmt::join(tiles, ",")));
      report(progress, ((id - 1) * shape.height) + row, 2 * shape.height);
    }
    sink("\n</data>\n </layer>\n");
  }
}

void writeMapXml(const Map& map, const Tileset& tileset, const std::string& imageName, const Sink& sink,
                 const Progress& progress) {
  const auto [width, height, layout] = map.grid.shape();
  const glm::ivec2 tile = tileset.tileSize();
  sink(fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="hexagonal" renderorder="right-down" width="{}" height="{}" tilewidth="{}" tileheight="{}" infinite="0" hexsidelength="{}" staggeraxis="{}" staggerindex="{}" nextlayerid="4" nextobjectid="{}">{}
)",
                   width, height, tile.x, tile.y, kAcrossCorners / 2, layout.pointy() ? "y" : "x",
                   nameOf(layout.stagger), map.markers->size() + 1, propertiesXml(map.data->properties)));
  sink(tileset.xml(imageName));
  writeLayers(map, sink, progress);
  sink(" <objectgroup id=\"3\" name=\"markers\">\n");
  int id = 0;
  for (const Marker& marker : *map.markers) {
    // A tile is two lattice units each way.
    const glm::vec2 point = (latticeCentre(layout, marker.cell) + 1.0F) * glm::vec2(tile) / 2.0F;
    sink(fmt::format("  <object id=\"{}\" name=\"{}\" x=\"{}\" y=\"{}\">{}<point/></object>\n", ++id,
                     xmlText(marker.name), point.x, point.y, propertiesXml(marker.data.properties)));
  }
  sink(" </objectgroup>\n</map>\n");
}

}  // namespace

Path tilesetFileOf(const Path& path) { return path.parent_path() / (asUtf8(path.stem().string()) + "-tiles.png"); }

Result<> writeTiled(const Map& map, const Path& path, const WriteOptions& options, const Progress& progress) try {
  const Tileset tileset(map);
  const Path image = tilesetFileOf(path);
  // The picture goes in place only once the map is written, and the map only if the picture did.
  return writeFileSafely(
      path,
      [&](const Sink& sink) {
        writeMapXml(map, tileset, "./" + image.filename().string(), sink, progress);
        const Result<> written =
            writeFileSafely(image, [&](const Sink& imageSink) { tileset.writeImage(imageSink); }, options.disk);
        if (!written) throw std::bad_expected_access(written.error());
      },
      options.disk);
} catch (const std::bad_expected_access<std::string>& error) {
  return failure("its tileset {} {}", tilesetFileOf(path).filename().string(), error.error());
}

}  // namespace hexmap
