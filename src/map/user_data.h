#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace hexmap {

/// A user-defined key and its JSON value. The value is kept as text, so that numbers keep their exact digits.
struct Property {
  std::string key;
  std::string json;

  bool operator==(const Property&) const = default;
};
using Properties = std::vector<Property>;

/// The value of the property with exactly this key, or null if there is none.
inline const std::string* propertyJson(const Properties& properties, std::string_view key) {
  const auto found = std::ranges::find(properties, key, &Property::key);
  return found == properties.end() ? nullptr : &found->json;
}

/// Whether `typed` equals the lower-case `key`, ignoring letter case and surrounding spaces.
bool spells(std::string_view typed, std::string_view key);

/// Returns the JSON value of the property `key`, or null. An exact match is preferred; otherwise the first key that
/// matches when letter case and surrounding spaces are ignored is used.
const std::string* jsonSpelt(const Properties& properties, std::string_view key);

/// Returns `wanted` as a key, with a number appended if one of `properties` already has that key.
std::string freeKey(const Properties& properties, const std::string& wanted);

/// Appends hexmap's own properties to the user's, renaming any whose key is taken. This is for export formats that have
/// only one list of properties.
Properties withOurs(Properties properties, const Properties& ours);

/// The custom data that users and their scripts attach to a map, a terrain, a marker, a data field or a region.
struct UserData {
  Properties properties;
  Properties unknownKeys;  ///< The JSON keys in the loaded file that hexmap does not know. They are saved unchanged.

  bool operator==(const UserData&) const = default;
};

}  // namespace hexmap
