#pragma once

#include <fmt/format.h>

#include "format/json_text.h"
#include "map/members/description.h"

// Writes the members of a map as JSON, as `map/members/description.h` describes them. A JSON library would not do here:
// the users' own numbers must keep their digits, and each item must have a line of its own so that diffs stay readable.

namespace hexmap {

// A new type of member needs an overload of `plainJson` here, and of `readPlain` in `member_reader.h`.
inline std::string plainJson(const std::string& text) { return jsonString(text); }
inline std::string plainJson(const Uid& uid) { return jsonString(uid.text); }
inline std::string plainJson(Colour colour) { return jsonString(formatColour(colour)); }
inline std::string plainJson(Offset pair) { return fmt::format("[{}, {}]", pair.col, pair.row); }
inline std::string plainJson(glm::dvec2 point) { return fmt::format("[{}, {}]", point.x + 0.0, point.y + 0.0); }
inline std::string plainJson(glm::dvec3 point) {
  return fmt::format("[{}, {}, {}]", point.x + 0.0, point.y + 0.0, point.z + 0.0);
}

template <class Value>
void addMembers(const Value& record, Properties& members, int depth, bool thoseInOwner = false);

/// Formats a value as JSON. Each item of a list gets its own line, indented for the list's nesting `depth`.
template <class Value>
std::string jsonOf(const Value& value, const StructMemberInfo& row, int depth = 1) {
  if constexpr (kIsA<Value, std::optional>) {
    return value ? jsonOf(*value, row, depth) : "null";
  } else if constexpr (ItemList<Value>) {
    const std::string indent(2 * depth, ' ');
    std::string json = "[";
    for (const auto& item : value)
      json.append(json.size() == 1 ? "\n  " : ",\n  ").append(indent).append(jsonOf(item, row, depth + 1));
    json.append("\n").append(indent) += ']';
    return json;
  } else if constexpr (HasMemberDescriptions<Value>) {
    Properties members;
    addMembers(value, members, depth);
    return jsonObject(members);
  } else if constexpr (std::is_enum_v<Value>) {
    return jsonString(row.choices[static_cast<std::size_t>(value)]);
  } else if constexpr (std::floating_point<Value>) {
    return numberJson(value);
  } else if constexpr (std::integral<Value>) {
    return fmt::format("{}", value);
  } else {
    return plainJson(value);
  }
}

/// Appends to `members` the JSON keys and values that represent one member of the struct `record`.
template <class Record, class Value>
void addMember(const Record& record, const Member<Record, Value>& row, Properties& members, int depth = 1) {
  using Inner = WithoutSharedWrapper<Value>;
  const Inner& value = unshared(record.*row.pointer);
  if constexpr (std::same_as<Inner, UserData>) {
    if (!value.properties.empty()) members.push_back({std::string(row.key), jsonObject(value.properties)});
    members.insert(members.end(), value.unknownKeys.begin(), value.unknownKeys.end());
  } else if constexpr (HasMemberDescriptions<Inner>) {
    addMembers(value, members, depth, !row.key.empty());
    if (row.key.empty()) return;
    Inner rest = value;
    forEachMember<Inner>([&](const auto& inner) {
      if (inner.inOwner) rest.*inner.pointer = defaultOf<Inner>().*inner.pointer;
    });
    if (row.presence != JsonKeyPresence::kUnlessDefault || rest != defaultOf<Inner>())
      members.push_back({std::string(row.key), jsonOf(rest, row, depth)});
  } else if constexpr (!PerHexData<Inner> && !std::same_as<Inner, LoadedTheme> &&
                       !std::same_as<Inner, MergeConflicts>) {
    if constexpr (std::same_as<Inner, Offset>) {
      if (row.key.empty()) {
        members.insert(members.end(), {{"col", std::to_string(value.col)}, {"row", std::to_string(value.row)}});
        return;
      }
    }
    if (row.presence != JsonKeyPresence::kUnlessDefault || value != unshared(defaultOf<Record>().*row.pointer))
      members.push_back({std::string(row.key), jsonOf(value, row, depth)});
  }
}

/// Appends the members of `record` to `members` as JSON keys and values. `thoseInOwner` selects the members that are
/// saved in the parent's JSON object, instead of those saved in the record's own.
template <class Value>
void addMembers(const Value& record, Properties& members, int depth, bool thoseInOwner) {
  members.reserve(std::tuple_size_v<decltype(kMembers<Value>)>);
  forEachMember<Value>([&](const auto& row) {
    if (row.inOwner == thoseInOwner) addMember(record, row, members, depth);
  });
}

}  // namespace hexmap
