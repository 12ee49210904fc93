#include "map/members/uids.h"

#include <unordered_set>

#include "map/members/description.h"

namespace hexmap {
namespace {

// A uid has ten characters, which fit into a string without an allocation on every system that we build for.
constexpr std::string_view kUidDigits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::size_t kUidLength = 10;
constexpr char kFirstOfDerived = 'h';
constexpr char kFirstOfRandom = 'r';

/// A 64-bit FNV-1a hash. It must never change, or two releases would make different uids for the same old file.
struct ContentHash {
  std::uint64_t bits = 0xcbf29ce484222325U;

  void add(std::uint64_t value) { bits = (bits ^ value ^ (value >> 32U)) * 0x100000001b3U; }
  void add(std::string_view text) {
    for (const char c : text) add(static_cast<unsigned char>(c));
    add(text.size());
  }
};

/// Adds the texts, numbers, colours and cells in `value` to the hash. Members with their defaults are left out, so that
/// adding a member to a struct changes no hash.
template <class Value>
void addContent(ContentHash& hash, const Value& value) {
  if constexpr (HasMemberDescriptions<Value>) {
    forEachMember<Value>([&]<class Part>(const Member<Value, Part>& row) {
      if constexpr (!kIsA<Part, Shared> && !PerHexData<Part> && !std::same_as<Part, Uid>) {
        if (value.*row.pointer == defaultOf<Value>().*row.pointer) return;
        hash.add(row.key);
        addContent(hash, value.*row.pointer);
      }
    });
  } else if constexpr (std::same_as<Value, std::string>) {
    hash.add(value);
  } else if constexpr (std::same_as<Value, double>) {
    hash.add(std::bit_cast<std::uint64_t>(value));
  } else if constexpr (std::same_as<Value, Offset>) {
    hash.add((std::uint64_t{kMaxMapSide} * value.row) + value.col);
  } else if constexpr (std::same_as<Value, Colour>) {
    for (const std::uint8_t channel : {value.r, value.g, value.b}) hash.add(channel);
  } else if constexpr (std::same_as<Value, UserData>) {
    for (const Property& property : value.properties) hash.add(property.json);
  }
}

/// Takes the next number of a SplitMix64 sequence, and writes it as a uid.
Uid nextUid(char first, std::uint64_t& state) {
  std::uint64_t bits = state += 0x9e3779b97f4a7c15U;
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  bits ^= bits >> 31U;
  Uid uid{{first}};
  for (; uid.text.size() < kUidLength; bits /= kUidDigits.size()) uid.text += kUidDigits[bits % kUidDigits.size()];
  return uid;
}

/// Where new uids come from.
struct UidSource {
  std::uint64_t* randomState = nullptr;  ///< Null if the uids are derived from the items.
  ContentHash owner;                     ///< Tells apart equal items in different lists.
};

/// The uids of one list, and the indices of the items that need a new one.
class UidsOfList {
 public:
  explicit UidsOfList(std::size_t count) { taken_.reserve(count); }

  void note(const Uid& uid) {
    if (uid.empty() || !taken_.insert(uid.text).second) lacking_.push_back(count_);
    ++count_;
  }
  [[nodiscard]] const std::vector<int>& lacking() const { return lacking_; }

  template <class Item>
  void giveTo(Item& item, UidSource source) {
    if (source.randomState == nullptr) addContent(source.owner, item);
    item.uid = unusedUid(source);
  }

 private:
  Uid unusedUid(UidSource source) {
    // Equal items continue one sequence, so that many of them take no longer than many different ones.
    const bool derived = source.randomState == nullptr;
    std::uint64_t* state = derived ? &source.owner.bits : source.randomState;
    for (bool first = true;; first = false) {
      const std::uint64_t start = *state;
      Uid uid = nextUid(derived ? kFirstOfDerived : kFirstOfRandom, *state);
      if (taken_.insert(uid.text).second) return uid;
      if (derived && first) state = &sequences_.try_emplace(start, *state).first->second;
    }
  }

  std::unordered_set<std::string> taken_;
  std::map<std::uint64_t, std::uint64_t> sequences_;
  std::vector<int> lacking_;
  int count_ = 0;
};

template <class Item>
bool hasSameUids(const PlacedList<Item>& list, const PlacedList<Item>& other) {
  return list.size() == other.size() &&
         std::ranges::all_of(list.indicesChangedSince(other), [&](int i) { return list[i].uid == other[i].uid; });
}

/// Whether there is a list anywhere in a `Value`.
template <class Value>
constexpr bool holdsList() {
  if constexpr (HasMemberDescriptions<Value>) {
    return std::apply([]<class... Part>(const Member<Value, Part>&...) { return (holdsList<Unshared<Part>>() || ...); },
                      kMembers<Value>);
  }
  return ItemList<Value>;
}

template <class Value>
bool giveUids(Value& value, const Value* known, UidSource source);

template <class List>
bool giveUidsInList(List& list, const List* known, UidSource source) {
  using Item = List::value_type;
  if constexpr (kIsA<List, PlacedList>) {
    if (known != nullptr && hasSameUids(list, *known)) return false;
  }
  UidsOfList uids(list.size());
  for (const Item& item : list) uids.note(item.uid);
  bool changed = !uids.lacking().empty();
  if constexpr (kIsA<List, PlacedList>) {
    list = list.changed(uids.lacking(), [&](int, Item& item) { uids.giveTo(item, source); });
  } else {
    for (const int index : uids.lacking()) uids.giveTo(list[index], source);
    for (std::size_t i = 0; i < list.size() && holdsList<Item>(); ++i)
      changed = giveUids(list[i], known != nullptr && i < known->size() ? &(*known)[i] : nullptr, source) || changed;
  }
  return changed;
}

/// Gives uids to the items anywhere in `value`, and returns whether any needed one. `known` is null, or is a version of
/// `value` in which every item has one.
template <class Value>
bool giveUids(Value& value, const Value* known, UidSource source) {
  bool changed = false;
  if constexpr (kIsA<Value, Shared>) {
    if (known != nullptr && value.sameAs(*known)) return false;
    auto copy = *value;
    changed = giveUids(copy, known != nullptr ? &**known : nullptr, source);
    if (changed) value = std::move(copy);
  } else if constexpr (HasMemberDescriptions<Value>) {
    if constexpr (requires { value.uid; }) source.owner.add(value.uid.text);
    forEachMember<Value>([&]<class Part>(const Member<Value, Part>& row) {
      if constexpr (holdsList<Unshared<Part>>()) {
        UidSource inner = source;
        inner.owner.add(row.key);
        changed = giveUids(value.*row.pointer, known != nullptr ? &(known->*row.pointer) : nullptr, inner) || changed;
      }
    });
  } else {
    changed = giveUidsInList(value, known, source);
  }
  return changed;
}

}  // namespace

Map withUids(Map map) {
  giveUids<Map>(map, nullptr, {});
  return map;
}

Map withRandomUids(Map map, const Map& before, std::uint64_t& randomState) {
  giveUids(map, &before, {&randomState});
  return map;
}

bool isDerived(const Uid& uid) {
  return uid.empty() || (uid.text.size() == kUidLength && uid.text.front() == kFirstOfDerived);
}

}  // namespace hexmap
