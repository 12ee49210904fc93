#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "base/interval.h"
#include "base/result.h"
#include "base/shared.h"

namespace hexmap {

// An option is declared once, as a key and a row. The row gives its command-line flag, its control in the window, its
// stored setting and its range check. Code reads and writes the value through the key, which knows the value's type.

enum class OptionKind : std::uint8_t {
  kSwitch,
  kWhole,
  kNumber,
  kPair,     ///< Two whole numbers, written as the row's `unit` shows.
  kColour,   ///< A colour, written "#rrggbb".
  kChoice,   ///< One of the row's alternatives.
  kChoices,  ///< Any number of the row's alternatives.
  kText,     ///< Free text. The row's alternatives are only suggestions.
};

using IntPair = std::pair<int, int>;

/// The value of a colour option, as the number 0xrrggbb.
struct PackedColour {
  int rgb = 0;
};

/// The kind of option whose values have type `T`.
template <class T>
consteval OptionKind optionKindOf() {
  if (std::is_same_v<T, bool>) return OptionKind::kSwitch;
  if (std::is_integral_v<T>) return OptionKind::kWhole;
  if (std::is_same_v<T, double>) return OptionKind::kNumber;
  if (std::is_same_v<T, IntPair>) return OptionKind::kPair;
  if (std::is_same_v<T, PackedColour>) return OptionKind::kColour;
  if (std::is_same_v<T, std::string>) return OptionKind::kText;
  return std::is_enum_v<T> ? OptionKind::kChoice : OptionKind::kChoices;
}

/// An option's name, which is its flag without the dashes and its key in the settings file. Only an `OptionKey` makes
/// one, so a string literal cannot stand in for it.
class OptionId : public std::string_view {
 public:
  constexpr OptionId() = default;
  [[nodiscard]] constexpr OptionKind kind() const { return kind_; }

 protected:
  constexpr OptionId(std::string_view name, OptionKind kind) : std::string_view(name), kind_(kind) {}

 private:
  OptionKind kind_ = OptionKind::kSwitch;
};

/// An option's name together with the type of its value. `T` is `bool`, an integer, `double`, `IntPair`,
/// `PackedColour`, `std::string`, an enum in the order of the row's alternatives, or a vector of such an enum.
template <class T>
struct OptionKey : OptionId {
  constexpr explicit OptionKey(std::string_view name) : OptionId(name, optionKindOf<T>()) {}
};

/// The widget that shows an option in the window. `kUsual` picks one by the option's kind.
enum class OptionWidget : std::uint8_t { kUsual, kSlider, kStepper, kList, kSeed, kRings };

/// Where users can set an option.
enum class OptionAvailability : std::uint8_t { kEverywhere, kInWindow, kOnCommandLine, kNowhere };

/// One of the values that a choice offers.
struct OptionChoice {
  std::string_view id;
  std::string_view label;
};

/// A test that a choice has one of some values. An empty condition always holds.
struct OptionCondition {
  OptionCondition() = default;
  template <class Enum>
  OptionCondition(OptionKey<Enum> choice, std::initializer_list<Enum> values) : option(choice) {
    for (const Enum value : values) anyOf.push_back(static_cast<int>(value));
  }
  template <class Enum>
  OptionCondition(OptionKey<std::vector<Enum>> choices, Enum value) : option(choices), anyOf{static_cast<int>(value)} {}

  OptionId option;
  std::vector<int> anyOf;  ///< Indices into the choice's alternatives.
};

/// The row that declares an option.
struct Option {
  OptionId id;
  std::string_view label;
  std::string_view help;
  /// The default value, as a user would type it. Without a default, a switch is off and any other option is
  /// *automatic*: the code that reads it picks the value.
  std::string_view initial;
  Interval range{};
  std::vector<OptionChoice> alternatives;
  std::string_view unit;  ///< The placeholder for the value in help: "MM", or for a pair "WxH".
  OptionCondition when;   ///< The option applies only while this condition holds.
  OptionWidget control = OptionWidget::kUsual;
  OptionAvailability offered = OptionAvailability::kEverywhere;
  std::string_view initialInWindow;      ///< The default in the window, if it differs from `initial`.
  std::string_view unset = "automatic";  ///< What the window shows while the option is automatic.
  std::string_view heading;              ///< A heading that the window shows above the option.

  std::string_view suffix;                      ///< Text that follows the value in the window, such as "mm".
  bool advanced = false;                        ///< Whether the window folds the option away under Advanced.
  bool remembered = true;                       ///< Whether the value is stored in the settings file.
  bool (*accepts)(std::string_view) = nullptr;  ///< Checks the value of a text option. Null accepts any text.

  [[nodiscard]] OptionKind kind() const { return id.kind(); }
  [[nodiscard]] bool isFlag() const {
    return offered == OptionAvailability::kEverywhere || offered == OptionAvailability::kOnCommandLine;
  }
  [[nodiscard]] bool isInWindow() const {
    return offered == OptionAvailability::kEverywhere || offered == OptionAvailability::kInWindow;
  }
};
using OptionRows = std::vector<Option>;

OptionRows operator+(OptionRows rows, const OptionRows& more);

/// A valid value for each of some rows. Using a key that has no row here is a bug, and throws `std::logic_error`;
/// code that serves several sets of rows asks `find` first.
class Options {
 public:
  /// If several rows have the same id, the first one is used.
  Options(const OptionRows& rows = {}, OptionAvailability place = OptionAvailability::kOnCommandLine);

  [[nodiscard]] const OptionRows& rows() const { return *rows_; }
  /// The row with this id, or null if there is none.
  [[nodiscard]] const Option* find(std::string_view id) const;
  [[nodiscard]] const Option& row(OptionId id) const { return rows()[indexOf(id)]; }
  [[nodiscard]] bool holds(const OptionCondition& condition) const;

  /// The option's value. An automatic option reads as zero, as empty text or as its first alternative.
  template <class T>
  [[nodiscard]] T operator[](OptionKey<T> key) const {
    if constexpr (std::is_arithmetic_v<T>) {
      return static_cast<T>(number(row(key)));
    } else if constexpr (std::is_enum_v<T> || std::is_same_v<T, PackedColour>) {
      return T(static_cast<int>(number(row(key))));
    } else {
      return automatic(key) ? T() : std::get<T>(values_[indexOf(key)]);
    }
  }
  /// Whether `value` is among the chosen alternatives of a multiple choice.
  template <class Enum>
  [[nodiscard]] bool has(OptionKey<std::vector<Enum>> key, Enum value) const {
    return has(row(key), static_cast<int>(value));
  }
  /// Sets a switch, a number or a choice. A number is clamped to the row's range.
  template <class T>
  void set(OptionKey<T> key, std::type_identity_t<T> value) {
    set(row(key), static_cast<double>(value));
  }
  void set(OptionKey<IntPair> key, IntPair value);

  /// Whether the option has no value, which leaves the decision to the code that reads it.
  [[nodiscard]] bool automatic(OptionId id) const { return values_[indexOf(id)].index() == 0; }
  void makeAutomatic(OptionId id) { values_[indexOf(id)] = {}; }
  /// The option's value as a user would type it.
  [[nodiscard]] std::string text(OptionId id) const;
  /// Sets an option from text that a user typed or stored, in any letter case. An unknown id or a bad value changes
  /// nothing, and the failure says what was expected.
  Result<> parse(std::string_view id, std::string_view typed);

  // The next four functions serve code that goes over rows of any kind, such as the window's controls. They treat a
  // switch as 0 or 1, and an alternative as its index.
  [[nodiscard]] double number(const Option& option) const;
  void set(const Option& option, double number);
  [[nodiscard]] bool has(const Option& option, int alternative) const;
  void toggle(const Option& option, int alternative);

  bool operator==(const Options& other) const { return values_ == other.values_; }

 private:
  /// An automatic option holds `std::monostate`, a choice or a colour holds `int`, and a multiple choice holds indices.
  using Value = std::variant<std::monostate, bool, int, double, IntPair, std::vector<int>, std::string>;

  [[nodiscard]] std::size_t indexOf(OptionId id) const;

  Shared<OptionRows> rows_;
  std::vector<Value> values_;
};

/// How an option's value is written, for help: "0..1", "WxH" or "odd|even". A switch gives empty text.
std::string formOf(const Option& option);

/// The text that was typed for each flag, by the id of its option.
using CommandLineFlags = std::map<std::string, std::string>;

/// The options of a command line. Options that are not in `typed` keep their defaults, and a choice that has no flag
/// follows from the flags that depend on it. Fails, naming the flag, if a value is bad or does not apply.
Result<Options> optionsFromFlags(const OptionRows& rows, const CommandLineFlags& typed);
/// Removes the flags of `rows` from `typed`, and reads them as `optionsFromFlags` does.
Result<Options> takeOptions(const OptionRows& rows, CommandLineFlags& typed);

}  // namespace hexmap
