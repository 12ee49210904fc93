#include "base/options.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <ranges>
#include <stdexcept>

#include <fmt/format.h>

#include "base/numbers.h"
#include "base/text.h"

namespace hexmap {
namespace {

std::string alternativesAt(const Option& option, const std::vector<int>& indices, std::string_view separator) {
  std::string text;
  for (const int index : indices) {
    if (!text.empty()) text += separator;
    text += option.alternatives[index].id;
  }
  return text;
}

std::string idsOf(const Option& option, std::string_view separator) {
  std::vector<std::string_view> ids(option.alternatives.size());
  std::ranges::transform(option.alternatives, ids.begin(), &OptionChoice::id);
  return fmt::format("{}", fmt::join(ids, separator));
}

/// Returns the separator between the two numbers of a pair-valued option, such as the x of "WxH".
char separatorOf(const Option& pair) {
  return *std::ranges::find_if(pair.unit, [](char c) { return c < 'A' || c > 'Z'; });
}

std::optional<double> numberIn(const Option& option, std::string_view text) {
  if (option.kind() == OptionKind::kSwitch) {
    if (text == "true" || text == "1") return 1;
    return text == "false" || text == "0" ? std::optional(0.0) : std::nullopt;
  }
  if (!option.alternatives.empty()) {
    const auto found = std::ranges::find(option.alternatives, text, &OptionChoice::id);
    if (found == option.alternatives.end()) return std::nullopt;
    return static_cast<double>(found - option.alternatives.begin());
  }
  if (option.kind() == OptionKind::kColour) return parseHexColour(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  const double number = parseNumber<double>(text).value_or(NAN);
  const bool good = number >= option.range.min && number <= option.range.max &&
                    (option.kind() == OptionKind::kNumber || number == std::floor(number));
  return good ? std::optional(number) : std::nullopt;
}

std::string expectationOf(const Option& option) {
  const std::string range = fmt::format("from {} to {}", option.range.min, option.range.max);
  switch (option.kind()) {
    case OptionKind::kSwitch: return "true or false";
    case OptionKind::kWhole: return "a whole number " + range;
    case OptionKind::kNumber: return "a number " + range;
    case OptionKind::kPair:
      return option.range.max < INT_MAX ? fmt::format("{}, each {}", option.unit, range) : std::string(option.unit);
    case OptionKind::kColour: return "'#rrggbb'";
    case OptionKind::kText: return option.accepts != nullptr ? std::string(option.unit) : "some text";
    case OptionKind::kChoice: return "one of " + idsOf(option, ", ");
    default: return "any of " + idsOf(option, ", ");
  }
}

/// Returns, for an error message, the command-line flags that would make `condition` true.
std::string flagsFor(const OptionCondition& condition, const Options& options) {
  if (const Option& choice = options.row(condition.option); choice.isFlag())
    return fmt::format("{} in --{}", alternativesAt(choice, condition.anyOf, " or "), choice.id);
  std::vector<std::string_view> ids;
  for (const Option& row : options.rows()) {
    if (row.when.option == condition.option && row.when.anyOf.size() == 1 &&
        std::ranges::count(condition.anyOf, row.when.anyOf[0]) > 0)
      ids.push_back(row.id);
  }
  return fmt::format("--{}", fmt::join(ids, " or --"));
}

}  // namespace

OptionDeclarations operator+(OptionDeclarations rows, const OptionDeclarations& more) {
  rows.insert(rows.end(), more.begin(), more.end());
  return rows;
}

Options::Options(const OptionDeclarations& rows, OptionAvailability place) {
  OptionDeclarations distinct;
  for (const Option& option : rows) {
    if (std::ranges::count(distinct, option.id, &Option::id) == 0) distinct.push_back(option);
  }
  values_.resize(distinct.size());
  rows_ = std::move(distinct);
  for (const Option& option : *rows_) {
    const std::string_view initial = place == OptionAvailability::kInWindow && !option.initialInWindow.empty()
                                         ? option.initialInWindow
                                         : option.initial;
    parse(option.id, initial.empty() && option.kind() == OptionKind::kSwitch ? "false" : initial).value();
  }
}

const Option* Options::find(std::string_view id) const {
  const auto found = std::ranges::find(*rows_, id, &Option::id);
  return found == rows_->end() ? nullptr : &*found;
}

std::size_t Options::indexOf(OptionId id) const {
  const Option* found = find(id);
  if (found == nullptr || found->kind() != id.kind())
    throw std::logic_error(fmt::format("there is no option \"{}\" of that kind", id));
  return found - rows_->data();
}

bool Options::holds(const OptionCondition& condition) const {
  return condition.option.empty() ||
         std::ranges::any_of(condition.anyOf, [&](int one) { return has(row(condition.option), one); });
}

double Options::number(const Option& option) const {
  const OptionValue& value = values_[indexOf(option.id)];
  if (const auto* on = std::get_if<bool>(&value)) return *on ? 1 : 0;
  if (const auto* index = std::get_if<int>(&value)) return *index;
  return automatic(option.id) ? 0 : std::get<double>(value);
}

void Options::set(const Option& option, double number) {
  const Option& own = row(option.id);
  OptionValue& value = values_[indexOf(option.id)];
  switch (own.kind()) {
    case OptionKind::kSwitch: value = number >= 1; break;
    case OptionKind::kChoice:
      value = std::clamp(static_cast<int>(number), 0, static_cast<int>(own.alternatives.size()) - 1);
      break;
    case OptionKind::kColour: value = static_cast<int>(number); break;
    case OptionKind::kWhole: value = std::clamp(std::floor(number), own.range.min, own.range.max); break;
    case OptionKind::kNumber: value = std::clamp(number, own.range.min, own.range.max); break;
    default: throw std::logic_error(fmt::format("the option \"{}\" is not a number", own.id));
  }
}

void Options::set(OptionKey<IntPair> key, IntPair value) {
  const Interval range = row(key).range;
  const auto clamped = [&](int side) { return static_cast<int>(std::clamp<double>(side, range.min, range.max)); };
  values_[indexOf(key)] = IntPair(clamped(value.first), clamped(value.second));
}

bool Options::has(const Option& option, int alternative) const {
  const OptionValue& value = values_[indexOf(option.id)];
  const auto* chosen = std::get_if<std::vector<int>>(&value);
  return chosen != nullptr ? std::ranges::count(*chosen, alternative) > 0 : value == OptionValue(alternative);
}

void Options::toggle(const Option& option, int alternative) {
  OptionValue& value = values_[indexOf(option.id)];
  if (automatic(option.id)) value = std::vector<int>();
  auto& chosen = std::get<std::vector<int>>(value);
  if (std::erase(chosen, alternative) == 0) chosen.insert(std::ranges::lower_bound(chosen, alternative), alternative);
  if (chosen.empty()) makeAutomatic(option.id);
}

std::string Options::text(OptionId id) const {
  if (automatic(id)) return {};
  const OptionValue& value = values_[indexOf(id)];
  switch (id.kind()) {
    case OptionKind::kSwitch: return std::get<bool>(value) ? "true" : "false";
    case OptionKind::kPair:
      return fmt::format("{}{}{}", std::get<IntPair>(value).first, separatorOf(row(id)),
                         std::get<IntPair>(value).second);
    case OptionKind::kColour: return fmt::format("#{:06x}", std::get<int>(value));
    case OptionKind::kChoice: return std::string(row(id).alternatives[std::get<int>(value)].id);
    case OptionKind::kChoices: return alternativesAt(row(id), std::get<std::vector<int>>(value), ",");
    case OptionKind::kText: return std::get<std::string>(value);
    default: return fmt::format("{}", std::get<double>(value));
  }
}

Result<> Options::parse(std::string_view id, std::string_view typed) {
  const Option* option = find(id);
  if (option == nullptr) return failure("there is no option \"{}\"", id);
  const OptionKind kind = option->kind();
  const auto refusal = [&] { return failure("expected {}, not \"{}\"", expectationOf(*option), typed); };
  OptionValue& value = values_[indexOf(option->id)];
  if (kind == OptionKind::kText) {
    if (option->accepts != nullptr && !option->accepts(typed) && !(typed.empty() && option->initial.empty()))
      return refusal();
    value = typed.empty() ? OptionValue() : OptionValue(asUtf8(typed));
    return {};
  }
  std::string lower = lowerCase(typed);
  std::erase(lower, ' ');
  std::vector<double> numbers;
  for (const auto piece : std::views::split(lower, kind == OptionKind::kPair ? separatorOf(*option) : ',')) {
    const std::optional<double> parsed = numberIn(*option, {piece.begin(), piece.end()});
    if (!parsed) return refusal();
    numbers.push_back(*parsed);
  }
  if (numbers.empty() && (kind == OptionKind::kChoices || (option->initial.empty() && kind != OptionKind::kSwitch))) {
    value = {};
  } else if (kind == OptionKind::kChoices) {
    value = std::vector<int>(numbers.begin(), numbers.end());
  } else if (numbers.size() != (kind == OptionKind::kPair ? 2U : 1U)) {
    return refusal();
  } else if (kind == OptionKind::kPair) {
    value = IntPair(static_cast<int>(numbers[0]), static_cast<int>(numbers[1]));
  } else {
    set(*option, numbers[0]);
  }
  return {};
}

std::string formOf(const Option& option) {
  if (option.kind() == OptionKind::kSwitch) return {};
  if (!option.alternatives.empty() && option.kind() != OptionKind::kText)
    return idsOf(option, option.kind() == OptionKind::kChoice ? "|" : ",");
  return option.unit.empty() ? fmt::format("{}..{}", option.range.min, option.range.max) : std::string(option.unit);
}

Result<Options> optionsFromFlags(const OptionDeclarations& rows, const CommandLineFlags& typed) {
  Options options(rows);
  std::map<std::string_view, std::string_view> decidedBy;
  for (const auto& [id, text] : typed) {
    if (options.find(id) == nullptr) return failure("there is no option --{}", id);
    const Option& row = *options.find(id);
    if (text.empty()) return failure("--{}: expected {}", id, expectationOf(row));
    if (const Result<> parsed = options.parse(id, text); !parsed) return failure("--{}: {}", id, parsed.error());
    if (row.when.anyOf.size() != 1 || options.row(row.when.option).isFlag()) continue;
    if (const auto [other, first] = decidedBy.emplace(row.when.option, id); !first && !options.holds(row.when))
      return failure("--{} excludes --{}", other->second, id);
    options.set(options.row(row.when.option), row.when.anyOf[0]);
  }
  for (const auto& [id, text] : typed) {
    if (const OptionCondition& when = options.find(id)->when; !options.holds(when))
      return failure("--{} applies only with {}", id, flagsFor(when, options));
  }
  return options;
}

Result<Options> takeOptions(const OptionDeclarations& rows, CommandLineFlags& typed) {
  CommandLineFlags own;
  for (const Option& row : rows) own.insert(typed.extract(std::string(row.id)));
  return optionsFromFlags(rows, own);
}

}  // namespace hexmap
