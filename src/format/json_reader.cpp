#include "format/json_reader.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include <fmt/format.h>

#include "base/text.h"
#include "format/json_text.h"

namespace hexmap {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n";
constexpr std::string_view kCutShort = "the file ends before its last bracket is closed; it may have been cut short";

std::string_view tokenOf(JsonValue value) {
  const std::string_view token = value.raw_json_token();
  return token.substr(0, token.find_last_not_of(kWhiteSpace) + 1);
}

/// Checks the syntax of a JSON number. simdjson cannot do that for numbers that overflow a double, such as 1e999, which
/// users' properties may hold.
bool isJsonNumber(std::string_view token) {
  const auto skip = [&](std::string_view characters, std::size_t most) {
    const std::size_t count = std::min({token.find_first_not_of(characters), token.size(), most});
    token.remove_prefix(count);
    return count > 0;
  };
  const auto digits = [&] { return skip("0123456789", token.size()); };
  skip("-", 1);
  if (!skip("0", 1) && !digits()) return false;
  if (skip(".", 1) && !digits()) return false;
  if (skip("eE", 1)) {
    skip("+-", 1);
    if (!digits()) return false;
  }
  return token.empty();
}

/// Finds the first line with invalid UTF-8 or a malformed JSON string, because simdjson gives no position for those.
const char* findBrokenLine(std::string_view text) {
  for (std::string_view line; !text.empty(); text.remove_prefix(std::min(line.size() + 1, text.size()))) {
    line = text.substr(0, text.find('\n'));
    bool inString = false;
    bool broken = !isUtf8(line);
    for (std::size_t i = 0; i < line.size(); i += line[i] == '\\' ? 2 : 1) {
      inString = inString != (line[i] == '"');
      broken = broken || (inString && static_cast<unsigned char>(line[i]) < ' ');
    }
    if (broken || inString) break;
  }
  return text.data();
}

}  // namespace

JsonReader::JsonReader(std::string text, std::function<std::ptrdiff_t()> linesBefore)
    : text_(std::move(text)), linesBefore_(std::move(linesBefore)) {
  const std::string_view start = std::string_view(text_).substr(0, 2);
  if (start == "\xFF\xFE" || start == "\xFE\xFF" ||
      (start.contains('\0') && start.find_first_of("{ \r\n") != std::string_view::npos))
    throw JsonError("this is not UTF-8 text, but looks like UTF-16; save it as UTF-8");
  if (text_.starts_with("\xEF\xBB\xBF")) text_.replace(0, 3, "   ");
  const std::size_t first = text_.find_first_not_of(kWhiteSpace);
  if (first == std::string::npos) throw JsonError("the file is empty");
  if (JsonSplitFromTables split = linesBefore_ ? JsonSplitFromTables() : splitOffTables(text_); !split.tables.empty()) {
    whole_ = std::exchange(text_, std::move(split.rest));
    tables_ = std::move(split.tables);
  }
  text_.reserve(text_.size() + simdjson::SIMDJSON_PADDING);
  const simdjson::error_code error = parser_.iterate(text_.data(), text_.size(), text_.capacity()).get(document_);
  if (error == simdjson::UTF8_ERROR)
    failAt(findBrokenLine(text_), "this is not UTF-8 text; if you typed it, save it as UTF-8");
  if (text_[first] == '/' || (text_[first] == '{' && error != simdjson::SUCCESS)) failIfSlipped();
  if (text_[first] != '{') failAt(&text_[first], "this is not a JSON object: it does not start with {");
  if (error == simdjson::CAPACITY) throw JsonError("the file has more than 4 GiB besides its cells");
  if (error == simdjson::MEMALLOC) throw JsonError("there is not enough memory to read the file");
  if (error != simdjson::SUCCESS) failAt(findBrokenLine(text_), "a string lacks its closing quote, or holds a raw tab");
}

void JsonReader::forEachTopMember(const VisitMember& visit) {
  const char* last = &text_[text_.find_last_not_of(kWhiteSpace)];
  if (*last != '}') failIfSlipped();
  if (*last != '}') failAt(last, "the file does not end with }; it may have been cut short");
  document_.rewind();
  visitMembers(take(document_.get_object()), visit);
  if (document_.current_location().error() == simdjson::SUCCESS) fail("there is more text after the closing }");
}

JsonReader::Keys JsonReader::forEachMember(JsonValue object, std::string_view what, const VisitMember& visit,
                                           std::size_t size) {
  simdjson::ondemand::object members;
  if (object.get(members) != simdjson::SUCCESS) failValue(object, what, "an object");
  return visitMembers(members, visit, size);
}

JsonReader::Keys JsonReader::visitMembers(simdjson::ondemand::object object, const VisitMember& visit,
                                          std::size_t size) {
  constexpr std::size_t kUsualSize = 8;
  Keys keys;
  keys.reserve(std::max(size, kUsualSize));
  for (auto member : object) {
    simdjson::ondemand::field field = take(member);
    // A JSON key without escapes is kept as a view into the source text, which saves memory and lets errors give its
    // line.
    const char* raw = field.key().raw();
    const std::size_t length = std::strcspn(raw, R"("\)");
    keys.push_back(raw[length] == '"' ? std::string_view(raw, length) : take(field.unescaped_key()));
    visit(keys.back(), field.value());
  }
  std::ranges::sort(keys);
  const auto twice = std::ranges::adjacent_find(keys);
  if (twice == keys.end()) return keys;
  const auto placeOf = [&](const char* key) {
    return std::less<>()(key, text_.data()) || std::less<>()(&text_.back(), key) ? place() : key;
  };
  failAt(std::max(placeOf(std::to_address(twice[0].begin())), placeOf(std::to_address(twice[1].begin()))),
         fmt::format("the key {} is repeated", jsonString(*twice)));
}

std::size_t JsonReader::sizeOf(JsonValue value) {
  const std::string_view token = tokenOf(value);
  if (token != "{" && token != "[") return 0;
  return take(token == "{" ? value.count_fields() : value.count_elements());
}

bool JsonReader::readFraction(JsonValue value, std::int64_t& whole) {
  constexpr double kLargest = 1e18;
  double number = 0;
  if (value.get(number) != simdjson::SUCCESS || number != std::floor(number) || std::abs(number) > kLargest)
    return false;
  whole = static_cast<std::int64_t>(number);
  return true;
}

std::int64_t JsonReader::integer(JsonValue value, std::string_view what, std::int64_t min, std::int64_t max) {
  const std::optional<std::int64_t> whole = wholeNumber(value);
  if (!whole || *whole < min || *whole > max)
    failValue(value, what, fmt::format("a whole number from {} to {}", min, max));
  return *whole;
}

double JsonReader::number(JsonValue value, std::string_view what, Interval range) {
  double number = 0;
  if (value.get(number) != simdjson::SUCCESS || number < range.min || number > range.max) {
    failValue(value, what, fmt::format("a number from {:g} to {:g}", range.min, range.max));
  }
  return number;
}

std::string JsonReader::text(JsonValue value, std::string_view what) {
  if (!tokenOf(value).starts_with('"')) failValue(value, what, "a string");
  return std::string(take(value.get_string()));
}

bool JsonReader::flag(JsonValue value, std::string_view what) {
  const std::string_view token = tokenOf(value);
  if (token != "true" && token != "false") failValue(value, what, "true or false");
  return token == "true";
}

std::size_t JsonReader::choice(JsonValue value, std::string_view what, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, lowerCase(text(value, what)));
  if (found == names.end()) failValue(value, what, fmt::format(R"("{}")", fmt::join(names, R"(" or ")")));
  return found - names.begin();
}

const JsonNumberTable* JsonReader::tableOf(JsonValue value) const {
  const std::size_t place = value.raw_json_token().data() - text_.data();
  const auto found = std::ranges::lower_bound(tables_, place, {}, &JsonNumberTable::place);
  return found != tables_.end() && found->place == place ? &*found : nullptr;
}

void JsonReader::expand(JsonValue value, const std::function<void(JsonReader&, JsonValue)>& read) {
  const JsonNumberTable* table = tableOf(value);
  if (table == nullptr) {
    read(*this, value);
    return;
  }
  JsonReader inner(fmt::format(R"({{"":{}}})", table->text), [&] { return linesBefore(&text_[table->place]); });
  inner.forEachTopMember([&](std::string_view, JsonValue rows) { read(inner, rows); });
}

std::string JsonReader::copy(JsonValue value) {
  std::string json;
  append(value, 0, json);
  return json;
}

void JsonReader::append(JsonValue value, int depth, std::string& json) {
  const std::string_view token = tokenOf(value);
  if ((token == "{" || token == "[") && depth >= kMaxDepth)
    fail(fmt::format("values are nested more than {} deep", kMaxDepth));
  std::string_view separator;
  if (token == "[" && tableOf(value) != nullptr) {
    expand(value, [&](JsonReader& inner, JsonValue rows) { inner.append(rows, depth, json); });
  } else if (token == "{") {
    json += '{';
    forEachMember(value, "", [&](std::string_view key, JsonValue member) {
      json.append(std::exchange(separator, ", ")).append(jsonString(key)).append(": ");
      append(member, depth + 1, json);
    });
    json += '}';
  } else if (token == "[") {
    json += '[';
    forEachElement(value, "",
                   [&](JsonValue element) { append(element, depth + 1, json.append(std::exchange(separator, ", "))); });
    json += ']';
  } else if (token.starts_with('"')) {
    json += jsonString(text(value, ""));
  } else if (token == "true" || token == "false" || token == "null" || isJsonNumber(token)) {
    json += token;
  } else {
    failValue(value, "a value", "valid JSON");
  }
}

const char* JsonReader::place() {
  const auto place = document_.current_location();
  return place.error() == simdjson::SUCCESS ? place.value_unsafe() : &text_.back();
}

std::ptrdiff_t JsonReader::linesBefore(const char* place) const {
  std::ptrdiff_t lines = std::count(text_.data(), place, '\n') + (linesBefore_ ? linesBefore_() : 0);
  for (const JsonNumberTable& table : tables_) {
    if (&text_[table.place] < place) lines += std::ranges::count(table.text, '\n');
  }
  return lines;
}

void JsonReader::fail(std::string_view cause) { failAt(place(), cause); }

void JsonReader::failValue(JsonValue value, std::string_view what, std::string_view expected, std::string_view found) {
  constexpr std::size_t kLongest = 40;
  const std::string_view token = tokenOf(value);
  if (token == "]" || token.starts_with('/') || token.starts_with('\'') || token.starts_with("\xE2\x80"))
    failIfSlipped();
  if (token == "]" || token == "}" || token == ",")
    failAt(std::to_address(token.begin()), "a value is missing, or there is a comma too many");
  if (found.empty()) found = token.size() > kLongest ? "this long value" : token;
  if (found == "{") found = "an object";
  if (found == "[") found = "a list";
  failAt(std::to_address(token.begin()), fmt::format("{} must be {}, not {}", what, expected, found));
}

void JsonReader::failIfSlipped() const {
  bool inString = false;
  int depth = 0;
  const char* comma = nullptr;
  for (std::size_t i = 0; i < text_.size(); i += inString && text_[i] == '\\' ? 2 : 1) {
    const char c = text_[i];
    // The search for common JSON mistakes stops at an unclosed string, because nothing after it can be interpreted.
    if (inString && c == '\n') return;
    inString = inString != (c == '"');
    if (inString) comma = nullptr;
    if (inString || kWhiteSpace.contains(c)) continue;
    const std::string_view rest = std::string_view(text_).substr(i);
    if (comma != nullptr && (c == ']' || c == '}'))
      failAt(comma, fmt::format("there is a comma too many: JSON allows none before {}", c));
    if (c == ',' && depth == 0) failAt(&text_[i], "there is a comma too many: JSON allows none after the closing }");
    if (rest.starts_with("//") || rest.starts_with("/*")) failAt(&text_[i], "JSON allows no comments");
    if (c == '\'' || rest.starts_with("\u201c")) failAt(&text_[i], "JSON takes only straight double quotes");
    depth += (c == '[' || c == '{' ? 1 : 0) - (c == ']' || c == '}' ? 1 : 0);
    comma = c == ',' ? &text_[i] : nullptr;
  }
}

void JsonReader::failSyntax(simdjson::error_code error) {
  if (error == simdjson::STRING_ERROR) fail("a string has an invalid escape; write \\\\ for a backslash");
  failIfSlipped();
  if (place() >= &text_[text_.find_last_not_of(kWhiteSpace)]) fail(kCutShort);
  fail("this is not valid JSON; look for a comma, colon, quote or bracket that is missing or extra");
}

void JsonReader::failAt(const char* place, std::string_view cause) const {
  throw JsonError(fmt::format("line {}: {}", 1 + linesBefore(place), cause));
}

}  // namespace hexmap
