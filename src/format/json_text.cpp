#include "format/json_text.h"

#include "format/json_reader.h"

namespace hexmap {
namespace {

/// Parses `text` as a single JSON value and returns the result of `read`, or nothing if it is not valid JSON.
template <class Read>
std::optional<std::string> readOneValue(std::string_view text, const Read& read) try {
  JsonReader reader(fmt::format("{{\"value\":{}}}", text));
  std::optional<std::string> result;
  reader.forEachTopMember([&](std::string_view, JsonValue value) {
    if (result) reader.fail("more than one value");
    result = read(reader, value);
  });
  return result;
} catch (const JsonError&) {
  return std::nullopt;
}

std::optional<std::string> asJson(std::string_view text) {
  return readOneValue(text, [](JsonReader& reader, JsonValue value) { return reader.copy(value); });
}

std::string joinedMembers(std::string json, const Properties& members, std::string_view separator,
                          std::string_view end) {
  for (const Property& member : members)
    json.append(&member == members.data() ? "" : separator)
        .append(jsonString(member.key))
        .append(": ")
        .append(member.json);
  json += end;
  return json;
}

}  // namespace

std::string jsonString(std::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const auto needsEscape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
    const std::size_t plain = std::ranges::find_if(text, needsEscape) - text.begin();
    json += text.substr(0, plain);
    if (plain == text.size()) break;
    if (const char c = text[plain]; c == '"' || c == '\\') {
      json += {'\\', c};
    } else {
      json += c == '\n' ? "\\n" : fmt::format("\\u{:04x}", static_cast<int>(c));
    }
    text.remove_prefix(plain + 1);
  }
  json += '"';
  return json;
}

std::string jsonObject(const Properties& properties) { return joinedMembers("{", properties, ", ", "}"); }

std::string jsonFile(const Properties& members) { return joinedMembers("{\n  ", members, ",\n  ", "\n}\n"); }

std::optional<std::string> textOfJson(std::string_view json) {
  if (!json.starts_with('"')) return std::nullopt;
  return readOneValue(json, [](JsonReader& reader, JsonValue value) { return reader.text(value, "a value"); });
}

std::string jsonFromTyped(std::string_view text) { return asJson(text).value_or(jsonString(text)); }

std::string typedFromJson(std::string_view json) {
  const std::optional<std::string> text = textOfJson(json);
  return text && !asJson(*text) ? *text : std::string(json);
}

}  // namespace hexmap
