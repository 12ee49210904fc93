#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

#include "base/interval.h"
#include "base/shared.h"
#include "map/members/placed_list.h"
#include "map/members/secrecy.h"

// The types with which `description.h` describes the members of a map, and the functions that iterate over them.

namespace hexmap {

/// Says when a struct member's key appears in a `.hexmap` file.
enum class JsonKeyPresence : std::uint8_t {
  kUnlessDefault,
  kAlwaysWritten,  ///< Saving always writes this JSON key, but loading does not require it.
  kRequired,
};

/// A kind of map content that some export formats can hold and others cannot. Every format is taken to hold `kBasics`.
enum class ExportableContent : std::uint8_t { kBasics, kFields, kIcons, kNotes, kFog, kModels, kWrap, kRules };

/// The optional settings in the description of a map struct's member, such as its limits and how it is saved.
struct StructMemberOptions {
  /// The allowed range of a numeric member, or of each component of a vector.
  Interval range{};
  std::size_t most = SIZE_MAX;  ///< The maximum number of items in a list, or of bytes in a string.
  /// For an enum member, the name of each value in the file, in the enum's order.
  std::span<const std::string_view> choices;
  JsonKeyPresence presence = JsonKeyPresence::kUnlessDefault;
  /// The first file format version that has this JSON key. In older files, a key of that name is kept as user data.
  int since = 1;
  /// The member's JSON key is written in the parent object, beside its struct's own object instead of inside it.
  bool inOwner = false;
  bool onGround = false;  ///< The member is a position in hex radii, which moves with the land when the map is resized.
  bool drawn = true;      ///< A change to this member of `Map` makes the renderer draw again.
  /// The export feature that this member belongs to. Formats that lack the feature warn that they leave it out. If it
  /// is not set, such warnings name a member of `Map` individually, and a nested member inherits its struct's feature.
  std::optional<ExportableContent> part;
};

/// The description of one member of a struct, apart from its C++ type.
struct StructMemberInfo : StructMemberOptions {
  /// The member's JSON key. If it is empty, the member's own members are written directly into the parent's JSON
  /// object.
  std::string_view key;
  /// The member's name in messages to the user; for a list, the name of one item. A three-way merge treats a struct
  /// with a label as a single value, and merges a struct without one member by member.
  std::string_view label;
  Secrecy secrecy;
};

template <class Record, class Value>
struct Member : StructMemberInfo {
  Value Record::* pointer;
};

template <class Record, class Value>
constexpr Member<Record, Value> member(Value Record::* pointer, std::string_view key, std::string_view label,
                                       Secrecy secrecy, StructMemberOptions rules = {}) {
  return {{rules, key, label, secrecy}, pointer};
}

/// A tuple that describes each member of the struct `Record`. It is specialised for each struct that a map holds.
template <class Record>
inline constexpr std::nullptr_t kMembers = nullptr;

template <class T>
concept HasMemberDescriptions = !std::is_null_pointer_v<decltype(kMembers<T>)>;

template <class T, template <class...> class Template>
inline constexpr bool kIsA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool kIsA<Template<Arguments...>, Template> = true;

/// A list of structs that are described in `kMembers`, and that each have a `uid` and a `name`.
template <class T>
concept ItemList = (kIsA<T, std::vector> || kIsA<T, PlacedList>) && HasMemberDescriptions<typename T::value_type>;

template <class T>
using WithoutSharedWrapper = std::remove_cvref_t<decltype(unshared(std::declval<T>()))>;

template <class Item>
const std::vector<Item>& asVector(const std::vector<Item>& items) {
  return items;  // NOLINT(bugprone-return-const-ref-from-parameter): this overload exists to avoid a copy.
}
template <class Item>
std::vector<Item> asVector(const PlacedList<Item>& items) {
  return items.toVector();
}

/// Converts to any type, so that it can stand for the value of any member when a struct's members are counted.
struct ConvertibleToAnyType {
  template <class T>
  operator T() const;
};

/// Whether the struct `Record` has more than `kCount` members.
template <class Record, std::size_t kCount>
inline constexpr bool kHasMoreMembersThan = []<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
  return requires { Record{(void(kIndex), ConvertibleToAnyType())...}; };
}(std::make_index_sequence<kCount + 1>());

/// Calls `visit` with the description of each member of `Record`, in the order in which they are saved.
template <HasMemberDescriptions Record, class Visit>
void forEachMember(const Visit& visit) {
  static_assert(!kHasMoreMembersThan<Record, std::tuple_size_v<decltype(kMembers<Record>)>>,
                "A member of this struct has no row in map/members/description.h");
  std::apply([&](const auto&... members) { (visit(members), ...); }, kMembers<Record>);
}

/// Returns a default-constructed `Record`.
template <class Record>
const Record& defaultOf() {
  static const Record kDefault{};
  return kDefault;
}

}  // namespace hexmap
