#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace hexmap {

/// One member of a JSON object that belongs to the user. The value stays text, so numbers keep their digits.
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

/// Like `propertyJson`, but if no property has exactly this key, it takes the first whose key `spells` it.
const std::string* jsonSpelt(const Properties& properties, std::string_view key);

/// Returns `wanted` as a key, with a number appended if one of `properties` already has that key.
std::string freeKey(const Properties& properties, const std::string& wanted);

/// Appends hexmap's own properties to the user's, renaming any whose key is taken. This serves formats that have only
/// one list of properties.
Properties withOurs(Properties properties, const Properties& ours);

/// What users and their scripts attach to a map, a palette entry, a marker, a field or a region.
struct UserData {
  Properties properties;
  Properties unknownKeys;  ///< The keys in the file that hexmap does not know. They are saved again unchanged.

  bool operator==(const UserData&) const = default;
};

}  // namespace hexmap
