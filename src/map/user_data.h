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

/// Whether a key that a user typed is `key`, which is in lower case, in any letter case and with any spaces round it.
bool spells(std::string_view typed, std::string_view key);

/// Like `propertyJson`, but if no property has exactly this key, it takes the first whose key `spells` it.
const std::string* jsonSpelt(const Properties& properties, std::string_view key);

/// `wanted`, or `wanted` followed by a number if one of `properties` has that key.
std::string freeKey(const Properties& properties, const std::string& wanted);

/// The user's `properties` followed by `ours` under free keys, for a format that has only one list of properties.
Properties withOurs(Properties properties, const Properties& ours);

/// What users and their scripts attach to a map, a palette entry, a marker, a field or a region.
struct UserData {
  Properties properties;
  Properties unknownKeys;  ///< Keys beside ours in the file, kept for the program that wrote them.

  bool operator==(const UserData&) const = default;
};

}  // namespace hexmap
