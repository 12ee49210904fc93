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

// A user option is declared once, as an `OptionKey` and an `Option`. The `Option` defines its command-line flag, its
// GUI control, its stored setting and its valid range. Code reads and writes the value through the typed `OptionKey`.

enum class OptionKind : std::uint8_t {
  kSwitch,
  kWhole,
  kNumber,
  kPair,     ///< The option's value is two integers, in the form that `Option::unit` gives, such as "WxH".
  kColour,   ///< The option's value is a colour, written "#rrggbb".
  kChoice,   ///< The option's value is one of its listed alternatives.
  kChoices,  ///< The option's value is any subset of its listed alternatives.
  kText,     ///< The option's value is free text. Its listed alternatives are only suggestions.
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

/// An option's name, which is both its command-line flag without the dashes and its key in the settings file. Only an
/// `OptionKey` can create an `OptionId`, so a string literal cannot be passed by mistake.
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
/// `PackedColour`, `std::string`, an enum in the same order as the option's listed alternatives, or a vector of such an
/// enum.
template <class T>
struct OptionKey : OptionId {
  constexpr explicit OptionKey(std::string_view name) : OptionId(name, optionKindOf<T>()) {}
};

/// The GUI widget that edits an option. `kUsual` picks the default widget for the option's value type.
enum class OptionWidget : std::uint8_t { kUsual, kSlider, kStepper, kList, kSeed, kRings };

/// Where users can set an option.
enum class OptionAvailability : std::uint8_t { kEverywhere, kInWindow, kOnCommandLine, kNowhere };

/// One of the alternatives that an option lets the user choose from.
struct OptionChoice {
  std::string_view id;
  std::string_view label;
};

/// A condition that is true when a given option is set to one of the given alternatives. An empty condition is always
/// true.
struct OptionCondition {
  OptionCondition() = default;
  template <class Enum>
  OptionCondition(OptionKey<Enum> choice, std::initializer_list<Enum> values) : option(choice) {
    for (const Enum value : values) anyOf.push_back(static_cast<int>(value));
  }
  template <class Enum>
  OptionCondition(OptionKey<std::vector<Enum>> choices, Enum value) : option(choices), anyOf{static_cast<int>(value)} {}

  OptionId option;
  std::vector<int> anyOf;  ///< The alternatives that satisfy the condition, as indices into the tested option's list.
};

/// The declaration of a user option: its name, help text, default, valid values and GUI control.
struct Option {
  OptionId id;
  std::string_view label;
  std::string_view help;
  /// The option's default value, as a user would type it. Without a default, a boolean option is off and any other
  /// option is *automatic*: the code that reads it picks the value.
  std::string_view initial;
  Interval range{};
  std::vector<OptionChoice> alternatives;
  std::string_view unit;  ///< The placeholder for the option's value in --help, such as "MM" or "WxH".
  OptionCondition when;   ///< The option applies only while this condition holds.
  OptionWidget control = OptionWidget::kUsual;
  OptionAvailability offered = OptionAvailability::kEverywhere;
  std::string_view initialInWindow;      ///< The option's default in the GUI, if it differs from `initial`.
  std::string_view unset = "automatic";  ///< The text that the GUI shows while the option has no value.
  std::string_view heading;              ///< A heading that the GUI shows above the option's control.

  std::string_view suffix;                      ///< Text that the GUI shows after the option's value, such as "mm".
  bool advanced = false;                        ///< Whether the GUI hides the option in its Advanced section.
  bool remembered = true;                       ///< Whether the option's value is stored in the settings file.
  bool (*accepts)(std::string_view) = nullptr;  ///< Checks the value of a text option. Null accepts any text.

  [[nodiscard]] OptionKind kind() const { return id.kind(); }
  [[nodiscard]] bool isFlag() const {
    return offered == OptionAvailability::kEverywhere || offered == OptionAvailability::kOnCommandLine;
  }
  [[nodiscard]] bool isInWindow() const {
    return offered == OptionAvailability::kEverywhere || offered == OptionAvailability::kInWindow;
  }
};
using OptionDeclarations = std::vector<Option>;

OptionDeclarations operator+(OptionDeclarations rows, const OptionDeclarations& more);

/// A set of option declarations, with a valid value for each. Using the key of an option outside the set is a bug, and
/// throws `std::logic_error`, so code that handles different sets calls `find` first.
class Options {
 public:
  /// If several option declarations have the same id, the first one is used.
  Options(const OptionDeclarations& rows = {}, OptionAvailability place = OptionAvailability::kOnCommandLine);

  [[nodiscard]] const OptionDeclarations& rows() const { return *rows_; }
  /// Returns the declaration of the option with this id, or null if there is none.
  [[nodiscard]] const Option* find(std::string_view id) const;
  [[nodiscard]] const Option& row(OptionId id) const { return rows()[indexOf(id)]; }
  [[nodiscard]] bool holds(const OptionCondition& condition) const;

  /// Returns an option's value. An unset (automatic) option reads as zero, as empty text or as its first alternative.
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
  /// Returns whether `value` is among the selected alternatives of a multiple-choice option.
  template <class Enum>
  [[nodiscard]] bool has(OptionKey<std::vector<Enum>> key, Enum value) const {
    return has(row(key), static_cast<int>(value));
  }
  /// Sets a boolean, numeric or single-choice option. A number is clamped to the option's valid range.
  template <class T>
  void set(OptionKey<T> key, std::type_identity_t<T> value) {
    set(row(key), static_cast<double>(value));
  }
  void set(OptionKey<IntPair> key, IntPair value);

  /// Whether the option has no value, which leaves the decision to the code that reads it.
  [[nodiscard]] bool automatic(OptionId id) const { return values_[indexOf(id)].index() == 0; }
  void makeAutomatic(OptionId id) { values_[indexOf(id)] = {}; }
  /// Returns an option's value as text, as a user would type it.
  [[nodiscard]] std::string text(OptionId id) const;
  /// Sets an option from text that a user typed or stored, in any letter case. An unknown id or a bad value changes
  /// nothing, and returns an error that says what was expected.
  Result<> parse(std::string_view id, std::string_view typed);

  // The next four functions are for generic code that handles options of any type, such as GUI controls. They treat a
  // boolean as 0 or 1, and a chosen alternative as its index.
  [[nodiscard]] double number(const Option& option) const;
  void set(const Option& option, double number);
  [[nodiscard]] bool has(const Option& option, int alternative) const;
  void toggle(const Option& option, int alternative);

  bool operator==(const Options& other) const { return values_ == other.values_; }

 private:
  /// An option's stored value: `std::monostate` if it is unset, `int` for a single choice or a colour, and a vector of
  /// indices for a multiple choice.
  using OptionValue = std::variant<std::monostate, bool, int, double, IntPair, std::vector<int>, std::string>;

  [[nodiscard]] std::size_t indexOf(OptionId id) const;

  Shared<OptionDeclarations> rows_;
  std::vector<OptionValue> values_;
};

/// Returns the syntax of an option's value for --help, such as "0..1", "WxH" or "odd|even". It is empty for a boolean
/// option.
std::string formOf(const Option& option);

/// The text that the user gave for each command-line flag, keyed by the option's id.
using CommandLineFlags = std::map<std::string, std::string>;

/// Parses command-line flags into option values. Options that are not in `typed` keep their defaults. A choice option
/// without a flag of its own is inferred from the given flags that depend on it. Fails, naming the flag, if a value is
/// bad or does not apply.
Result<Options> optionsFromFlags(const OptionDeclarations& rows, const CommandLineFlags& typed);
/// Removes the command-line flags of the options in `rows` from `typed`, and parses them as `optionsFromFlags` does.
Result<Options> takeOptions(const OptionDeclarations& rows, CommandLineFlags& typed);

}  // namespace hexmap
