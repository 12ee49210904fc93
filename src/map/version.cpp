#include "map/version.h"

#include <set>
#include <span>

#include <fmt/format.h>

namespace hexmap {
namespace {

using Names = std::span<const std::string_view>;

bool isAmong(const Property& property, Names names) { return std::ranges::count(names, property.key) > 0; }

bool clashes(const UserData& data, Names names) {
  return std::ranges::any_of(data.unknownKeys, [&](const Property& own) { return isAmong(own, names); });
}

void moveKeys(UserData& data, Names names, std::string_view owner, std::set<std::string>& moved) {
  for (const Property& own : data.unknownKeys) {
    if (!isAmong(own, names)) continue;
    const std::string key = freeKey(data.properties, own.key);
    moved.insert(fmt::format("{} \"{}\"{}", owner, own.key, key == own.key ? "" : fmt::format(" (as \"{}\")", key)));
    data.properties.push_back({key, own.json});
  }
  std::erase_if(data.unknownKeys, [&](const Property& own) { return isAmong(own, names); });
}

template <class Item>
void moveKeysOfEach(Shared<std::vector<Item>>& list, Names names, std::string_view owner,
                    std::set<std::string>& moved) {
  if (std::ranges::none_of(*list, [&](const Item& item) { return clashes(item.data, names); })) return;
  std::vector<Item> items = *list;
  for (Item& item : items) {
    // Under another name, the user's own key would no longer keep it from the players.
    if constexpr (std::same_as<Item, Marker>) {
      if (isSecret(item) && propertyJson(item.data.properties, "secret") != nullptr) item.details.secret = true;
    }
    moveKeys(item.data, names, owner, moved);
  }
  list = std::move(items);
}

}  // namespace

bool isNewBesideMarkers(const Map& map) {
  const HexCell layers = map.grid.extent().layers();
  const auto dressed = [](const PaletteEntry& entry) { return !entry.material.empty() || entry.ownColour; };
  return map.look != Look{} || std::ranges::any_of(*map.palette, dressed) || layers.bridge != 0 ||
         layers.structure != 0 || map.style.origin != Offset{} || layers.absent != 0 || map.fog.any() ||
         map.grid.shape().wrap || !map.fields->empty() || map.rules != Rules{} || map.scale != MapScale{} ||
         map.numbering != Numbering::kFromZero || *map.aids != Aids{};
}

int formatVersionOf(const Map& map) {
  const auto detailed = [plain = MarkerDetails()](const Marker& marker) { return marker.details != plain; };
  return isNewBesideMarkers(map) || std::ranges::any_of(*map.markers, detailed) ? 2 : 1;
}

std::string moveOwnKeys(Map& map) {
  if (formatVersionOf(map) == 1) return {};
  std::set<std::string> moved;
  if (clashes(*map.data, kNewMapKeys)) {
    UserData data = *map.data;
    moveKeys(data, kNewMapKeys, "the map's", moved);
    map.data = std::move(data);
  }
  moveKeysOfEach(map.palette, kNewPaletteKeys, "a terrain's", moved);
  moveKeysOfEach(map.markers, kNewMarkerKeys, "a marker's", moved);
  if (moved.empty()) return {};
  return fmt::format(
      "This map needs version 2 of the file format, which has its own use for some of your keys. These moved into "
      "\"properties\": {}",
      fmt::join(moved, ", "));
}

std::string freeKey(const Properties& properties, const std::string& wanted) {
  std::string key = wanted;
  for (int number = 2; std::ranges::count(properties, key, &Property::key) > 0; ++number)
    key = fmt::format("{}{}", wanted, number);
  return key;
}

Properties withOurs(Properties properties, const Properties& ours) {
  for (const Property& member : ours) properties.push_back({freeKey(properties, member.key), member.json});
  return properties;
}

}  // namespace hexmap
