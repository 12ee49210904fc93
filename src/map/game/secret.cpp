#include "map/game/secret.h"

#include "base/numbers.h"
#include "base/text.h"

namespace hexmap {

bool valueMeansSecret(std::string_view json) {
  static constexpr std::array<std::string_view, 4> kWordsForNo{"", "false", "no", "0"};
  if (json.size() >= 2 && json.starts_with('"'))
    return std::ranges::count(kWordsForNo, lowerCase(trimmed(json.substr(1, json.size() - 2)))) == 0;
  return json != "false" && json != "null" && parseNumber<double>(json) != 0.0;
}

bool saysSecret(const Property& property) { return spells(property.key, "secret") && valueMeansSecret(property.json); }

UserData withoutSecrecy(UserData data) {
  for (Properties* list : {&data.unknownKeys, &data.properties}) {
    for (Property& own : *list) {
      if (saysSecret(own)) own.json = "false";
    }
  }
  return data;
}

}  // namespace hexmap
