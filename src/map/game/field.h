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
inline constexpr std::size_t kLongestFieldName = 255;  ///< The longest allowed name of a data field, in bytes.

/// The value of a user-defined data field in one cell: a region's number, or the bits of a signed 16-bit number.
using FieldValue = std::uint16_t;

/// The range of a data field's values over a group of cells. The range always includes 0.
struct FieldSummary {
  std::int16_t low = 0;  ///< The lowest cell value, when the values are read as signed numbers.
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

/// Returns all the cells of each 16 x 16 chunk in which a data field has any value other than 0.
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
  FieldCells cells;  ///< The field's value in each cell. It has the same size and layout as the map's grid.
  /// The field's regions. A cell value of n means the nth region, counting from 1. A numeric field has none.
  Shared<Regions> regions;
  Colour colour = kUsualColour;  ///< The overlay colour for a numeric field's highest value.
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

/// Whether a data field is left out of the players' map, because it is marked secret or its display is turned off.
inline bool isWithheld(const Field& field) { return isSecret(field) || !field.shown; }

/// Returns the reason why the data field at `index` cannot be called `name`, or an empty string if it can. For a new
/// field, pass `fields.size()` as the index.
std::string_view fieldNameRefusal(const Fields& fields, std::size_t index, std::string_view name);

/// A translucent colour that is laid over the ground of a cell.
struct OverlayColour {
  Colour colour;
  std::uint8_t opacity = 0;

  bool operator==(const OverlayColour&) const = default;
};

/// Returns the overlay colour for a data field's value. 0 is transparent. Positive numbers fade from pale to the
/// field's colour, and negative ones toward its complementary colour.
OverlayColour tintOf(const Field& field, int value);

/// Quickly tests whether two data fields have the same grid shape and draw each value in the same colour. It may return
/// false for fields that do.
bool sameTints(const Field& a, const Field& b);

/// The maximum number of data fields drawn at once. More overlay colours on one cell could not be told apart.
inline constexpr std::size_t kMostDrawnFields = 8;

/// Returns the data fields to draw as overlays: the last `kMostDrawnFields` that are switched on and not blank.
Fields drawnFields(const Fields& fields);

/// Describes a field's value for the user, as in "ore 500", "kingdom: Arn" or "no kingdom". Long names are shortened.
std::string valueText(const Field& field, int value);

/// Returns a label with a cell's value in each numeric data field, such as "500 / 0 / 3". It is empty if all are 0.
std::string figuresAt(const Fields& fields, Offset cell);

/// The nth colour of a sequence in which each colour is easy to tell from the earlier ones.
Colour distinctColour(int number);

}  // namespace hexmap
