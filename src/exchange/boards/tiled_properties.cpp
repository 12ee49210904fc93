#include "exchange/boards/tiled_properties.h"

#include "base/numbers.h"
#include "format/hexmap_format.h"
#include "format/json_reader.h"
#include "format/json_text.h"

namespace hexmap {
namespace {

/// Says whether Tiled, which knows fewer types than JSON, would give back `found` for a property exported as `written`.
bool sameInTiled(const std::string& written, const std::string& found) {
  const auto textOf = [](const std::string& json) { return storableInXml(textOfJson(json).value_or(json)); };
  return textOf(written) == textOf(found);
}

}  // namespace

XmlNode withTiledProperties(XmlNode element, const Properties& properties) {
  if (properties.empty()) return element;
  XmlNode list{"properties"};
  for (const auto& [key, json] : properties) {
    std::string_view type = json == "true" || json == "false" ? "bool" : "string";
    if (parseNumber<double>(json)) type = parseNumber<int>(json) ? "int" : "float";
    list.children.push_back({"property", {{"name", key}, {"type", type}, {"value", textOfJson(json).value_or(json)}}});
  }
  element.children.push_back(std::move(list));
  return element;
}

Properties restored(Properties found, const Properties& written) {
  std::map<std::string, std::size_t> places;
  for (const Property& each : written) places.emplace(storableInXml(each.key), places.size());
  const auto placeOf = [&](const Property& each) {
    const auto place = places.find(storableInXml(each.key));
    return place == places.end() ? written.size() : place->second;
  };
  for (Property& each : found) {
    if (const std::size_t place = placeOf(each);
        places.size() == written.size() && place < written.size() && sameInTiled(written[place].json, each.json))
      each = written[place];
  }
  // Tiled sorts properties by name, so their original order is restored.
  std::ranges::stable_sort(found, {}, placeOf);
  return found;
}

Marker markerFrom(const std::string& name, Properties properties) {
  Marker marker{.name = name};
  std::erase_if(properties, [&](Property each) {
    if (each.key == "lettering") each.json = jsonFromTyped(textOfJson(each.json).value_or(each.json));
    return readDetail(each, marker.details);
  });
  marker.data.properties = std::move(properties);
  return marker;
}

}  // namespace hexmap
