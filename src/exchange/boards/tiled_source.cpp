#include "exchange/boards/tiled_source.h"

#include <cstring>
#include <set>

#include <zlib.h>
#include <zstd.h>

#include "art/photo.h"
#include "base/numbers.h"
#include "base/text.h"
#include "exchange/boards/tiled_json.h"
#include "exchange/named_files.h"
#include "format/json_reader.h"
#include "format/json_text.h"
#include "map/game/secret.h"
#include "platform/files.h"

namespace hexmap {
namespace {

Result<std::string> readNamedFile(const Path& folder, const std::string& source, std::uintmax_t limit) {
  if (folder.empty()) return failure("it is not here");
  if (isRefusedShare(namedFileIn(folder, source))) return failure("hexmap opens no network share that a file names");
  return readFile(folder / source, UINTMAX_MAX, limit);
}

/// Decompresses a Tiled layer's data. The output is capped just above `size` bytes, and longer data is an error.
std::string unpacked(std::string bytes, std::string_view compression, std::size_t size) {
  if (compression.empty()) return bytes;
  std::string plain(size + sizeof(std::uint32_t), '\0');
  bool whole = false;
  if (compression == "zstd") {
    size = ZSTD_decompress(plain.data(), plain.size(), bytes.data(), bytes.size());
    whole = ZSTD_isError(size) == 0;
  } else if (compression == "zlib" || compression == "gzip") {
    constexpr int kEitherHeader = MAX_WBITS + 32;
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(plain.data()),
                    .avail_out = static_cast<uInt>(plain.size())};
    whole = inflateInit2(&stream, kEitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    size = stream.total_out;
    inflateEnd(&stream);
  } else {
    throw TiledError(fmt::format("its compression {} is none of zlib, gzip and zstd",
                                 jsonString(asUtf8(compression.substr(0, 40)))));
  }
  if (!whole) throw TiledError("its compressed data is damaged, or has more tiles than its size");
  plain.resize(size);
  return plain;
}

void forEachNumber(pugi::xml_node data, pugi::xml_node part, std::size_t count,
                   const std::function<void(std::uint32_t)>& take) {
  const std::string encoding = lowerCase(data.attribute("encoding").value());
  std::string_view text = part.text().get();
  if (encoding.empty()) {
    for (const pugi::xml_node tile : part.children("tile")) take(tile.attribute("gid").as_uint());
  } else if (encoding == "base64") {
    std::optional<std::string> packed = fromBase64(text);
    if (!packed) throw TiledError("its data is not the base64 that it is said to be");
    const std::string bytes = unpacked(std::move(*packed), lowerCase(data.attribute("compression").value()), 4 * count);
    for (std::size_t at = 0; at + 4 <= bytes.size(); at += 4) {
      std::uint32_t number = 0;
      std::memcpy(&number, &bytes[at], sizeof(number));
      take(number);
    }
  } else if (encoding == "csv") {
    for (std::size_t at = 0; (at = text.find_first_not_of(", \t\r\n")) != std::string_view::npos;) {
      text.remove_prefix(at);
      const std::optional<std::uint32_t> number = takeLeading<std::uint32_t>(text);
      if (!number) throw TiledError(fmt::format("{} is not a tile's number", jsonString(asUtf8(text.substr(0, 12)))));
      take(*number);
    }
  } else {
    throw TiledError("its encoding is neither csv nor base64");
  }
}

/// Returns the <data> or <chunk> elements that hold a Tiled layer's tiles, each with the rectangle of cells that it
/// covers.
std::vector<std::pair<pugi::xml_node, CellRect>> partsOf(pugi::xml_node layer) {
  const auto cellsOfNode = [](pugi::xml_node node, bool placed) {
    constexpr int kFurthest = 1'000'000;
    const auto number = [&](const char* name) {
      return std::clamp(node.attribute(name).as_int(), -kFurthest, kFurthest);
    };
    if (const Result<> size = checkMapSize(number("width"), number("height")); !size) throw TiledError(size.error());
    const Offset first = placed ? Offset{number("x"), number("y")} : Offset{};
    return CellRect{first, {first.col + number("width"), first.row + number("height")}};
  };
  const pugi::xml_node data = layer.child("data");
  std::vector<std::pair<pugi::xml_node, CellRect>> parts;
  for (const pugi::xml_node chunk : data.children("chunk")) parts.emplace_back(chunk, cellsOfNode(chunk, true));
  if (parts.empty() && !layer.root().child("map").attribute("infinite").as_bool())
    parts.emplace_back(data, cellsOfNode(layer, false));
  return parts;
}

/// Parses a colour as Tiled writes it: "#rrggbb", or "#aarrggbb" with the opacity in front.
std::optional<Colour> colourIn(const std::string* json) {
  const std::string text = json != nullptr ? textOfJson(*json).value_or("") : "";
  return parseColour(text.size() == 9 ? "#" + text.substr(3) : text);
}

Properties propertiesAtDepth(pugi::xml_node owner, int depth);

/// Converts the value of a Tiled property or list item to JSON.
std::string jsonOfTiledValue(pugi::xml_node node, int depth) {
  const std::string_view type = node.attribute("type").value();
  if ((type == "class" || type == "list") && depth >= JsonReader::kMaxDepth)
    throw TiledError(fmt::format("a property is nested more than {} deep", JsonReader::kMaxDepth));
  if (type == "class") return jsonObject(propertiesAtDepth(node, depth + 1));
  if (type == "list") {
    std::string items;
    for (const pugi::xml_node item : node.children("item"))
      items.append(items.empty() ? "" : ", ").append(jsonOfTiledValue(item, depth + 1));
    return "[" + items + "]";
  }
  const std::string value = asUtf8(node.attribute("value").as_string(node.text().get()));
  const bool typed =
      (type == "int" || type == "float" || type == "bool") && !value.contains('[') && !value.contains('{');
  return typed ? jsonFromTyped(value) : jsonString(value);
}

Properties propertiesAtDepth(pugi::xml_node owner, int depth) {
  Properties properties;
  std::set<std::string> keys;
  for (const pugi::xml_node node : owner.child("properties").children("property")) {
    const std::string key = asUtf8(node.attribute("name").value());
    if (keys.insert(key).second) properties.push_back({key, jsonOfTiledValue(node, depth)});
  }
  return properties;
}

}  // namespace

pugi::xml_node parseTiled(pugi::xml_document& document, std::string_view text, std::string_view root,
                          std::string_view subject, std::vector<std::string>& warnings) {
  bool saidToBeUtf8 = true;
  if (isTiledJson(text)) {
    convertTiledJson(asUtf8(text), document);
  } else if (const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size())) {
    // pugixml has already converted the text if it is in another encoding that it knows.
    saidToBeUtf8 = parsed.encoding == pugi::encoding_utf8;
  } else {
    throw TiledError(fmt::format("line {}: this is not whole XML: {}",
                                 1 + std::ranges::count(text.substr(0, parsed.offset), '\n'),
                                 lowerCase(parsed.description())));
  }
  if (document.document_element().name() != root) throw TiledError(fmt::format("this is not a Tiled {}", root));
  if (saidToBeUtf8 && !isUtf8(text))
    warnings.push_back(fmt::format("{} is not UTF-8 text, so some letters may be lost; save it as UTF-8", subject));
  return document.document_element();
}

pugi::xml_node loadTiled(pugi::xml_document& document, const Path& folder, const std::string& source,
                         std::string_view root, std::vector<std::string>& warnings) {
  constexpr std::uintmax_t kLargestFile = 64 << 20;
  const Result<std::string> text = readNamedFile(folder, source, kLargestFile);
  if (!text) throw TiledError(text.error());
  return parseTiled(document, *text, root, jsonString(asUtf8(source)), warnings);
}

Properties propertiesOf(pugi::xml_node owner) { return propertiesAtDepth(owner, 0); }

void forEachTile(pugi::xml_node layer, const std::function<void(Offset, std::uint32_t)>& take,
                 const Progress& progress) {
  const auto parts = partsOf(layer);
  std::int64_t all = 0;
  for (const auto& [part, rect] : parts) all += rect.area();
  std::int64_t done = 0;
  for (const auto& [part, rect] : parts) {
    int count = 0;
    forEachNumber(layer.child("data"), part, rect.area(), [&, cells = rect](std::uint32_t number) {
      if (++done % 65'536 == 0) report(progress, std::min(done, all), all);
      if (count < cells.area() && (number & kWithoutFlips) != 0)
        take({cells.begin.col + (count % cells.width()), cells.begin.row + (count / cells.width())}, number);
      ++count;
    });
    if (count != rect.area())
      throw TiledError(fmt::format("it has {} tiles for {} x {} cells", count, rect.width(), rect.height()));
  }
}

bool isShownInTiled(pugi::xml_node node) {
  return node.empty() || (node.attribute("visible").as_bool(true) && isShownInTiled(node.parent()));
}

bool isSecretInTiled(pugi::xml_node layer) {
  return std::string_view(layer.name()) != "map" &&
         (saysSecret(propertiesOf(layer)) || isSecretInTiled(layer.parent()));
}

glm::dvec2 offsetInTiled(pugi::xml_node layer) {
  if (layer.empty()) return glm::dvec2(0);
  return offsetInTiled(layer.parent()) +
         glm::dvec2(layer.attribute("offsetx").as_double(), layer.attribute("offsety").as_double());
}

CellRect extentOf(pugi::xml_node layer) {
  CellRect all;
  for (const auto& [part, cells] : partsOf(layer)) all = around(all, cells);
  return all;
}

glm::dvec2 anchorOfTileset(pugi::xml_node tileset) {
  // Tiled's nine object alignments are listed as a 3 x 3 grid, so an index gives the anchor's x and y.
  static constexpr std::array<std::string_view, 9> kAlignments{
      "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"};
  const std::string_view alignment = tileset.attribute("objectalignment").value();
  for (std::size_t place = 0; place < kAlignments.size(); ++place) {
    if (kAlignments[place] == alignment) return glm::dvec2(place % 3, place / 3) / 2.0;
  }
  return {0, 1};
}

ImportedTilesets::ImportedTilesets(pugi::xml_node map, const Path& folder, std::vector<std::string>& warnings)
    : warnings_(warnings) {
  constexpr std::size_t kMostSets = 1000;
  for (const pugi::xml_node node : map.children("tileset")) {
    if (sets_.size() + documents_.size() > 2 * kMostSets)
      throw TiledError(fmt::format("it has more than {} tilesets", kMostSets));
    LoadedTileset& set = sets_[node.attribute("firstgid").as_uint(1)] = {node, folder};
    if (const std::string source = node.attribute("source").value(); !source.empty()) {
      try {
        set = {loadTiled(documents_.emplace_back(), folder, source, "tileset", warnings),
               (folder / source).parent_path()};
      } catch (const TiledError& error) {
        set.unreadable = true;
        warnings.push_back(fmt::format(
            "the tiles of {} have made-up colours and no properties, and objects that use them are made secret: {}",
            jsonString(asUtf8(source)), error.what()));
      }
    }
    for (const pugi::xml_node tile : set.node.children("tile")) set.tiles[tile.attribute("id").as_uint()] = tile;
  }
}

std::pair<const ImportedTilesets::LoadedTileset*, std::uint32_t> ImportedTilesets::setOf(std::uint32_t number) const {
  const auto after = sets_.upper_bound(number);
  if (after == sets_.begin()) throw TiledError(fmt::format("tile {} is in no tileset", number));
  return {&std::prev(after)->second, number - std::prev(after)->first};
}

Properties ImportedTilesets::propertiesAt(std::uint32_t number) const {
  const auto [set, id] = setOf(number);
  return set->tiles.contains(id) ? propertiesOf(set->tiles.at(id)) : Properties();
}

bool ImportedTilesets::hasSecretTiles() const {
  return std::ranges::any_of(sets_, [](const auto& set) {
    return std::ranges::any_of(set.second.tiles,
                               [](const auto& tile) { return saysSecret(propertiesOf(tile.second)); });
  });
}

pugi::xml_node ImportedTilesets::nodeAt(std::uint32_t number) const {
  if (sets_.upper_bound(number & kWithoutFlips) == sets_.begin()) return {};
  const auto [set, id] = setOf(number & kWithoutFlips);
  return set->tiles.contains(id) ? set->tiles.at(id) : pugi::xml_node();
}

bool ImportedTilesets::lacksTileset(std::uint32_t number) const {
  const auto after = sets_.upper_bound(number & kWithoutFlips);
  return after != sets_.begin() && std::prev(after)->second.unreadable;
}

glm::dvec2 ImportedTilesets::anchorAt(std::uint32_t number) const {
  const auto after = sets_.upper_bound(number & kWithoutFlips);
  return anchorOfTileset(after == sets_.begin() ? pugi::xml_node() : std::prev(after)->second.node);
}

TiledTile ImportedTilesets::tileAt(std::uint32_t number) {
  const auto [set, id] = setOf(number);
  const pugi::xml_node node = set->tiles.contains(id) ? set->tiles.at(id) : pugi::xml_node();
  TiledTile tile{.name = asUtf8(node.attribute("type").as_string(node.attribute("class").value())),
                 .properties = propertiesAt(number)};
  const auto takeOut = [&](std::string_view key) {
    std::erase_if(tile.properties, [&](const Property& each) { return each.key == key; });
  };
  if (const std::string* name = propertyJson(tile.properties, "name")) {
    tile.name = textOfJson(*name).value_or(*name);
    takeOut("name");
  }
  // A tile is named after its picture only if it shows all of it, since several tiles may share one picture.
  if (tile.name.empty() && node.attribute("width").empty())
    tile.name = asUtf8(Path(node.child("image").attribute("source").value()).stem().string());
  if (tile.name.empty()) tile.name = fmt::format("tile {}", number);
  std::optional<Colour> colour = colourIn(propertyJson(tile.properties, "color"));
  if (colour) {
    takeOut("color");
  } else {
    colour = meanOf(*set, id);
  }
  tile.colour = colour.value_or(distinctColour(static_cast<int>(number % 1000)));
  return tile;
}

std::optional<Colour> ImportedTilesets::meanOf(const LoadedTileset& set, std::uint32_t id) {
  const pugi::xml_node own = set.tiles.contains(id) ? set.tiles.at(id).child("image") : pugi::xml_node();
  const pugi::xml_node image = own.empty() ? set.node.child("image") : own;
  const std::string source = image.attribute("source").value();
  if (source.empty() || set.folder.empty()) return std::nullopt;
  if (std::exchange(pictureFile_, set.folder / source) != set.folder / source) {
    const Result<std::string> bytes = readNamedFile(set.folder, source, kMaxFileBytes);
    picture_ = bytes ? decodePixels(*bytes) : std::unexpected(bytes.error());
    const std::string warning = picture_ ? ""
                                         : fmt::format("the tiles of {} have made-up colours: {}",
                                                       jsonString(asUtf8(source)), picture_.error());
    if (!picture_ && std::ranges::count(warnings_, warning) == 0) warnings_.push_back(warning);
  }
  if (!picture_) return std::nullopt;
  CellRect area = picture_->bounds();
  if (own.empty()) {
    const auto number = [&](const char* name) { return std::clamp(set.node.attribute(name).as_int(), 0, 1 << 14); };
    const glm::ivec2 size = glm::max(glm::ivec2(number("tilewidth"), number("tileheight")), 1);
    const glm::ivec2 step = size + number("spacing");
    const int columns = std::max(1, (area.width() - number("margin") + number("spacing")) / step.x);
    const glm::ivec2 first =
        (glm::ivec2(id % columns, std::min<std::uint32_t>(id / columns, 1U << 15U)) * step) + number("margin");
    area = overlap(area, {{first.x, first.y}, {first.x + size.x, first.y + size.y}});
  } else {
    // In a Tiled tileset that is a collection of images, a tile may show only a rectangle of its image.
    const auto number = [&](const char* name, int otherwise) {
      return std::clamp(own.parent().attribute(name).as_int(otherwise), 0, 1 << 20);
    };
    const Offset first{number("x", 0), number("y", 0)};
    area = overlap(area,
                   {first, {first.col + number("width", area.width()), first.row + number("height", area.height())}});
  }
  const std::string clear = image.attribute("trans").value();
  const std::optional<Colour> key = parseColour(clear.starts_with('#') ? clear : "#" + clear);
  glm::dvec4 sum(0);
  forEachIn(area, [&](Offset at) {
    const auto [colour, opacity] = picture_->pixels[(at.row * picture_->size.x) + at.col];
    if (colour != key) sum += glm::dvec4(colour.r, colour.g, colour.b, 1) * (1.0 * opacity);
  });
  if (sum.w == 0) return std::nullopt;
  const glm::u8vec3 mean((glm::dvec3(sum) / sum.w) + 0.5);
  return Colour{mean.r, mean.g, mean.b};
}

}  // namespace hexmap
