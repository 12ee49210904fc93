#include "map/validate.h"

#include "base/parallel.h"
#include "map/chunk_tree.h"
#include "map/landscape.h"
#include "map/layers.h"
#include "map/members/description.h"

namespace hexmap {
namespace {

/// The exception that carries the first error that `validate` finds in a map.
struct InvalidMap : std::runtime_error {
  using std::runtime_error::runtime_error;
};

void require(bool holds, const StructMemberInfo& row, std::string_view fault) {
  if (!holds) throw InvalidMap(fmt::format("\"{}\" {}", row.key.empty() ? row.label : row.key, fault));
}

bool hasRepeats(std::vector<std::string_view>& words) {
  std::ranges::sort(words);
  return std::ranges::adjacent_find(words) != words.end();
}

template <class Record>
void requireSoundKeys(const UserData& data, const StructMemberInfo& row) {
  for (const Properties* list : {&data.properties, &data.unknownKeys}) {
    std::vector<std::string_view> keys(list->size() > 1 ? list->size() : 0);
    for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = (*list)[i].key;
    require(!hasRepeats(keys), row, "has a key that is repeated");
  }
  require(std::ranges::none_of(data.unknownKeys, isReservedKey<Record>, &Property::key), row, "has a reserved key");
}

/// Throws unless everything in `value` is within the limits given in `members/description.h`, and so could be saved and
/// loaded again.
template <class Value>
void requireWithinLimits(const Value& value, const StructMemberInfo& row, const GridShape& shape) {
  if constexpr (HasMemberDescriptions<Value>) {
    forEachMember<Value>([&]<class Part>(const Member<Value, Part>& inner) {
      if constexpr (std::same_as<WithoutSharedWrapper<Part>, UserData>)
        requireSoundKeys<Value>(unshared(value.*inner.pointer), inner);
      requireWithinLimits(unshared(value.*inner.pointer), inner, shape);
    });
  } else if constexpr (ItemList<Value>) {
    require(value.size() <= row.most, row, "has too many items");
    std::vector<std::string_view> uids;
    for (const auto& item : value) {
      requireWithinLimits(item, row, shape);
      if (!item.uid.empty()) uids.push_back(item.uid.text);
    }
    require(!hasRepeats(uids), row, "has a uid that is repeated");
  } else if constexpr (kIsA<Value, std::optional>) {
    if (value) requireWithinLimits(*value, row, shape);
  } else if constexpr (std::same_as<Value, Offset>) {
    if (row.key.empty()) return require(shape.contains(value), row, "is off the map");
    for (const int number : {value.col, value.row}) requireWithinLimits(number, row, shape);
  } else if constexpr (std::same_as<Value, FieldCells>) {
    require(value.shape() == shape, row, "has another shape than the map");
  } else if constexpr (std::same_as<Value, std::string>) {
    require(value.size() <= row.most, row, "is too long");
  } else if constexpr (std::same_as<Value, glm::dvec2> || std::same_as<Value, glm::dvec3>) {
    for (int axis = 0; axis < value.length(); ++axis) requireWithinLimits(value[axis], row, shape);
  } else if constexpr (std::is_arithmetic_v<Value> && !std::same_as<Value, bool>) {
    require(value >= row.range.min && value <= row.range.max, row, "is out of range");
  }
}

Result<> validateMembers(const Map& map) try {
  requireWithinLimits(map, {}, map.grid.shape());
  const Fields& fields = *map.fields;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Field& field = fields[i];
    if (const std::string_view why = fieldNameRefusal(fields, i, field.name); !why.empty())
      return failure("field {}: {}", i, why);
    if (field.numeric() && !field.regions->empty()) return failure("field {} holds numbers, but has regions", i);
    if (!field.numeric() && field.cells.extent().lastRegion > field.regions->size())
      return failure("field {} has a cell of a region that it lacks", i);
  }
  return {};
} catch (const InvalidMap& fault) {
  return std::unexpected(fault.what());
}

/// Describes what is wrong with one cell, or returns an empty text if nothing is.
std::string_view faultOf(const Map& map, Offset at) {
  const HexCell& cell = map.grid.at(at);
  if (cell.terrain >= map.palette->size()) return "a terrain that is not in the palette";
  if (cell == HexCell{cell.terrain, cell.elevation, cell.water}) return {};
  if (std::ranges::any_of(kLayers, [&](const CellLayer& layer) { return layer.get(cell) > layer.max; }))
    return "a value that is out of range";
  for (unsigned roads = cell.absent != 0 ? 0 : cell.roads; roads != 0; roads &= roads - 1) {
    const int direction = std::countr_zero(roads);
    const std::optional<Offset> next = map.grid.topology().next(at, direction);
    if (next && !hasEdge(map.grid.at(*next).roads, opposite(direction))) return "a road that its neighbour lacks";
  }
  return {};
}

/// Whether a chunk's summary alone proves that all its cells are valid, so that they need no individual check.
bool plainlySound(const Map& map, const CellSummary& extent) {
  const HexCell bits = extent.layers();
  return bits.terrain < map.palette->size() && bits.roads == 0 &&
         std::ranges::all_of(kLayers, [&](const CellLayer& layer) { return layer.get(bits) <= layer.max; });
}

}  // namespace

std::string styleFault(const GeometryStyle& style) {
  // This tolerance accepts a level height typed exactly at its limit, despite rounding when the limit is computed.
  constexpr double kSlack = 1 + 1e-9;
  const Interval steps{GeometryStyle::kLevelHeight.min * style.radius, GeometryStyle::kLevelHeight.max * style.radius};
  if (style.elevationStep * kSlack >= steps.min && style.elevationStep <= steps.max * kSlack) return {};
  return fmt::format(R"("elevationStep" must be a number from {:g} to {:g} ({} to {} times the radius), not {})",
                     steps.min, steps.max, GeometryStyle::kLevelHeight.min, GeometryStyle::kLevelHeight.max,
                     style.elevationStep);
}

Result<> validate(const Map& map) {
  if (map.palette->empty()) return failure("the palette is empty");
  if (Result<> sound = checkShape(map.grid.shape()); !sound) return sound;
  if (!map.fog.fits(map.grid.shape())) return failure("the fog has another size than the map");
  if (Result<> sound = validateMembers(map); !sound) return sound;
  if (std::string fault = styleFault(map.style); !fault.empty()) return std::unexpected(std::move(fault));

  const std::vector<CellRect> chunks = piecesOf(map.grid.bounds(), kChunkSide);
  std::vector<std::optional<Offset>> faulty(chunks.size());
  parallelFor(chunks.size(), [&](std::size_t i) {
    if (plainlySound(map, map.grid.extentIn(chunks[i]))) return;
    forEachIn(chunks[i], [&](Offset at) {
      if (!faulty[i] && !faultOf(map, at).empty()) faulty[i] = at;
    });
  });
  for (const std::optional<Offset>& at : faulty) {
    if (at) return failure("cell {},{} has {}", at->col, at->row, faultOf(map, *at));
  }
  return {};
}

}  // namespace hexmap
