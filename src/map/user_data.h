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

/// Null if there is none.
inline const std::string* propertyJson(const Properties& properties, std::string_view key) {
  const auto found = std::ranges::find(properties, key, &Property::key);
  return found == properties.end() ? nullptr : &found->json;
}

/// What users and their scripts attach to a map, a palette entry, a marker, a field or a region.
struct UserData {
  Properties properties;
  Properties unknownKeys;  ///< Keys beside ours in the file, kept for the program that wrote them.

  bool operator==(const UserData&) const = default;
};

}  // namespace hexmap
