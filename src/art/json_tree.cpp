#include "art/json_tree.h"

#include <fmt/compile.h>

#include "format/json_reader.h"
#include "format/json_text.h"

namespace hexmap {
namespace {

/// Appends a member to a JSON object, whose key must be new. This avoids the linear search that `operator[]` does.
void appendMember(Json& object, std::string_view key, Json value) {
  object.get_ref<Json::object_t&>().emplace_back(key, std::move(value));
}

// The JSON tree is built with hexmap's `JsonReader`, which has already validated the file. nlohmann-json's own parser
// rounds numbers, and disagrees with it about which texts are valid.
Json treeOfValue(JsonReader& reader, JsonValue value) {
  const char first = value.raw_json_token().front();
  if (first == '"') return reader.text(value, "");
  if (first != '{' && first != '[') return verbatimJson(reader.copy(value));
  Json tree = first == '{' ? Json::object() : Json::array();
  if (tree.is_object()) {
    reader.forEachMember(value, "", [&](std::string_view key, JsonValue member) {
      appendMember(tree, key, treeOfValue(reader, member));
    });
  } else if (reader.tableOf(value) == nullptr) {
    reader.forEachElement(value, "", [&](JsonValue element) { tree.push_back(treeOfValue(reader, element)); });
  } else {
    tree = verbatimJson(reader.copy(value));
  }
  return tree;
}

void appendScalar(std::string& text, const Json& value) {
  const auto appendNumber = [&](auto number) {
    constexpr std::size_t kLongestNumber = 32;
    std::array<char, kLongestNumber> digits{};
    text.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), number));
  };
  if (value.is_binary()) {
    text.append(reinterpret_cast<const char*>(value.get_binary().data()), value.get_binary().size());
  } else if (value.is_string()) {
    text += jsonString(value.get_ref<const std::string&>());
  } else if (value.is_number_float()) {
    // Adding 0 turns -0 into 0.
    appendNumber(value.get<double>() + 0.0);
  } else if (value.is_number()) {
    appendNumber(value.get<std::int64_t>());
  } else if (value.is_boolean()) {
    text += value.get<bool>() ? "true" : "false";
  } else {
    text += "null";
  }
}

// This prints JSON in place of `Json::dump`, which cannot print verbatim text and puts each number of an array on its
// own line.
void appendNested(std::string& text, const Json& value, JsonLineLayout layout, std::size_t depth) {
  constexpr std::size_t kIndent = 2;
  if (!value.is_structured()) {
    appendScalar(text, value);
    return;
  }
  const bool spaced = layout != JsonLineLayout::kCompact;
  const bool spread = layout == JsonLineLayout::kOutline && depth < 2 && !value.empty() &&
                      (value.is_object() || value.front().is_object());
  text += value.is_object() ? '{' : '[';
  auto appendItem = [&, first = true](const std::string* key, const Json& item) mutable {
    if (!std::exchange(first, false)) text += spaced && !spread ? ", " : ",";
    if (spread) text.append("\n").append(kIndent * (depth + 1), ' ');
    if (key != nullptr) text.append(jsonString(*key)).append(spaced ? ": " : ":");
    appendNested(text, item, layout, depth + 1);
  };
  if (value.is_object()) {
    for (const auto& [key, item] : value.get_ref<const Json::object_t&>()) appendItem(&key, item);
  } else {
    for (const Json& item : value.get_ref<const Json::array_t&>()) appendItem(nullptr, item);
  }
  if (spread) text.append("\n").append(kIndent * depth, ' ');
  text += value.is_object() ? '}' : ']';
}

}  // namespace

// JSON has no binary values, so nlohmann-json's binary type is reused to hold text that is printed verbatim.
Json verbatimJson(std::string_view text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  return Json::binary(std::vector(bytes, bytes + text.size()));
}

Json roundedJson(double number, int digits) { return verbatimJson(fmt::format("{:.{}g}", number, digits)); }

Json emptyJsonObject(std::size_t capacity) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(capacity);
  return object;
}

Json jsonOfProperties(const Properties& properties) { return verbatimJson(jsonObject(properties)); }

Json parseJsonObject(std::string text) {
  JsonReader reader(std::move(text));
  Json object = Json::object();
  reader.forEachTopMember(
      [&](std::string_view key, JsonValue value) { appendMember(object, key, treeOfValue(reader, value)); });
  return object;
}

void appendJson(std::string& text, const Json& value, JsonLineLayout layout) { appendNested(text, value, layout, 0); }

std::string jsonText(const Json& value, JsonLineLayout layout) {
  std::string text;
  appendJson(text, value, layout);
  return text;
}

}  // namespace hexmap
