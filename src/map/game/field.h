#pragma once

#include "base/shared.h"
#include "map/cell_set.h"
#include "map/colour.h"
#include "map/game/secret.h"
#include "map/members/uid.h"
#include "map/user_data.h"

namespace hexmap {

inline constexpr int kMaxFields = 64;
inline constexpr int kMaxRegions = 65'535;
inline constexpr std::size_t kLongestFieldName = 255;  ///< In bytes.

/// A region's number, or the bits of a signed number.
using FieldValue = std::uint16_t;

/// What some cells of a field hold, in brief. It takes in 0 whether they do or not.
struct FieldExtent {
  std::int16_t low = 0;  ///< Of the values as signed numbers.
  std::int16_t high = 0;
  FieldValue lastRegion = 0;

  void include(FieldValue value) {
    include({static_cast<std::int16_t>(value), static_cast<std::int16_t>(value), value});
  }
  void include(const FieldExtent& other) {
    *this = {std::min(low, other.low), std::max(high, other.high), std::max(lastRegion, other.lastRegion)};
  }
  [[nodiscard]] bool blank() const { return lastRegion == 0; }
};

extern template class ChunkTree<FieldValue, FieldExtent>;
using FieldCells = ChunkTree<FieldValue, FieldExtent>;

/// All cells of the chunks that are not blank.
CellSet paintedChunks(const FieldCells& cells);

struct Region {
  std::string name;
  Colour colour;
  std::string note;
  bool secret = false;
  UserData data;
  Uid uid;

  bool operator==(const Region&) const = default;
};
using Regions = std::vector<Region>;

enum class FieldKind : std::uint8_t { kRegions, kNumber };
inline constexpr std::array<std::string_view, 2> kFieldKindNames{"regions", "number"};

/// A layer of the user's own.
struct Field {
  static constexpr Colour kUsualColour = rgb(0xb0219e);  // No ground is like it.

  std::string name;
  FieldKind kind = FieldKind::kRegions;
  FieldCells cells;              ///< Has the shape of the map's grid.
  Shared<Regions> regions;       ///< In `cells`, 0 is none and 1 the first. A field of numbers has none.
  Colour colour = kUsualColour;  ///< Of the highest number.
  bool secret = false;
  bool shown = true;
  Shared<UserData> data;
  Uid uid;

  [[nodiscard]] bool numeric() const { return kind == FieldKind::kNumber; }
  [[nodiscard]] int numberOf(FieldValue value) const { return numeric() ? static_cast<std::int16_t>(value) : value; }
  [[nodiscard]] int at(Offset cell) const { return numberOf(cells.at(cell)); }
  /// The values that a cell may have.
  [[nodiscard]] int least() const { return numeric() ? INT16_MIN : 0; }
  [[nodiscard]] int greatest() const { return numeric() ? INT16_MAX : static_cast<int>(regions->size()); }

  bool operator==(const Field&) const = default;
};
using Fields = std::vector<Field>;

/// The players get neither a secret field nor one that is not shown.
inline bool isWithheld(const Field& field) { return isSecret(field) || !field.shown; }

/// Why the field at `index`, which may be one past the last, cannot have that name; empty if it can.
std::string_view fieldNameRefusal(const Fields& fields, std::size_t index, std::string_view name);

/// What is laid over the ground of a cell.
struct Tint {
  Colour colour;
  std::uint8_t opacity = 0;

  bool operator==(const Tint&) const = default;
};

/// Clear for 0. Numbers go from pale to the field's colour at the one that is furthest from 0, and those below 0 toward
/// the opposite colour.
Tint tintOf(const Field& field, int value);

/// Whether both have one shape, and surely give each value the same tint. It is quick.
bool sameTints(const Field& a, const Field& b);

/// More tints than this on one cell could not be told apart.
inline constexpr std::size_t kMostDrawnFields = 8;

/// The last of those that are shown and not blank, in their order.
Fields drawnFields(const Fields& fields);

/// "ore 500", "kingdom: Arn" or "no kingdom". Long names are cut.
std::string valueText(const Field& field, int value);

/// What the number fields among `fields` hold in a cell, as "500" or "500 / 0 / 3"; empty if all hold 0.
std::string figuresAt(const Fields& fields, Offset cell);

/// A colour that stands apart from those with the numbers before it.
Colour distinctColour(int number);

}  // namespace hexmap
