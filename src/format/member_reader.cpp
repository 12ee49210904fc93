#include "format/member_reader.h"

#include <fmt/format.h>

#include "base/text.h"
#include "map/validate.h"

namespace hexmap {

void StructJsonReader::readUserData(std::string_view key, JsonValue value, UserData& data) {
  if (key != "properties") {
    data.unknownKeys.push_back({std::string(key), json_.copy(value)});
    return;
  }
  const auto take = [&](std::string_view name, JsonValue member) {
    data.properties.push_back({std::string(name), json_.copy(member)});
  };
  const std::size_t size = json_.sizeOf(value);
  data.properties.reserve(size);
  json_.forEachMember(value, "\"properties\"", take, size);
}

void StructJsonReader::moveKeys(UserData& data, bool (*isReserved)(std::string_view), std::string_view owner) {
  std::erase_if(data.unknownKeys, [&](const Property& own) {
    if (!isReserved(own.key)) return false;
    const std::string key = freeKey(data.properties, own.key);
    movedKeys_.insert(fmt::format("{}'s \"{}\"{}", owner.empty() ? "the map" : fmt::format("a {}", owner), own.key,
                                  key == own.key ? "" : fmt::format(" (as \"{}\")", key)));
    data.properties.push_back({key, own.json});
    return true;
  });
}

void StructJsonReader::readPlain(JsonValue value, const StructMemberInfo& row, bool& into) {
  into = row.key == "secret" ? valueMeansSecret(json_.copy(value)) : json_.flag(value, what_);
}

void StructJsonReader::readPlain(JsonValue value, const StructMemberInfo& row, double& into) {
  into = json_.number(value, what_, row.range);
}

void StructJsonReader::readPlain(JsonValue value, const StructMemberInfo& row, std::string& into) {
  into = json_.text(value, what_);
  if (into.size() > row.most) json_.fail(fmt::format("{} has at most {} bytes", what_, row.most));
}

void StructJsonReader::readPlain(JsonValue value, const StructMemberInfo& /*row*/, Colour& into) {
  into = readColour(json_, value, what_);
}

void StructJsonReader::readPlain(JsonValue value, const StructMemberInfo& row, Offset& into) {
  std::array<double, 2> numbers{};
  readNumbers(value, row, numbers);
  into = {static_cast<int>(numbers[0]), static_cast<int>(numbers[1])};
  if (into.col != numbers[0] || into.row != numbers[1]) json_.fail(what_ + " must have whole numbers");
}

void StructJsonReader::readNumbers(JsonValue array, const StructMemberInfo& row, std::span<double> numbers) {
  std::size_t count = 0;
  json_.forEachElement(array, what_, [&](JsonValue value) {
    if (count++ < numbers.size()) numbers[count - 1] = json_.number(value, what_, row.range);
  });
  if (count != numbers.size()) json_.fail(fmt::format("{} must have {} numbers", what_, numbers.size()));
}

bool StructJsonReader::readCoordinate(std::string_view key, JsonValue value, Offset& cell) {
  if (key != "col" && key != "row") return false;
  const int count = key == "col" ? shape_.width : shape_.height;
  const std::optional<std::int64_t> number = JsonReader::wholeNumber(value);
  if (!number || *number < 0 || *number >= count) {
    json_.failValue(value, fmt::format("{} is off the map: \"{}\"", what_, key),
                    fmt::format("a whole number from 0 to {}", count - 1));
  }
  (key == "col" ? cell.col : cell.row) = static_cast<int>(*number);
  return true;
}

bool StructJsonReader::readShortForm(JsonValue value, LabelLettering& into) {
  const std::string_view token = value.raw_json_token();
  if (token.starts_with('"')) {
    into.style = static_cast<LetterStyle>(json_.choice(value, what_, kLetterStyleNames));
    return true;
  }
  return !token.starts_with('{') && json_.flag(value, what_);
}

void StructJsonReader::finish(GeometryStyle& style, const Keys& keys) {
  if (std::ranges::count(keys, "elevationStep") == 0) style.elevationStep = style.radius / 2;
  if (const std::string fault = styleFault(style); !fault.empty()) json_.fail(fmt::format("{}: {}", what_, fault));
}

void StructJsonReader::finish(TracedPicture& underlay, const Keys& /*keys*/) {
  if (underlay.file.empty()) json_.fail(what_ + " has no \"file\"");
}

void StructJsonReader::finishLast(Regions& regions, const Keys& keys) {
  refuseMisspeltKeys(keys);
  if (std::ranges::count(keys, "color") == 0)
    regions.back().colour = distinctColour(static_cast<int>(regions.size()) - 1);
}

void StructJsonReader::finishLast(Fields& fields, const Keys& keys) {
  refuseMisspeltKeys(keys);
  Field& field = fields.back();
  field.cells = FieldCells(shape_);
  if (field.numeric() && !field.regions->empty())
    json_.fail(what_ + R"( is of the kind "number", and so can have no "regions")");
  if (const std::string_view why = fieldNameRefusal(fields, fields.size() - 1, field.name); !why.empty())
    json_.fail(fmt::format("{} cannot be named {}: {}", what_, jsonString(headOf(field.name, kLongestFieldName)), why));
}

void StructJsonReader::refuseMisspeltKeys(const Keys& keys) {
  // A key such as "Cells" is an error, because it would otherwise be kept as the user's own key and silently ignored.
  for (const std::string_view key : keys) {
    for (const std::string_view ours : {"cells", "regions"}) {
      if (key != ours && lowerCase(key) == ours)
        json_.fail(fmt::format("{} has the key {}; ours is \"{}\", in lower case", what_, jsonString(key), ours));
    }
  }
}

void StructJsonReader::requireKeys(const Keys& keys, std::initializer_list<std::string_view> wanted) {
  for (const std::string_view key : wanted) {
    if (std::ranges::count(keys, key) == 0) json_.fail(fmt::format("{} has no \"{}\"", what_, key));
  }
}

std::string StructJsonReader::itemPrefix(const StructMemberInfo& list) const {
  // Error messages name a list item after the list's JSON key, so an item of "markers" is a "marker".
  const std::string item = list.key.ends_with('s') ? std::string(list.key.substr(0, list.key.size() - 1))
                                                   : fmt::format("{} entry", list.key);
  const std::size_t ownerEnd = what_.rfind(": ");
  return fmt::format("{}{} ", ownerEnd == std::string::npos ? "" : what_.substr(0, ownerEnd) + ", ", item);
}

void StructJsonReader::failForUnknownKey(std::string_view key, const Keys& known) {
  if (std::ranges::count(known, key) > 0)
    json_.fail(fmt::format(R"({}: "{}" needs "version": {})", what_, key, kNewestFormat));
  json_.fail(fmt::format("{} has the unknown key {}; its keys are {}", what_, jsonString(key), fmt::join(known, ", ")));
}

}  // namespace hexmap
