#include "map/game/rules.h"

#include <cmath>

#include "base/numbers.h"
#include "base/text.h"

namespace hexmap {
namespace {

constexpr std::string_view kPassableKey = "passable";
constexpr std::string_view kCostKey = "cost";
constexpr std::size_t kLongestRule = 40;

/// Returns the value of the user property `key` in lower case and without quotes, or nothing if it is missing or null.
std::optional<std::string> ruleWord(const UserData& data, std::string_view key) {
  const std::string* found = jsonSpelt(data.properties, key);
  if (found == nullptr) found = jsonSpelt(data.unknownKeys, key);
  if (found == nullptr || *found == "null") return std::nullopt;
  const std::string_view json = *found;
  return lowerCase(headOf(json.starts_with('"') ? trimmed(json.substr(1, json.size() - 2)) : json, kLongestRule));
}

}  // namespace

TerrainRules terrainRulesOf(const UserData& data) {
  TerrainRules rules;
  if (const std::optional<std::string> word = ruleWord(data, kPassableKey)) {
    const std::optional<double> number = parseNumber<double>(*word);
    if (word == "false" || word == "no" || number == 0.0) {
      rules.passable = false;
    } else if (word == "true" || word == "yes" || number == 1.0) {
      rules.passable = true;
    } else {
      rules.problems.push_back(fmt::format(R"("passable" should be true or false, not {})", *word));
    }
  }
  if (const std::optional<std::string> word = ruleWord(data, kCostKey)) {
    if (const double number = parseNumber<double>(*word).value_or(0); number > 0 && std::isfinite(number)) {
      rules.cost = number;
    } else {
      rules.problems.push_back(fmt::format(R"("cost" should be a number above 0, not {})", *word));
    }
  }
  return rules;
}

bool isTerrainRule(const Property& property) {
  return spells(property.key, kCostKey) || spells(property.key, kPassableKey);
}

UserData withTerrainRules(UserData data, const TerrainRules& rules) {
  std::erase_if(data.properties, isTerrainRule);
  std::erase_if(data.unknownKeys, isTerrainRule);
  if (rules.cost) data.properties.push_back({std::string(kCostKey), fmt::format("{}", *rules.cost)});
  if (rules.passable) data.properties.push_back({std::string(kPassableKey), fmt::format("{}", *rules.passable)});
  return data;
}

std::string placeName(HexNumbering numbering, const GridShape& shape, Offset cell) {
  if (numbering == HexNumbering::kFromZero) return fmt::format("{},{}", cell.col, cell.row);
  const std::size_t digits = fmt::formatted_size("{:02}", std::max(shape.width, shape.height));
  return fmt::format("{0:0{2}}{1:0{2}}", cell.col + 1, cell.row + 1, digits);
}

std::string distanceText(const MapScale& scale, int hexes) {
  const std::string counted = fmt::format("{} {}", hexes, hexes == 1 ? "hex" : "hexes");
  return scale.hex == 0 ? counted : fmt::format("{}, {:.10g} {}", counted, hexes * scale.hex, scale.unit);
}

}  // namespace hexmap
