#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

#include <simdjson.h>

#include "base/interval.h"
#include "format/number_tables.h"

namespace hexmap {

using JsonValue = simdjson::ondemand::value;

/// An error in a JSON file. Its message gives the line and the cause.
struct JsonError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A streaming JSON reader that builds no tree. Every syntax error or invalid value is thrown as a `JsonError`. Each
/// `what` parameter is the name of the value in such an error's message.
class JsonReader {
 public:
  static constexpr int kMaxDepth = 64;
  using VisitMember = std::function<void(std::string_view key, JsonValue value)>;
  using Keys = std::vector<std::string_view>;

  explicit JsonReader(std::string text) : JsonReader(std::move(text), nullptr) {}

  /// Calls `visit` for each top-level member of the JSON document, and may be called again for another pass. Values
  /// that `visit` does not read are skipped without being checked.
  void forEachTopMember(const VisitMember& visit);

  /// Calls `visit` for each member of a JSON object, and returns its keys. A repeated key is an error. `size` is the
  /// expected number of members, for reserving memory.
  Keys forEachMember(JsonValue object, std::string_view what, const VisitMember& visit, std::size_t size = 0);

  template <class Visit>
  void forEachElement(JsonValue array, std::string_view what, const Visit& visit) {
    simdjson::ondemand::array elements;
    if (tableOf(array) != nullptr) failValue(array, what, "another kind of list", "rows of numbers");
    if (array.get(elements) != simdjson::SUCCESS) failValue(array, what, "a list");
    for (auto element : elements) visit(take(element));
  }

  /// The number of members or elements in an object or an array, for reserving memory. It is 0 for any other value.
  std::size_t sizeOf(JsonValue value);

  /// Large arrays of numbers are cut out of the JSON text before parsing. Returns the one that stood at `value`, or
  /// null if `value` is ordinary JSON.
  [[nodiscard]] const JsonNumberTable* tableOf(JsonValue value) const;
  /// Calls `read` with a reader that sees `value` as ordinary JSON, even if it is a large array of numbers that was cut
  /// out of the text before parsing.
  void expand(JsonValue value, const std::function<void(JsonReader&, JsonValue)>& read);
  /// Returns the fraction of the file, from 0 to 1, that precedes `part`, for reporting progress. `part` must be a view
  /// into a `JsonNumberTable`.
  [[nodiscard]] double shareBefore(std::string_view part) const {
    return static_cast<double>(part.data() - whole_.data()) / static_cast<double>(whole_.size());
  }

  /// Reads an integer, and also accepts forms such as 3.0 and 3e0.
  [[gnu::always_inline]] static std::optional<std::int64_t> wholeNumber(JsonValue value) {
    std::int64_t whole = 0;
    if (value.get(whole) != simdjson::SUCCESS && !readFraction(value, whole)) [[unlikely]]
      return std::nullopt;
    return whole;
  }

  std::int64_t integer(JsonValue value, std::string_view what, std::int64_t min, std::int64_t max);
  double number(JsonValue value, std::string_view what, Interval range);
  std::string text(JsonValue value, std::string_view what);
  bool flag(JsonValue value, std::string_view what);
  /// Reads a JSON string, and returns its index in `names`, ignoring letter case.
  std::size_t choice(JsonValue value, std::string_view what, std::span<const std::string_view> names);

  /// Returns any JSON value as one line of text, keeping the order of its keys and the digits of its numbers. Nesting
  /// deeper than `kMaxDepth` is an error.
  std::string copy(JsonValue value);

  /// Throws a `JsonError` for the line that the reader has reached.
  [[noreturn]] void fail(std::string_view cause);

  /// Throws a `JsonError` that reads "`what` must be `expected`, not `found`", with the line of `value`. By default
  /// `found` is the value's own text.
  [[noreturn]] void failValue(JsonValue value, std::string_view what, std::string_view expected,
                              std::string_view found = {});

 private:
  /// Makes a reader for a large array of numbers that was cut out of a JSON file. `linesBefore` counts the file's lines
  /// before that array, for error messages.
  JsonReader(std::string text, std::function<std::ptrdiff_t()> linesBefore);

  static bool readFraction(JsonValue value, std::int64_t& whole);

  template <class T>
  T take(simdjson::simdjson_result<T> result) {
    if (result.error() != simdjson::SUCCESS) failSyntax(result.error());
    return result.value_unsafe();
  }

  const char* place();
  Keys visitMembers(simdjson::ondemand::object object, const VisitMember& visit, std::size_t size = 0);
  void append(JsonValue value, int depth, std::string& json);
  /// Throws a helpful error if the text has a common JSON mistake, such as a comment or a trailing comma.
  void failIfSlipped() const;
  [[noreturn]] void failSyntax(simdjson::error_code error);
  [[noreturn]] void failAt(const char* place, std::string_view cause) const;

  [[nodiscard]] std::ptrdiff_t linesBefore(const char* place) const;

  std::string text_;   ///< The JSON text that simdjson parses, with the large arrays of numbers cut out.
  std::string whole_;  ///< The complete JSON text, which is kept only if large arrays of numbers were cut out of it.
  std::vector<JsonNumberTable> tables_;
  std::function<std::ptrdiff_t()> linesBefore_;
  simdjson::ondemand::parser parser_;
  simdjson::ondemand::document document_;
};

}  // namespace hexmap
