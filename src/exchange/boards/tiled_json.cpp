#include "exchange/boards/tiled_json.h"

#include <iterator>

#include <simdjson.h>

#include "base/text.h"
#include "exchange/boards/tiled_source.h"
#include "format/json_reader.h"
#include "format/json_text.h"

namespace hexmap {
namespace {

using TiledJsonValue = simdjson::dom::element;

std::string_view withoutByteOrderMark(std::string_view text) {
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(kMark) ? kMark.size() : 0);
}

/// Returns a JSON string's text, an empty text for null, and any other value as JSON.
std::string textOfTiledValue(TiledJsonValue value) {
  if (std::string_view text; value.get(text) == simdjson::SUCCESS) return std::string(text);
  return value.is_null() ? "" : simdjson::minify(value);
}

std::optional<TiledJsonValue> memberOfTiledValue(TiledJsonValue owner, std::string_view key) {
  TiledJsonValue member;
  return owner[key].get(member) == simdjson::SUCCESS ? std::optional(member) : std::nullopt;
}

/// Returns the text of a JSON object's member, which is empty if there is no such member.
std::string textOfTiledMember(TiledJsonValue owner, std::string_view key) {
  return memberOfTiledValue(owner, key).transform(textOfTiledValue).value_or("");
}

template <class Container>
Container tiledValueAs(TiledJsonValue value, std::string_view key) {
  Container container;
  if (value.get(container) != simdjson::SUCCESS) {
    throw TiledError(fmt::format("{} has {} where Tiled writes {}", jsonString(headOf(key, 40)),
                                 headOf(simdjson::minify(value), 40),
                                 std::is_same_v<Container, simdjson::dom::array> ? "a list" : "an object"));
  }
  return container;
}

void addTiledAttribute(pugi::xml_node node, std::string_view name, std::string_view value) {
  node.append_attribute(std::string(name).c_str()).set_value(std::string(value).c_str());
}

void addTiledProperties(pugi::xml_node owner, TiledJsonValue properties);

/// Sets the value of a Tiled property or list item. Members of a Tiled class declare no type, so theirs is inferred
/// from the JSON value.
void setTiledValue(pugi::xml_node node, TiledJsonValue value, std::string_view declared) {
  if (value.is_object()) {
    addTiledAttribute(node, "type", "class");
    addTiledProperties(node, value);
  } else if (value.is_array()) {
    addTiledAttribute(node, "type", "list");
    for (const TiledJsonValue item : tiledValueAs<simdjson::dom::array>(value, "value")) {
      setTiledValue(node.append_child("item"), memberOfTiledValue(item, "value").value_or(item),
                    textOfTiledMember(item, "type"));
    }
  } else {
    std::string_view type = value.is_number() ? "float" : "string";
    if (value.is_bool()) type = "bool";
    addTiledAttribute(node, "type", declared.empty() ? type : declared);
    addTiledAttribute(node, "value", textOfTiledValue(value));
  }
}

/// Converts Tiled's JSON properties to XML. The JSON is normally an array of records, but it is an object of plain
/// values inside a Tiled class and in files from before Tiled 1.2.
void addTiledProperties(pugi::xml_node owner, TiledJsonValue properties) {
  pugi::xml_node list =
      owner.child("properties").empty() ? owner.append_child("properties") : owner.child("properties");
  const auto add = [&](std::string_view name, TiledJsonValue value, std::string_view declared) {
    const pugi::xml_node node = list.append_child("property");
    addTiledAttribute(node, "name", name);
    setTiledValue(node, value, declared);
  };
  if (simdjson::dom::object members; properties.get(members) == simdjson::SUCCESS) {
    for (const auto [name, value] : members) add(name, value, {});
    return;
  }
  for (const TiledJsonValue record : tiledValueAs<simdjson::dom::array>(properties, "properties")) {
    const std::optional<TiledJsonValue> value = memberOfTiledValue(record, "value");
    if (!value) throw TiledError(fmt::format("the property {} has no value", headOf(simdjson::minify(record), 60)));
    add(textOfTiledMember(record, "name"), *value, textOfTiledMember(record, "type"));
  }
}

void fillTiledNode(pugi::xml_node node, TiledJsonValue record);

/// Stores a JSON layer's tiles as the text of a Tiled <data> or <chunk> element. Returns the encoding, "base64" or
/// "csv".
std::string_view setTiledTiles(pugi::xml_node part, TiledJsonValue tiles) {
  if (tiles.is_string()) {
    part.text().set(textOfTiledValue(tiles).c_str());
    return "base64";
  }
  std::string numbers;
  for (const TiledJsonValue tile : tiledValueAs<simdjson::dom::array>(tiles, "data")) {
    if (std::uint64_t number = 0; tile.get(number) == simdjson::SUCCESS) {
      fmt::format_to(std::back_inserter(numbers), "{},", number);
    } else {
      throw TiledError(fmt::format("{} is not a tile's number", headOf(simdjson::minify(tile), 12)));
    }
  }
  part.text().set(numbers.c_str());
  return "csv";
}

void addTiledLayer(pugi::xml_node group, TiledJsonValue layer) {
  const std::string type = lowerCase(textOfTiledMember(layer, "type"));
  if (type != "tilelayer" && type != "objectgroup" && type != "imagelayer" && type != "group")
    throw TiledError(fmt::format("a layer has the unknown type {}", jsonString(headOf(type, 40))));
  pugi::xml_node node = group.append_child(type == "tilelayer" ? "layer" : type.c_str());
  fillTiledNode(node, layer);
  if (type != "tilelayer") return;
  pugi::xml_node data = node.append_child("data");
  std::string_view encoding = "csv";
  if (const auto tiles = memberOfTiledValue(layer, "data")) encoding = setTiledTiles(data, *tiles);
  if (const auto chunks = memberOfTiledValue(layer, "chunks")) {
    for (const TiledJsonValue chunk : tiledValueAs<simdjson::dom::array>(*chunks, "chunks")) {
      const pugi::xml_node part = data.append_child("chunk");
      fillTiledNode(part, chunk);
      if (const auto tiles = memberOfTiledValue(chunk, "data")) encoding = setTiledTiles(part, *tiles);
    }
  }
  addTiledAttribute(data, "encoding", encoding);
  addTiledAttribute(data, "compression", textOfTiledMember(layer, "compression"));
}

/// Before Tiled 1.2, a tileset's "tiles" and "tileproperties" were two objects whose keys are the tiles' ids.
void addOldTiledTiles(pugi::xml_node tileset, TiledJsonValue record) {
  std::map<std::string_view, pugi::xml_node> tiles;
  for (const std::string_view key : {"tiles", "tileproperties"}) {
    simdjson::dom::object members;
    if (record[key].get(members) != simdjson::SUCCESS) continue;
    for (const auto [id, value] : members) {
      pugi::xml_node& tile = tiles[id];
      if (tile.empty()) addTiledAttribute(tile = tileset.append_child("tile"), "id", id);
      key == "tiles" ? fillTiledNode(tile, value) : addTiledProperties(tile, value);
    }
  }
}

void addTiledPoints(pugi::xml_node object, std::string_view shape, TiledJsonValue list) {
  std::string points;
  for (const TiledJsonValue point : tiledValueAs<simdjson::dom::array>(list, shape))
    points += fmt::format("{},{} ", textOfTiledMember(point, "x"), textOfTiledMember(point, "y"));
  addTiledAttribute(object.append_child(std::string(shape).c_str()), "points", points);
}

/// Converts one member of a Tiled JSON `record` to XML. A plain value becomes an attribute of the same name.
void addTiledMember(pugi::xml_node node, TiledJsonValue record, std::string_view key, TiledJsonValue value) {
  const std::string name(key);
  if (key == "properties") {
    addTiledProperties(node, value);
  } else if (key == "layers") {
    for (const TiledJsonValue layer : tiledValueAs<simdjson::dom::array>(value, key)) addTiledLayer(node, layer);
  } else if (key == "tilesets" || key == "objects" || (key == "tiles" && !value.is_object())) {
    const std::string singular = name.substr(0, name.size() - 1);
    for (const TiledJsonValue item : tiledValueAs<simdjson::dom::array>(value, key))
      fillTiledNode(node.append_child(singular.c_str()), item);
  } else if (key == "tileset" || key == "object") {
    fillTiledNode(node.append_child(name.c_str()), value);
  } else if (key == "image") {
    const pugi::xml_node image = node.append_child("image");
    addTiledAttribute(image, "source", textOfTiledValue(value));
    addTiledAttribute(image, "trans", textOfTiledMember(record, "transparentcolor"));
  } else if (key == "polygon" || key == "polyline") {
    addTiledPoints(node, key, value);
  } else if (key == "point" || key == "ellipse") {
    if (textOfTiledValue(value) == "true") node.append_child(name.c_str());
  } else if (key == "text") {
    node.append_child("text").text().set(textOfTiledMember(value, "text").c_str());
  } else if (key != "data" && !value.is_object() && !value.is_array()) {
    // Tiled's JSON gives an object an empty class where its XML gives none. The empty class is dropped, so that the
    // object inherits its tile's class.
    if (const std::string text = textOfTiledValue(value); !text.empty() || (key != "type" && key != "class"))
      addTiledAttribute(node, key, text);
  }
}

void fillTiledNode(pugi::xml_node node, TiledJsonValue record) {
  for (const auto [key, value] : tiledValueAs<simdjson::dom::object>(record, node.name())) {
    if (!value.is_null()) addTiledMember(node, record, key, value);
  }
  if (std::string_view(node.name()) == "tileset") addOldTiledTiles(node, record);
}

/// Returns the type of a Tiled JSON file: "map", "tileset" or "template". Files from before Tiled 1.0 state no type, so
/// it is inferred from their members.
std::string kindOfTiledFile(TiledJsonValue root) {
  if (const std::string type = lowerCase(textOfTiledMember(root, "type")); !type.empty()) return type;
  if (!memberOfTiledValue(root, "tilewidth")) return "unknown";
  return memberOfTiledValue(root, "layers") ? "map" : "tileset";
}

/// Returns the error message for malformed JSON. simdjson's DOM parser cannot say where the error is, so `JsonReader`
/// goes over the text again.
std::string causeOfBadJson(std::string_view text, simdjson::error_code error) try {
  JsonReader json{std::string(text)};
  json.forEachTopMember([&](std::string_view, JsonValue value) { json.copy(value); });
  return fmt::format("this is not whole JSON: {}", simdjson::error_message(error));
} catch (const JsonError& fault) {
  return fault.what();
}

}  // namespace

bool isTiledJson(std::string_view text) { return trimmed(withoutByteOrderMark(text)).starts_with('{'); }

void convertTiledJson(std::string_view text, pugi::xml_document& document) {
  // This JSON nesting limit bounds the recursion, and still allows Tiled's layer groups and properties to nest as
  // deeply as the importer accepts.
  constexpr std::size_t kDeepestJson = 300;
  const simdjson::padded_string padded(withoutByteOrderMark(text));
  simdjson::dom::parser parser;
  if (parser.allocate(padded.size(), kDeepestJson) != simdjson::SUCCESS) throw std::bad_alloc();
  TiledJsonValue root;
  if (const simdjson::error_code error = parser.parse(padded).get(root); error != simdjson::SUCCESS)
    throw TiledError(causeOfBadJson(text, error));
  fillTiledNode(document.append_child(kindOfTiledFile(root).c_str()), root);
}

}  // namespace hexmap
