#include "map/members/uids.h"

#include <unordered_set>

#include "map/members/description.h"

namespace hexmap {
namespace {

// A uid has ten characters, so that it fits the small-string buffer of `std::string` on every supported system.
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

/// Adds the strings, numbers, colours and cell coordinates in `value` to `hash`. Members at their default values are
/// skipped, so that adding a member to a struct changes no existing hash.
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

/// Advances the SplitMix64 generator `state`, and encodes its output as a uid that starts with the character `first`.
Uid nextUid(char first, std::uint64_t& state) {
  std::uint64_t bits = state += 0x9e3779b97f4a7c15U;
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  bits ^= bits >> 31U;
  Uid uid{{first}};
  for (; uid.text.size() < kUidLength; bits /= kUidDigits.size()) uid.text += kUidDigits[bits % kUidDigits.size()];
  return uid;
}

/// Says how new uids are made: at random, or by hashing each item's content.
struct UidSource {
  std::uint64_t* randomState = nullptr;  ///< The random generator's state, or null if uids are hashed from content.
  /// A hash that identifies an item's list, so that equal items in different lists get different uids.
  ContentHash owner;
};

/// Tracks which uids are taken in one list, and which of its items need a new uid.
class UidAllocator {
 public:
  explicit UidAllocator(std::size_t count) { taken_.reserve(count); }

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
    // Identical items draw their uids from one continued sequence, so that many duplicates do not take quadratic time.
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

/// A quick test that every item of a list has a uid of its own. A collision of two hashes can make it say no.
template <class Item>
bool surelyHasDistinctUids(const PlacedList<Item>& list) {
  std::vector<std::size_t> hashes;
  hashes.reserve(list.size());
  for (const Item& item : list) {
    if (item.uid.empty()) return false;
    hashes.push_back(std::hash<std::string>()(item.uid.text));
  }
  std::ranges::sort(hashes);
  return std::ranges::adjacent_find(hashes) == hashes.end();
}

template <class Item>
bool hasSameUids(const PlacedList<Item>& list, const PlacedList<Item>& other) {
  return list.size() == other.size() &&
         std::ranges::all_of(list.indicesChangedSince(other), [&](int i) { return list[i].uid == other[i].uid; });
}

/// Whether the type `Value` is a list of items with uids, or has one nested anywhere inside it.
template <class Value>
constexpr bool holdsList() {
  if constexpr (HasMemberDescriptions<Value>) {
    return std::apply(
        []<class... Part>(const Member<Value, Part>&...) { return (holdsList<WithoutSharedWrapper<Part>>() || ...); },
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
    if ((known != nullptr && hasSameUids(list, *known)) || surelyHasDistinctUids(list)) return false;
  }
  UidAllocator uids(list.size());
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

/// Gives a uid to each list item inside `value` that needs one, and returns whether any did. `known` is null, or an
/// earlier version of `value` whose items all have uids, so that unchanged parts can be skipped.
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
      if constexpr (holdsList<WithoutSharedWrapper<Part>>()) {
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
