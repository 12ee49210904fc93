#pragma once

#include <set>

#include "format/object_reader.h"
#include "map/members/description.h"

// Reads the members of a map from JSON, as `map/members/description.h` describes them. Every error is thrown as a
// `JsonError`. Per-hex values are read by `cell_rows.h` instead.

namespace hexmap {

class StructJsonReader {
 public:
  /// `version` is the format version of the file being read, and `shape` is the size and layout of its map.
  StructJsonReader(JsonReader& json, int version, const GridShape& shape)
      : json_(json), version_(version), shape_(shape) {}

  /// Reads `value` into the member of `record` whose JSON key is `key`. Returns false if there is no such member.
  template <HasMemberDescriptions Record>
  bool readMember(std::string_view key, JsonValue value, Record& record, bool onlyThoseInOwner = false) {
    bool found = false;
    forEachMember<Record>([&]<class Value>(const Member<Record, Value>& row) {
      if (!found && (row.inOwner || !onlyThoseInOwner)) found = readIfOwnKey(key, value, row, record.*row.pointer);
    });
    return found;
  }

  /// Stores a JSON member as user data: either the "properties" object, or a key that the file format does not define.
  void readUserData(std::string_view key, JsonValue value, UserData& data);

  /// Moves user-defined JSON keys whose names the file format reserves into `data.properties`, and lists them in
  /// `movedKeys`.
  template <HasMemberDescriptions Record>
  void moveReservedKeys(UserData& data, std::string_view owner) {
    if (!data.unknownKeys.empty()) moveKeys(data, isReservedKey<Record>, owner);
  }
  [[nodiscard]] const std::set<std::string>& movedKeys() const { return movedKeys_; }

  template <class Value>
  void read(JsonValue value, const StructMemberInfo& row, Value& into) {
    if constexpr (kIsA<Value, Shared>) {
      auto inner = *into;
      read(value, row, inner);
      into = std::move(inner);
    } else if constexpr (kIsA<Value, std::optional>) {
      if (isAbsent<typename Value::value_type>(value)) return into.reset();
      typename Value::value_type present{};
      read(value, row, present);
      into = std::move(present);
    } else if constexpr (ItemList<Value>) {
      into = readItems<typename Value::value_type>(value, row);
    } else if constexpr (HasMemberDescriptions<Value>) {
      if (!readShortForm(value, into)) readRecord(value, row, into);
    } else if constexpr (std::is_enum_v<Value>) {
      into = static_cast<Value>(json_.choice(value, what_, row.choices));
    } else if constexpr (std::integral<Value> && !std::same_as<Value, bool>) {
      into = static_cast<Value>(json_.integer(value, what_, std::llround(row.range.min), std::llround(row.range.max)));
    } else if constexpr (!PerHexData<Value>) {
      readPlain(value, row, into);
    }
  }

 private:
  using Keys = JsonReader::Keys;

  template <class Value>
  bool readIfOwnKey(std::string_view key, JsonValue value, const StructMemberInfo& row, Value& into) {
    using Inner = WithoutSharedWrapper<Value>;
    if constexpr (std::same_as<Inner, UserData> || std::same_as<Inner, LoadedTheme> ||
                  std::same_as<Inner, MergeConflicts>) {
      return false;
    } else {
      if (key == row.key && !key.empty() && version_ >= row.since) {
        const std::size_t length = what_.size();
        what_.append(length == 0 ? "\"" : ": \"").append(key) += '"';
        read(value, row, into);
        what_.resize(length);
        return true;
      }
      if constexpr (std::same_as<Value, Offset>) {
        return row.key.empty() && readCoordinate(key, value, into);
      } else if constexpr (HasMemberDescriptions<Value>) {
        return readMember(key, value, into, !row.key.empty());
      } else if constexpr (HasMemberDescriptions<Inner>) {
        Inner inner = *into;
        const bool found = readMember(key, value, inner, !row.key.empty());
        if (found) into = std::move(inner);
        return found;
      } else {
        return false;
      }
    }
  }

  /// Reads a JSON object into the struct `record`, and returns the keys that the object has.
  template <HasMemberDescriptions Record>
  Keys readRecord(JsonValue object, const StructMemberInfo& row, Record& record) {
    UserData data;
    Keys keys = json_.forEachMember(object, what_, [&](std::string_view key, JsonValue value) {
      if (readMember(key, value, record) && !isKeyOfOwner<Record>(key)) return;
      if constexpr (requires { record.data; }) {
        readUserData(key, value, data);
      } else {
        Keys known;
        addKeysOf<Record>(known);
        failForUnknownKey(key, known);
      }
    });
    forEachMember<Record>([&]<class Value>(const Member<Record, Value>& inner) {
      if (std::same_as<Value, Offset> && inner.key.empty()) requireKeys(keys, {"col", "row"});
      if (inner.presence == JsonKeyPresence::kRequired) requireKeys(keys, {inner.key});
    });
    if constexpr (requires { record.data; }) {
      // Secrecy is noted before reserved keys are moved, because a renamed "secret" key would no longer hide the item.
      const bool secret = !data.unknownKeys.empty() && saysSecret(data);
      moveReservedKeys<Record>(data, row.label);
      record.data = std::move(data);
      if constexpr (requires { isSecret(record); }) {
        if (secret && !isSecret(record)) setSecret(record, true);
      }
    }
    finish(record, keys);
    return keys;
  }

  template <class Record>
  static bool isKeyOfOwner(std::string_view key) {
    bool found = false;
    forEachMember<Record>([&](const StructMemberInfo& row) { found = found || (row.inOwner && row.key == key); });
    return found;
  }

  template <class Item>
  std::vector<Item> readItems(JsonValue array, const StructMemberInfo& row) {
    std::vector<Item> items;
    items.reserve(std::min(json_.sizeOf(array), row.most));
    const std::string list = what_;
    const std::string prefix = itemPrefix(row);
    std::size_t count = 0;
    json_.forEachElement(array, list, [&](JsonValue value) {
      if (count++ >= row.most) return;
      what_.assign(prefix).append(std::to_string(items.size()));
      const Keys keys = readRecord(value, row, items.emplace_back());
      finishLast(items, keys);
    });
    what_ = list;
    if (count > row.most) json_.fail(fmt::format("{} has {} entries, and the limit is {}", list, count, row.most));
    return items;
  }

  /// Whether a JSON value means that an optional member is unset: null, or also false for a marker's lettering.
  template <class Value>
  bool isAbsent(JsonValue value) {
    const std::string_view token = value.raw_json_token();
    const bool absent = token.starts_with('n') || (std::same_as<Value, LabelLettering> && token.starts_with('f'));
    if (absent) json_.copy(value);
    return absent;
  }

  // A new type of member needs an overload of `readPlain` here, and of `plainJson` in `member_writer.h`.
  void readPlain(JsonValue value, const StructMemberInfo& row, bool& into);
  void readPlain(JsonValue value, const StructMemberInfo& row, double& into);
  void readPlain(JsonValue value, const StructMemberInfo& row, std::string& into);
  void readPlain(JsonValue value, const StructMemberInfo& row, Uid& into) { readPlain(value, row, into.text); }
  void readPlain(JsonValue value, const StructMemberInfo& row, Colour& into);
  void readPlain(JsonValue value, const StructMemberInfo& row, Offset& into);
  void readPlain(JsonValue value, const StructMemberInfo& row, glm::dvec2& into) {
    readNumbers(value, row, {&into.x, 2});
  }
  void readPlain(JsonValue value, const StructMemberInfo& row, glm::dvec3& into) {
    readNumbers(value, row, {&into.x, 3});
  }

  /// Reads a struct from its JSON shorthand, such as "water" for a lettering style. Returns false if the value is a
  /// full JSON object.
  bool readShortForm(JsonValue value, LabelLettering& into);
  bool readShortForm(JsonValue /*value*/, const auto& /*into*/) { return false; }

  // The `finish` overloads run after a struct or a list item has been read from JSON. They fill in defaults and check
  // rules that involve several members.
  void finish(GeometryStyle& style, const Keys& keys);
  void finish(TracedPicture& underlay, const Keys& keys);
  void finish(const auto& /*record*/, const Keys& /*keys*/) {}
  void finishLast(Regions& regions, const Keys& keys);
  void finishLast(Fields& fields, const Keys& keys);
  void finishLast(const auto& /*items*/, const Keys& /*keys*/) {}

  bool readCoordinate(std::string_view key, JsonValue value, Offset& cell);
  void readNumbers(JsonValue array, const StructMemberInfo& row, std::span<double> numbers);
  void requireKeys(const Keys& keys, std::initializer_list<std::string_view> wanted);
  void refuseMisspeltKeys(const Keys& keys);
  void moveKeys(UserData& data, bool (*isReserved)(std::string_view), std::string_view owner);
  [[nodiscard]] std::string itemPrefix(const StructMemberInfo& list) const;
  [[noreturn]] void failForUnknownKey(std::string_view key, const Keys& known);

  JsonReader& json_;
  int version_;
  GridShape shape_;
  std::string what_;  ///< The name of the JSON value being read, for error messages.
  std::set<std::string> movedKeys_;
};

}  // namespace hexmap
