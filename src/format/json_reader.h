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

/// Its message gives the line and the cause.
struct JsonError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Walks a JSON object without building a tree. Every fault, in the syntax or in a value, is thrown as a `JsonError`.
/// `what` names a value in such messages.
class JsonReader {
 public:
  static constexpr int kMaxDepth = 64;
  using VisitMember = std::function<void(std::string_view key, JsonValue value)>;
  using Keys = std::vector<std::string_view>;

  explicit JsonReader(std::string text) : JsonReader(std::move(text), nullptr) {}

  /// May be called again for another pass. Values that `visit` leaves alone are skipped unchecked.
  void forEachTopMember(const VisitMember& visit);

  /// Refuses a repeated key, and returns the keys that it has seen. `size` is how many members to expect.
  Keys forEachMember(JsonValue object, std::string_view what, const VisitMember& visit, std::size_t size = 0);

  template <class Visit>
  void forEachElement(JsonValue array, std::string_view what, const Visit& visit) {
    simdjson::ondemand::array elements;
    if (tableOf(array) != nullptr) failValue(array, what, "another kind of list", "rows of numbers");
    if (array.get(elements) != simdjson::SUCCESS) failValue(array, what, "a list");
    for (auto element : elements) visit(take(element));
  }

  /// How many members or elements a value has, for making room before it is walked. 0 if it is of another kind.
  std::size_t sizeOf(JsonValue value);

  /// Null unless `value` stands for a large table of numbers, which was split off the text.
  [[nodiscard]] const NumberTable* tableOf(JsonValue value) const;
  /// Calls `read` with a reader for which `value` is ordinary JSON, even if it is such a table.
  void expand(JsonValue value, const std::function<void(JsonReader&, JsonValue)>& read);
  /// How much of the text lies before a part of such a table, from 0 to 1.
  [[nodiscard]] double shareBefore(std::string_view part) const {
    return static_cast<double>(part.data() - whole_.data()) / static_cast<double>(whole_.size());
  }

  /// Also takes 3.0 and 3e0 for 3.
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
  /// The place of a string among `names`, in any letter case.
  std::size_t choice(JsonValue value, std::string_view what, std::span<const std::string_view> names);

  /// Any value as JSON on one line, with its order and its numbers' digits. It may be `kMaxDepth` deep, wherever it is.
  std::string copy(JsonValue value);

  /// Throws for the place that has been reached.
  [[noreturn]] void fail(std::string_view cause);

  /// Throws "`what` must be `expected`, not `found`" for the place of `value`. By default `found` is the value.
  [[noreturn]] void failValue(JsonValue value, std::string_view what, std::string_view expected,
                              std::string_view found = {});

 private:
  /// For the text of a table, `linesBefore` counts the lines of the file that come before it.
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
  /// Throws if the text has one of the slips that people often make in JSON.
  void failIfSlipped() const;
  [[noreturn]] void failSyntax(simdjson::error_code error);
  [[noreturn]] void failAt(const char* place, std::string_view cause) const;

  [[nodiscard]] std::ptrdiff_t linesBefore(const char* place) const;

  std::string text_;   ///< What the parser sees.
  std::string whole_;  ///< Empty unless there are tables.
  std::vector<NumberTable> tables_;
  std::function<std::ptrdiff_t()> linesBefore_;
  simdjson::ondemand::parser parser_;
  simdjson::ondemand::document document_;
};

}  // namespace hexmap
