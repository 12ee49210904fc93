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

double placeOf(const Option& option, std::string_view alternative) {
  return static_cast<double>(std::ranges::find(option.alternatives, alternative, &Alternative::id) -
                             option.alternatives.begin());
}

std::string idsOf(const Option& option, std::string_view separator) {
  std::vector<std::string_view> ids(option.alternatives.size());
  std::ranges::transform(option.alternatives, ids.begin(), &Alternative::id);
  return fmt::format("{}", fmt::join(ids, separator));
}

/// The one character of "WxH" that is no capital.
char separatorOf(const Option& pair) {
  return *std::ranges::find_if(pair.unit, [](char c) { return c < 'A' || c > 'Z'; });
}

std::optional<double> numberIn(const Option& option, std::string_view text) {
  if (option.kind == OptionKind::kSwitch) {
    if (text == "true" || text == "1") return 1;
    return text == "false" || text == "0" ? std::optional(0.0) : std::nullopt;
  }
  if (!option.alternatives.empty()) {
    const double place = placeOf(option, text);
    return place < static_cast<double>(option.alternatives.size()) ? std::optional(place) : std::nullopt;
  }
  if (option.kind == OptionKind::kColour) return parseHexColour(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  const double number = parseNumber<double>(text).value_or(NAN);
  const bool good = number >= option.range.min && number <= option.range.max &&
                    (option.kind == OptionKind::kNumber || number == std::floor(number));
  return good ? std::optional(number) : std::nullopt;
}

std::string expectationOf(const Option& option) {
  const std::string range = fmt::format("from {} to {}", option.range.min, option.range.max);
  switch (option.kind) {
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

/// The flags that would make `condition` hold.
std::string flagsFor(const Condition& condition, const Options& options) {
  if (options.find(condition.option)->isFlag())
    return fmt::format("{} in --{}", fmt::join(condition.anyOf, " or "), condition.option);
  std::vector<std::string_view> ids;
  for (const Option& row : options.rows()) {
    if (row.when.option == condition.option && row.when.anyOf.size() == 1 &&
        std::ranges::count(condition.anyOf, row.when.anyOf[0]) > 0)
      ids.push_back(row.id);
  }
  return fmt::format("--{}", fmt::join(ids, " or --"));
}

}  // namespace

OptionRows operator+(OptionRows rows, const OptionRows& more) {
  rows.insert(rows.end(), more.begin(), more.end());
  return rows;
}

Options::Options(const OptionRows& rows, Offered place) {
  OptionRows distinct;
  for (const Option& row : rows) {
    if (std::ranges::count(distinct, row.id, &Option::id) == 0) distinct.push_back(row);
  }
  values_.resize(distinct.size());
  rows_ = std::move(distinct);
  for (const Option& row : *rows_) {
    const std::string_view initial =
        place == Offered::kInWindow && !row.initialInWindow.empty() ? row.initialInWindow : row.initial;
    parse(row.id, initial.empty() && row.kind == OptionKind::kSwitch ? "false" : initial).value();
  }
}

const Option* Options::find(std::string_view id) const {
  const auto found = std::ranges::find(*rows_, id, &Option::id);
  return found == rows_->end() ? nullptr : &*found;
}

std::size_t Options::indexOf(std::string_view id) const {
  const Option* row = find(id);
  if (row == nullptr) throw std::logic_error(fmt::format("there is no option \"{}\"", id));
  return row - rows_->data();
}

bool Options::holds(const Condition& condition) const {
  return condition.option.empty() ||
         std::ranges::any_of(condition.anyOf, [&](std::string_view one) { return has(condition.option, one); });
}

bool Options::has(std::string_view id, std::string_view alternative) const {
  return std::ranges::count(valueOf(id), placeOf(rows()[indexOf(id)], alternative)) > 0;
}

std::pair<int, int> Options::pair(std::string_view id) const {
  return {static_cast<int>(valueOf(id).at(0)), static_cast<int>(valueOf(id).at(1))};
}

std::string Options::text(std::string_view id) const {
  const Option& row = rows()[indexOf(id)];
  if (row.kind == OptionKind::kSwitch) return on(id) ? "true" : "false";
  if (row.kind == OptionKind::kText) return {valueOf(id).begin(), valueOf(id).end()};
  if (row.kind == OptionKind::kColour && !automatic(id)) return fmt::format("#{:06x}", whole(id));
  std::string text;
  for (const double number : valueOf(id)) {
    if (!text.empty()) text += row.kind == OptionKind::kPair ? separatorOf(row) : ',';
    text += row.alternatives.empty() ? fmt::format("{}", number)
                                     : std::string(row.alternatives[static_cast<std::size_t>(number)].id);
  }
  return text;
}

Result<> Options::parse(std::string_view id, std::string_view typed) {
  const Option& row = rows()[indexOf(id)];
  if (row.kind == OptionKind::kText) {
    if (row.accepts != nullptr && !row.accepts(typed) && !(typed.empty() && row.initial.empty()))
      return failure("expected {}, not \"{}\"", expectationOf(row), typed);
    const std::string text = asUtf8(typed);
    values_[indexOf(id)].assign(text.begin(), text.end());
    return {};
  }
  std::string lower = lowerCase(typed);
  std::erase(lower, ' ');
  Value value;
  bool good = true;
  for (const auto piece : std::views::split(lower, row.kind == OptionKind::kPair ? separatorOf(row) : ',')) {
    const std::optional<double> number = numberIn(row, {piece.begin(), piece.end()});
    good = good && number;
    value.push_back(number.value_or(0));
  }
  const bool automatic = value.empty() && row.initial.empty() && row.kind != OptionKind::kSwitch;
  if (row.kind != OptionKind::kChoices && !automatic)
    good = good && value.size() == (row.kind == OptionKind::kPair ? 2U : 1U);
  if (!good) return failure("expected {}, not \"{}\"", expectationOf(row), typed);
  values_[indexOf(id)] = std::move(value);
  return {};
}

void Options::set(std::string_view id, double number) {
  const Option& row = rows()[indexOf(id)];
  Interval range = row.kind == OptionKind::kSwitch ? Interval{0, 1} : row.range;
  if (!row.alternatives.empty()) range = {0, static_cast<double>(row.alternatives.size() - 1)};
  values_[indexOf(id)] = {
      std::clamp(row.kind == OptionKind::kNumber ? number : std::floor(number), range.min, range.max)};
}

void Options::toggle(std::string_view id, std::string_view alternative) {
  Value& value = values_[indexOf(id)];
  const double place = placeOf(rows()[indexOf(id)], alternative);
  if (std::erase(value, place) == 0) value.insert(std::ranges::lower_bound(value, place), place);
}

std::string formOf(const Option& option) {
  if (option.kind == OptionKind::kSwitch) return {};
  if (!option.alternatives.empty() && option.kind != OptionKind::kText)
    return idsOf(option, option.kind == OptionKind::kChoice ? "|" : ",");
  return option.unit.empty() ? fmt::format("{}..{}", option.range.min, option.range.max) : std::string(option.unit);
}

Result<Options> optionsFromFlags(const OptionRows& rows, const Flags& typed) {
  Options options(rows);
  std::map<std::string_view, std::string_view> decidedBy;
  for (const auto& [id, text] : typed) {
    const Option& row = *options.find(id);
    if (text.empty()) return failure("--{}: expected {}", id, expectationOf(row));
    if (const Result<> parsed = options.parse(id, text); !parsed) return failure("--{}: {}", id, parsed.error());
    if (row.when.anyOf.size() != 1 || options.find(row.when.option)->isFlag()) continue;
    if (const auto [other, first] = decidedBy.emplace(row.when.option, id); !first && !options.holds(row.when))
      return failure("--{} excludes --{}", other->second, id);
    options.parse(row.when.option, row.when.anyOf[0]).value();
  }
  for (const auto& [id, text] : typed) {
    if (const Condition& when = options.find(id)->when; !options.holds(when))
      return failure("--{} applies only with {}", id, flagsFor(when, options));
  }
  return options;
}

Result<Options> takeOptions(const OptionRows& rows, Flags& typed) {
  Flags own;
  for (const Option& row : rows) own.insert(typed.extract(std::string(row.id)));
  return optionsFromFlags(rows, own);
}

}  // namespace hexmap
