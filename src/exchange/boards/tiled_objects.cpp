#include "exchange/boards/tiled_objects.h"

#include <cmath>
#include <iterator>

#include "base/numbers.h"
#include "base/text.h"
#include "exchange/boards/tiled_properties.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"

namespace hexmap {
namespace {

/// Returns the element that gives a Tiled object its shape. It is empty for a rectangle or a tile.
pugi::xml_node shapeOfObject(pugi::xml_node object) {
  static constexpr std::array<std::string_view, 5> kShapes{"ellipse", "point", "polygon", "polyline", "text"};
  return object.find_child([](pugi::xml_node child) { return std::ranges::count(kShapes, child.name()) > 0; });
}

/// Returns the centre of the bounding box of a polygon's or polyline's points.
glm::dvec2 middleOfPoints(std::string_view points) {
  std::array<double, 2> least{HUGE_VAL, HUGE_VAL};
  std::array<double, 2> most{-HUGE_VAL, -HUGE_VAL};
  std::size_t count = 0;
  for (std::size_t at = 0; (at = points.find_first_not_of(", \t\r\n")) != std::string_view::npos; ++count) {
    points.remove_prefix(at);
    const std::optional<double> number = takeLeading<double>(points);
    if (!number || !std::isfinite(*number)) throw TiledError("an object has a point that is not a number");
    least[count % 2] = std::min(least[count % 2], *number);
    most[count % 2] = std::max(most[count % 2], *number);
  }
  if (count % 2 != 0) throw TiledError("an object has a point with only one number");
  return count == 0 ? glm::dvec2(0) : glm::dvec2(least[0] + most[0], least[1] + most[1]) / 2.0;
}

/// Merges a Tiled object's own properties with those that it inherits. The merged list is sorted by name, as it is when
/// Tiled detaches an object from its template.
Properties withInherited(Properties own, const Properties& inherited) {
  if (inherited.empty()) return own;
  std::ranges::copy(inherited, std::back_inserter(own));
  std::ranges::stable_sort(own, {}, &Property::key);
  own.erase(std::ranges::unique(own, {}, &Property::key).begin(), own.end());
  return own;
}

}  // namespace

TiledObject TiledObjectReader::read(pugi::xml_node node) {
  const std::string source = node.attribute("template").value();
  const TiledObjectTemplate& base = templateAt(source);
  const auto attribute = [&](const char* name) {
    return (node.attribute(name).empty() ? base.object : node).attribute(name);
  };
  const auto number = [&](const char* name) { return attribute(name).as_double(); };
  const pugi::xml_node shape = shapeOfObject(shapeOfObject(node).empty() ? base.object : node);

  // In Tiled, a tile object is anchored where its tileset says, and any other object at its top left corner.
  glm::dvec2 anchor(0);
  pugi::xml_node tile;
  bool lacksTileset = false;
  if (const pugi::xml_attribute gid = attribute("gid"); !gid.empty()) {
    anchor = node.attribute("gid").empty() ? base.anchor : tiles_.anchorAt(gid.as_uint());
    tile = node.attribute("gid").empty() ? base.tile : tiles_.nodeAt(gid.as_uint());
    lacksTileset = node.attribute("gid").empty() ? base.lacksTileset : tiles_.lacksTileset(gid.as_uint());
  }
  const pugi::xml_attribute points = shape.attribute("points");
  const glm::dvec2 toMiddle =
      points.empty() ? (0.5 - anchor) * glm::dvec2(number("width"), number("height")) : middleOfPoints(points.value());
  const double turn = glm::radians(number("rotation"));

  const auto typeIn = [](pugi::xml_node object, const char* otherwise) {
    return object.attribute("type").as_string(object.attribute("class").as_string(otherwise));
  };
  const bool isText = std::string_view(shape.name()) == "text";
  return {.name = asUtf8(isText ? shape.text().get() : attribute("name").value()),
          .type = asUtf8(typeIn(node, typeIn(base.object, typeIn(tile, "")))),
          .properties = withInherited(withInherited(propertiesOf(node), base.properties), propertiesOf(tile)),
          .middle = glm::dvec2(number("x"), number("y")) +
                    (glm::dmat2(std::cos(turn), std::sin(turn), -std::sin(turn), std::cos(turn)) * toMiddle),
          .isText = isText,
          .visible = attribute("visible").as_bool(true),
          .lacksFile = lacksTileset || (!source.empty() && base.object.empty())};
}

const TiledObjectReader::TiledObjectTemplate& TiledObjectReader::templateAt(const std::string& source) {
  constexpr std::size_t kMostTemplates = 1000;
  const auto [entry, added] = templates_.try_emplace(source);
  TiledObjectTemplate& found = entry->second;
  if (!added || source.empty()) return found;
  if (templates_.size() - templates_.count("") > kMostTemplates)
    throw TiledError(fmt::format("it has more than {} templates", kMostTemplates));
  try {
    const pugi::xml_node root = loadTiled(found.document, folder_, source, "template", warnings_);
    const pugi::xml_node object = root.child("object");
    if (object.empty()) throw TiledError("it has no object");
    found.properties = propertiesOf(object);
    readTileOfTemplate(root, source, found);
    found.object = object;
  } catch (const TiledError& error) {
    warnings_.push_back(fmt::format("the objects of the template {} lack what it gives them, and are made secret: {}",
                                    jsonString(asUtf8(source)), error.what()));
  }
  return found;
}

void TiledObjectReader::readTileOfTemplate(pugi::xml_node root, const std::string& source, TiledObjectTemplate& found) {
  // A Tiled template numbers its tile by a tileset of its own, and not by the map's tilesets.
  pugi::xml_node set = root.child("tileset");
  const std::uint32_t id =
      (root.child("object").attribute("gid").as_uint() & kWithoutFlips) - set.attribute("firstgid").as_uint(1);
  if (const std::string file = set.attribute("source").value(); !file.empty()) {
    try {
      set = loadTiled(found.tileset, (folder_ / source).parent_path(), file, "tileset", warnings_);
    } catch (const TiledError& error) {
      found.lacksTileset = true;
      warnings_.push_back(
          fmt::format("the objects of the template {} lack what the tileset {} gives them, and are made secret: {}",
                      jsonString(asUtf8(source)), jsonString(asUtf8(file)), error.what()));
    }
  }
  found.anchor = anchorOfTileset(set);
  found.tile = set.find_child_by_attribute("tile", "id", std::to_string(id).c_str());
}

Marker markerOfObject(const TiledObject& object, unsigned id, const std::optional<Map>& exported) {
  const std::string& name = object.name;
  Properties properties = object.properties;
  Properties unknownKeys;
  Uid uid;
  if (const std::size_t index = id - 1U; exported && index < exported->markers->size()) {
    Marker marker = (*exported->markers)[index];
    const Properties written = withOurs(marker.data.properties, membersOf(marker.details));
    properties = restored(std::move(properties), written);
    if (storableInXml(marker.name) != storableInXml(name)) marker.name = name;
    if (properties == written) return marker;
    unknownKeys = std::move(marker.data.unknownKeys);
    uid = marker.uid;
  }
  // hexmap exports its "secret" flag as a Tiled property, and appends a number to that name if the user has a property
  // "secret" too.
  const bool secret = std::ranges::any_of(properties, [](const Property& each) {
    return saysSecret({each.key.substr(0, each.key.find_last_not_of("0123456789") + 1), each.json});
  });
  if (!object.type.empty()) properties = withOurs(std::move(properties), {{"type", jsonString(object.type)}});
  Marker marker = markerFrom(name, std::move(properties));
  marker.data.unknownKeys = std::move(unknownKeys);
  marker.uid = std::move(uid);
  if (secret && !isSecret(marker)) marker.details.secret = true;
  if (object.isText) marker.details.lettering = LabelLettering{};
  return marker;
}

}  // namespace hexmap
