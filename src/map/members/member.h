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

/// When the key of a member appears in the file.
enum class KeyPresence : std::uint8_t {
  kUnlessDefault,
  kAlwaysWritten,  ///< A save always writes the key, but a file may leave it out.
  kRequired,
};

/// A kind of content that some export formats can hold and others cannot. Every format is taken to hold `kBasics`.
enum class ExportFeature : std::uint8_t { kBasics, kFields, kIcons, kNotes, kFog, kModels, kWrap, kRules };

/// The optional part of a member's description.
struct MemberRules {
  Interval range{};                           ///< The values that a number, or each number of a vector, may have.
  std::size_t most = SIZE_MAX;                ///< The most items in a list, or bytes in a text.
  std::span<const std::string_view> choices;  ///< The names of an enum's values in the file, in their order.
  KeyPresence presence = KeyPresence::kUnlessDefault;
  int since = 1;          ///< The first version of the file that has the key. In older files the key is the user's.
  bool inOwner = false;   ///< The key stands beside the object of its struct in the file, instead of inside it.
  bool onGround = false;  ///< The member is a position in hex radii, which moves with the land when the map is resized.
  bool drawn = true;      ///< A change to this member of `Map` makes the renderer draw again.
  /// Exports that cannot hold this part say that they leave it out. A member of `Map` without one is named by its
  /// label, and a member of another struct belongs to the part of that struct.
  std::optional<ExportFeature> part;
};

/// The description of one member of a struct, apart from its C++ type.
struct MemberInfo : MemberRules {
  /// The key in the file. If it is empty, the member's own members stand directly in the object of its owner.
  std::string_view key;
  /// The name in messages; for a list, the name of one item. A struct with a label is merged as a single value, and a
  /// struct without one is merged member by member.
  std::string_view label;
  Secrecy secrecy;
};

template <class Record, class Value>
struct Member : MemberInfo {
  Value Record::* pointer;
};

template <class Record, class Value>
constexpr Member<Record, Value> member(Value Record::* pointer, std::string_view key, std::string_view label,
                                       Secrecy secrecy, MemberRules rules = {}) {
  return {{rules, key, label, secrecy}, pointer};
}

/// A tuple with a `member` for each member of `Record`. It is specialised for each struct that a map holds.
template <class Record>
inline constexpr std::nullptr_t kMembers = nullptr;

template <class T>
concept HasMemberDescriptions = !std::is_null_pointer_v<decltype(kMembers<T>)>;

template <class T, template <class...> class Template>
inline constexpr bool kIsA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool kIsA<Template<Arguments...>, Template> = true;

/// A list of described items, which each have a `uid` and a `name`.
template <class T>
concept ItemList = (kIsA<T, std::vector> || kIsA<T, PlacedList>) && HasMemberDescriptions<typename T::value_type>;

template <class T>
using Unshared = std::remove_cvref_t<decltype(unshared(std::declval<T>()))>;

template <class Item>
const std::vector<Item>& asVector(const std::vector<Item>& items) {
  return items;  // NOLINT(bugprone-return-const-ref-from-parameter): this overload exists to avoid a copy.
}
template <class Item>
std::vector<Item> asVector(const PlacedList<Item>& items) {
  return items.toVector();
}

/// Converts to any type, so that it can stand for the value of any member when a struct's members are counted.
struct AnyValue {
  template <class T>
  operator T() const;
};

/// Whether the struct `Record` has more than `kCount` members.
template <class Record, std::size_t kCount>
inline constexpr bool kHasMoreMembersThan = []<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
  return requires { Record{(void(kIndex), AnyValue())...}; };
}(std::make_index_sequence<kCount + 1>());

/// Calls `visit(member)` for each member of `Record`, in the order of the file.
template <HasMemberDescriptions Record, class Visit>
void forEachMember(const Visit& visit) {
  static_assert(!kHasMoreMembersThan<Record, std::tuple_size_v<decltype(kMembers<Record>)>>,
                "A member of this struct has no row in map/members/description.h");
  std::apply([&](const auto&... members) { (visit(members), ...); }, kMembers<Record>);
}

/// A `Record` in which every member has its default.
template <class Record>
const Record& defaultOf() {
  static const Record kDefault{};
  return kDefault;
}

}  // namespace hexmap
