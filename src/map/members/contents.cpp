#include "map/members/contents.h"

#include "map/layers.h"
#include "map/members/description.h"

namespace hexmap {
namespace {

void noteUse(MapFeatureUsage& contents, Secrecy secrecy, std::optional<ExportableContent> part = {}) {
  contents.hasSecrets = contents.hasSecrets || secrecy == Secrecy::kSecret;
  contents.hasPrivateData = contents.hasPrivateData || secrecy == Secrecy::kPrivate;
  if (part) contents.parts.insert(*part);
}

/// Records in `contents` the secrecy and export feature of each member of `value` that differs from its default.
template <class Value>
void noteMembersInUse(MapFeatureUsage& contents, const Value& value) {
  if constexpr (ItemList<Value>) {
    for (const auto& item : value) {
      if constexpr (requires { isSecret(item); }) contents.hasSecrets = contents.hasSecrets || isSecret(item);
      if constexpr (std::same_as<Value, Palette>) {
        // A terrain's "passable" and "cost" properties are given to the players, so they do not count as private data.
        PaletteEntry entry = item;
        std::erase_if(entry.data.properties, isTerrainRule);
        noteMembersInUse(contents, entry);
      } else {
        noteMembersInUse(contents, item);
      }
    }
  } else if constexpr (HasMemberDescriptions<Value>) {
    forEachMember<Value>([&]<class Part>(const Member<Value, Part>& row) {
      if constexpr (!PerHexData<Part>) {
        if (value.*row.pointer == defaultOf<Value>().*row.pointer) return;
        noteUse(contents, row.secrecy, row.part);
        if (std::same_as<Value, Map> && !row.part) contents.otherKeys.push_back(row.key);
        noteMembersInUse(contents, unshared(value.*row.pointer));
      }
    });
  }
}

/// Estimates the heap memory, in bytes, that `value` owns and does not share with `other`. `other` may be null.
template <class Value>
std::size_t bytesNotShared(const Value& value, const Value* other) {
  std::size_t bytes = 0;
  if constexpr (kIsA<Value, Shared>) {
    if (other == nullptr || !value.sameAs(*other))
      bytes = bytesNotShared(*value, other != nullptr ? &**other : nullptr);
  } else if constexpr (kIsA<Value, PlacedList>) {
    using Item = Value::value_type;
    bytes = value.blocks().size() * (sizeof(typename Value::Blocks::value_type) + sizeof(std::size_t));
    for (const int index : value.indicesNotSharedWith(other != nullptr ? *other : defaultOf<Value>()))
      bytes += sizeof(Item) + bytesNotShared<Item>(value[index], nullptr);
  } else if constexpr (kIsA<Value, std::vector>) {
    for (std::size_t i = 0; i < value.size(); ++i)
      bytes +=
          sizeof(value[i]) + bytesNotShared(value[i], other != nullptr && i < other->size() ? &(*other)[i] : nullptr);
  } else if constexpr (HasMemberDescriptions<Value>) {
    forEachMember<Value>([&](const auto& row) {
      bytes += bytesNotShared(value.*row.pointer, other != nullptr ? &(other->*row.pointer) : nullptr);
    });
  } else if constexpr (std::same_as<Value, std::string>) {
    bytes = value.size();
  } else if constexpr (std::same_as<Value, Property>) {
    bytes = value.key.size() + value.json.size();
  } else if constexpr (std::same_as<Value, UserData>) {
    bytes =
        bytesNotShared<Properties>(value.properties, nullptr) + bytesNotShared<Properties>(value.unknownKeys, nullptr);
  } else if constexpr (std::same_as<Value, MergeConflict>) {
    bytes = value.text.size();
    for (const TheirConflictValue& theirs : value.theirs)
      bytes += sizeof(TheirConflictValue) + theirs.json.size() + (theirs.cells.chunks().size() * sizeof(CellSet::Mask));
  }
  return bytes;
}

template <class Value>
bool isSameSnapshot(const Value& a, const Value& b) {
  if constexpr (kIsA<Value, Shared>) {
    return a.sameAs(b);
  } else if constexpr (std::same_as<Value, HexGrid>) {
    return a.shape() == b.shape() && a.unsharedChunks(b).empty();
  } else if constexpr (std::same_as<Value, LoadedTheme>) {
    return a.theme == b.theme;
  } else {
    return a == b;
  }
}

}  // namespace

MapFeatureUsage contentsOf(const Map& map) {
  MapFeatureUsage contents;
  noteMembersInUse(contents, map);
  for (const CellLayer& layer : kLayers) {
    if (layer.get(map.grid.extent().layers()) != 0) noteUse(contents, layer.secrecy);
  }
  if (map.fog.any()) noteUse(contents, Secrecy::kSecret, ExportableContent::kFog);
  if (map.grid.shape().wrap) contents.parts.insert(ExportableContent::kWrap);
  return contents;
}

std::size_t bytesBesideCells(const Map& a, const Map& b) {
  return std::max(bytesNotShared(a, &b), bytesNotShared(b, &a));
}

bool drawnAlike(const Map& a, const Map& b) {
  bool alike = true;
  forEachMember<Map>(
      [&](const auto& row) { alike = alike && (!row.drawn || isSameSnapshot(a.*row.pointer, b.*row.pointer)); });
  return alike;
}

}  // namespace hexmap
