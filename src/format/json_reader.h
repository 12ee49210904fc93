#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

#include <simdjson.h>

#include "base/options.h"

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

  explicit JsonReader(std::string text);

  /// May be called again for another pass. Values that `visit` leaves alone are skipped unchecked.
  void forEachTopMember(const VisitMember& visit);

  /// Refuses a repeated key.
  void forEachMember(JsonValue object, std::string_view what, const VisitMember& visit);

  template <class Visit>
  void forEachElement(JsonValue array, std::string_view what, const Visit& visit) {
    simdjson::ondemand::array elements;
    if (array.get(elements) != simdjson::SUCCESS) failValue(array, what, "a list");
    for (auto element : elements) visit(take(element));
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

  /// Any value as JSON on one line, with its order and its numbers' digits. It may be `kMaxDepth` deep, wherever it is.
  std::string copy(JsonValue value);

  /// Throws for the place that has been reached.
  [[noreturn]] void fail(std::string_view cause);

  /// Throws "`what` must be `expected`, not `found`" for the place of `value`. By default `found` is the value.
  [[noreturn]] void failValue(JsonValue value, std::string_view what, std::string_view expected,
                              std::string_view found = {});

  /// How much of the text this pass has read, from 0 to 1.
  double shareRead();

 private:
  static bool readFraction(JsonValue value, std::int64_t& whole);

  template <class T>
  T take(simdjson::simdjson_result<T> result) {
    if (result.error() != simdjson::SUCCESS) failSyntax(result.error());
    return result.value_unsafe();
  }

  const char* place();
  void visitMembers(simdjson::ondemand::object object, const VisitMember& visit);
  void append(JsonValue value, int depth, std::string& json);
  /// Throws if the text has one of the slips that people often make in JSON.
  void failIfSlipped() const;
  [[noreturn]] void failSyntax(simdjson::error_code error);
  [[noreturn]] void failAt(const char* place, std::string_view cause) const;

  std::string text_;
  simdjson::ondemand::parser parser_;
  simdjson::ondemand::document document_;
};

}  // namespace hexmap
