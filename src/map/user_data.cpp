#include "map/user_data.h"

#include "base/text.h"

namespace hexmap {

bool spells(std::string_view typed, std::string_view key) {
  const std::string_view word = typed.size() < key.size() ? "" : trimmed(typed);
  return word.size() == key.size() && lowerCase(word) == key;
}

const std::string* jsonSpelt(const Properties& properties, std::string_view key) {
  if (const std::string* exact = propertyJson(properties, key)) return exact;
  const auto found = std::ranges::find_if(properties, [&](const Property& each) { return spells(each.key, key); });
  return found == properties.end() ? nullptr : &found->json;
}

std::string freeKey(const Properties& properties, const std::string& wanted) {
  std::string key = wanted;
  for (int number = 2; propertyJson(properties, key) != nullptr; ++number) key = wanted + std::to_string(number);
  return key;
}

Properties withOurs(Properties properties, const Properties& ours) {
  for (const Property& member : ours) properties.push_back({freeKey(properties, member.key), member.json});
  return properties;
}

}  // namespace hexmap
