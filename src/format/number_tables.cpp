#include "format/number_tables.h"

#include <optional>
#include <utility>

#include "map/grid_shape.h"

namespace hexmap {
namespace {

constexpr std::size_t kLeastBytes = 1 << 16;

bool isSpace(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

bool isInRow(unsigned char c) { return (c >= ',' && c <= '9') || c <= ' '; }

std::size_t afterSpace(std::string_view text, std::size_t at) {
  while (at < text.size() && isSpace(text[at])) ++at;
  return at;
}

std::size_t endOfRow(std::string_view text, std::size_t at) {
  // The text is scanned in fixed-size blocks first, so that the compiler can vectorise the loop.
  constexpr std::size_t kBlock = 64;
  for (; at + kBlock <= text.size(); at += kBlock) {
    unsigned char others = 0;
    for (const char c : std::span<const char, kBlock>(&text[at], kBlock))
      others |= static_cast<unsigned char>(!isInRow(c));
    if (others != 0) break;
  }
  while (at < text.size() && isInRow(text[at])) ++at;
  return at;
}

/// Returns the JSON array of arrays of numbers whose opening bracket is at `start`, or nothing if other text is there.
std::optional<JsonNumberTable> tableAt(std::string_view text, std::size_t start) {
  const auto has = [&](std::size_t at, char c) { return at < text.size() && text[at] == c; };
  JsonNumberTable table;
  for (std::size_t at = start; at == start || has(at, ',');) {
    at = afterSpace(text, at + 1);
    if (!has(at, '[') || std::ssize(table.rows) > kMaxMapSide) break;
    const std::size_t end = endOfRow(text, at + 1);
    if (!has(end, ']')) break;
    table.rows.push_back(text.substr(at + 1, end - at - 1));
    at = afterSpace(text, end + 1);
    if (!has(at, ']')) continue;
    table.text = text.substr(start, at + 1 - start);
    return table;
  }
  return std::nullopt;
}

}  // namespace

JsonSplitFromTables splitOffTables(std::string_view json) {
  JsonSplitFromTables split;
  std::size_t inTables = 0;
  bool inString = false;
  for (std::size_t at = 0; at < json.size(); at += inString && json[at] == '\\' ? 2 : 1) {
    inString = inString != (json[at] == '"');
    std::optional<JsonNumberTable> table = !inString && json[at] == '[' ? tableAt(json, at) : std::nullopt;
    if (!table || table->text.size() < kLeastBytes) continue;
    inTables += table->text.size();
    at += table->text.size() - 1;
    split.tables.push_back(std::move(*table));
  }
  if (inTables <= json.size() / 4) return {};

  constexpr std::size_t kParserPadding = 128;
  split.rest.reserve(json.size() - inTables + (2 * split.tables.size()) + kParserPadding);
  const char* copied = std::to_address(json.begin());
  for (JsonNumberTable& table : split.tables) {
    table.place = split.rest.append(copied, std::to_address(table.text.begin())).size();
    split.rest += "[]";
    copied = std::to_address(table.text.end());
  }
  split.rest.append(copied, std::to_address(json.end()));
  return split;
}

bool readPlainRow(std::string_view row, std::span<int> numbers) {
  constexpr std::size_t kMostDigits = 6;
  // Parsing needs no bounds check, because a closing bracket always follows `row` in memory and stops every loop.
  const char* at = row.data();  // NOLINT(bugprone-suspicious-stringview-data-usage)
  for (int& number : numbers) {
    // A fast path for numbers of one digit, which are the most common.
    if (&number != &numbers.back() && *at >= '0' && *at <= '9' && at[1] == ',') {
      number = *at - '0';
      at += 2;
      continue;
    }
    while (isSpace(*at)) ++at;
    const bool negative = *at == '-';
    const char* first = at += negative ? 1 : 0;
    unsigned value = 0;
    for (; *at >= '0' && *at <= '9'; ++at) value = (10 * value) + (*at - '0');
    const std::size_t digits = at - first;
    if (digits == 0 || digits > kMostDigits || (digits > 1 && *first == '0')) return false;
    number = negative ? -static_cast<int>(value) : static_cast<int>(value);
    while (isSpace(*at)) ++at;
    if (*at++ != (&number == &numbers.back() ? ']' : ',')) return false;
  }
  return true;
}

}  // namespace hexmap
