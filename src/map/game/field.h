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
inline constexpr std::size_t kLongestFieldName = 255;  ///< The limit on a field's name, in bytes.

/// What a field stores for one cell: the number of a region, or the bits of a signed number.
using FieldValue = std::uint16_t;

/// A summary of the values in some cells of a field. Its range always includes 0.
struct FieldSummary {
  std::int16_t low = 0;  ///< The lowest value, when the values are read as signed numbers.
  std::int16_t high = 0;
  FieldValue lastRegion = 0;

  void include(FieldValue value) {
    include({static_cast<std::int16_t>(value), static_cast<std::int16_t>(value), value});
  }
  void include(const FieldSummary& other) {
    *this = {std::min(low, other.low), std::max(high, other.high), std::max(lastRegion, other.lastRegion)};
  }
  [[nodiscard]] bool blank() const { return lastRegion == 0; }
};

extern template class ChunkTree<FieldValue, FieldSummary>;
using FieldCells = ChunkTree<FieldValue, FieldSummary>;

/// All the cells of every chunk in which the field has a value other than 0.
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

/// A user-defined data layer that gives each hex a region, such as a kingdom, or a number, such as ore.
struct Field {
  static constexpr Colour kUsualColour = rgb(0xb0219e);  ///< This default colour stands out against every terrain.

  std::string name;
  FieldKind kind = FieldKind::kRegions;
  FieldCells cells;              ///< The value of each cell, in the shape of the map's grid.
  Shared<Regions> regions;       ///< The regions that `cells` refers to, counted from 1. A field of numbers has none.
  Colour colour = kUsualColour;  ///< The colour in which the highest number is drawn.
  bool secret = false;
  bool shown = true;
  Shared<UserData> data;
  Uid uid;

  [[nodiscard]] bool numeric() const { return kind == FieldKind::kNumber; }
  [[nodiscard]] int numberOf(FieldValue value) const { return numeric() ? static_cast<std::int16_t>(value) : value; }
  [[nodiscard]] int at(Offset cell) const { return numberOf(cells.at(cell)); }
  /// `least` and `greatest` give the range of values that a cell of this field may have.
  [[nodiscard]] int least() const { return numeric() ? INT16_MIN : 0; }
  [[nodiscard]] int greatest() const { return numeric() ? INT16_MAX : static_cast<int>(regions->size()); }

  bool operator==(const Field&) const = default;
};
using Fields = std::vector<Field>;

/// Whether a field is kept from the players, which it is if it is secret or not shown.
inline bool isWithheld(const Field& field) { return isSecret(field) || !field.shown; }

/// Explains why the field at `index` cannot have that name, or returns an empty text if it can. For a new field,
/// `index` is one past the last.
std::string_view fieldNameRefusal(const Fields& fields, std::size_t index, std::string_view name);

/// A translucent colour that is laid over the ground of a cell.
struct Tint {
  Colour colour;
  std::uint8_t opacity = 0;

  bool operator==(const Tint&) const = default;
};

/// The overlay colour for a value of a field. 0 is transparent. Positive numbers fade from pale to the field's colour,
/// and negative ones toward the opposite colour.
Tint tintOf(const Field& field, int value);

/// A quick test of whether two fields have the same shape and certainly draw each value in the same colour.
bool sameTints(const Field& a, const Field& b);

/// The most fields that are drawn at once. More overlay colours on one cell could not be told apart.
inline constexpr std::size_t kMostDrawnFields = 8;

/// The fields that are drawn: the last `kMostDrawnFields` of those that are shown and not blank.
Fields drawnFields(const Fields& fields);

/// Describes a field's value for the user, as in "ore 500", "kingdom: Arn" or "no kingdom". Long names are shortened.
std::string valueText(const Field& field, int value);

/// The label that shows a cell's values in the number fields, such as "500 / 0 / 3". It is empty if all are 0.
std::string figuresAt(const Fields& fields, Offset cell);

/// The nth colour of a sequence in which each colour is easy to tell from the earlier ones.
Colour distinctColour(int number);

}  // namespace hexmap
