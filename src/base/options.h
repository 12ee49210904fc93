#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "base/interval.h"
#include "base/result.h"
#include "base/shared.h"

namespace hexmap {

// Options as data. One row gives the flag, the control, the stored setting and the range check.

enum class OptionKind : std::uint8_t {
  kSwitch,
  kWhole,
  kNumber,
  kPair,     ///< Two whole numbers, written as `unit` shows.
  kColour,   ///< Written "#rrggbb", and held as the number 0xrrggbb.
  kChoice,   ///< One of the alternatives.
  kChoices,  ///< Any of them.
  kText,     ///< Its alternatives are only suggestions.
};

/// How the window shows it, if not with the usual control for its kind.
enum class Control : std::uint8_t { kUsual, kSlider, kStepper, kList, kSeed, kRings };

enum class Offered : std::uint8_t { kEverywhere, kInWindow, kOnCommandLine, kNowhere };

struct Alternative {
  std::string_view id;
  std::string_view label;
};

/// Holds if another option has one of these alternatives. The default always holds.
struct Condition {
  std::string_view option;
  std::vector<std::string_view> anyOf;
};

struct Option {
  std::string_view id;  ///< The flag without its dashes, and the key in the settings.
  std::string_view label;
  std::string_view help;
  OptionKind kind = OptionKind::kSwitch;
  /// As it would be typed. Without one, a switch is off and anything else is *automatic*: left to whoever reads it.
  std::string_view initial;
  Interval range{};
  std::vector<Alternative> alternatives;
  std::string_view unit;  ///< Stands for the value in help: "MM", or for a pair "WxH".
  Condition when;
  Control control = Control::kUsual;
  Offered offered = Offered::kEverywhere;
  std::string_view initialInWindow;      ///< If that is another.
  std::string_view unset = "automatic";  ///< What the window calls that state.
  std::string_view heading;              ///< Goes above it in the window.

  std::string_view suffix;                      ///< Follows its value in the window: "mm".
  bool advanced = false;                        ///< The window keeps it folded away.
  bool remembered = true;                       ///< From one run to the next.
  bool (*accepts)(std::string_view) = nullptr;  ///< Which texts will do, if not all.

  [[nodiscard]] bool isFlag() const { return offered == Offered::kEverywhere || offered == Offered::kOnCommandLine; }
  [[nodiscard]] bool isInWindow() const { return offered == Offered::kEverywhere || offered == Offered::kInWindow; }
};
using OptionRows = std::vector<Option>;

OptionRows operator+(OptionRows rows, const OptionRows& more);

/// A valid value for each of some rows. Asking for an id that is not among them throws `std::logic_error`.
class Options {
 public:
  /// Of several rows with one id, the first counts.
  Options(const OptionRows& rows = {}, Offered place = Offered::kOnCommandLine);

  [[nodiscard]] const OptionRows& rows() const { return *rows_; }
  /// Null if there is none.
  [[nodiscard]] const Option* find(std::string_view id) const;
  [[nodiscard]] bool holds(const Condition& condition) const;

  [[nodiscard]] bool automatic(std::string_view id) const { return valueOf(id).empty(); }
  /// For a choice, the place of the alternative. 0 if it is automatic.
  [[nodiscard]] double number(std::string_view id) const { return automatic(id) ? 0 : valueOf(id).front(); }
  [[nodiscard]] int whole(std::string_view id) const { return static_cast<int>(number(id)); }
  [[nodiscard]] bool on(std::string_view id) const { return number(id) != 0; }
  /// For a choice whose alternatives are in the order of `Enum`.
  template <class Enum>
  [[nodiscard]] Enum as(std::string_view id) const {
    return static_cast<Enum>(whole(id));
  }
  [[nodiscard]] bool has(std::string_view id, std::string_view alternative) const;
  /// It must not be automatic.
  [[nodiscard]] std::pair<int, int> pair(std::string_view id) const;
  /// What `parse` takes to get this value.
  [[nodiscard]] std::string text(std::string_view id) const;

  /// Takes what a user typed, in any letter case. A failure says what was expected, and changes nothing.
  Result<> parse(std::string_view id, std::string_view typed);
  /// Stops at the limits.
  void set(std::string_view id, double number);
  void toggle(std::string_view id, std::string_view alternative);

  bool operator==(const Options& other) const { return values_ == other.values_; }

 private:
  using Value = std::vector<double>;  ///< Of a text, its bytes.

  [[nodiscard]] std::size_t indexOf(std::string_view id) const;
  [[nodiscard]] const Value& valueOf(std::string_view id) const { return values_[indexOf(id)]; }

  Shared<OptionRows> rows_;
  std::vector<Value> values_;
};

/// How a value is written, for help: "0..1", "WxH" or "odd|even". Empty for a switch.
std::string formOf(const Option& option);

/// What was typed, by the id of the option.
using Flags = std::map<std::string, std::string>;

/// The options of a command line: `typed` by id, and the rest as they start. A choice that is no flag
/// follows from the options that depend on it. Fails, naming the flag, if a value is bad or does not apply.
Result<Options> optionsFromFlags(const OptionRows& rows, const Flags& typed);
/// The same for those of `typed` that are among `rows`, which it takes out.
Result<Options> takeOptions(const OptionRows& rows, Flags& typed);

}  // namespace hexmap
